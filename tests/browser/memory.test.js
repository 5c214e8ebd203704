// What the widgets remember. The format is promised for ever.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pick, press, queensOn, setBoard, shows } from "./support/actions.js";
import { openWidget } from "./support/book.js";

const RACE = "06-comparing/index.html";
const KEY = "chess-challenges:board:06-comparing/#race";

test("a board, its switch and its finds wait for the reader, until Restore", async () => {
  const address = "03-queen-by-queen/counting.html";
  const { reader, page, widget } = await openWidget("hunt", { address });
  await pick(widget, "1,2 3,3 7,6");
  await widget.getByRole("switch").uncheck();
  await reader.open("index.html", page);
  await reader.open(address, page);
  assert.equal(await queensOn(widget), "1,2 3,3 7,6");
  assert.equal(await queensOn(page.locator('[data-widget="stepper"]')), "3,6 5,4");
  await shows(widget, /The bug is off.*as you left it/);
  await widget.getByRole("switch").check();
  await shows(widget, /You have found 1 such board/);

  await press(widget, "Restore");
  await page.reload();
  assert.equal(await queensOn(widget), "");
});

test("opening a link does not replace the reader's board", async () => {
  const { reader, widget } = await openWidget("race");
  await setBoard(widget, "8,8");
  assert.equal(await queensOn(await openAt(`${RACE}#race=1,1`)), "1,1");
  assert.equal(await queensOn(await openAt("06-comparing/")), "8,8");

  /** @param {string} address */
  async function openAt(address) {
    return (await reader.open(address)).locator('[data-widget="race"]');
  }
});

test("on someone's link, a switch or Restore leaves the reader's board, and an edit can be undone", async () => {
  const { reader, address, widget } = await openWidget("hunt");
  await setBoard(widget, "8,8");
  /** @param {string} hash */
  const open = async (hash) => (await reader.open(address + hash)).locator('[data-widget="hunt"]');
  const linked = await open("#hunt=1,1");
  await linked.getByRole("switch").uncheck();
  await press(linked, "Restore");
  assert.equal(await queensOn(await open("")), "8,8");

  const edited = await open("#hunt=1,1");
  await pick(edited, "2,3 4,4");
  await press(edited, "Back to my board");
  assert.equal(await queensOn(await open("")), "8,8");
});

test("a first step keeps the recorded board that the reader chose", async () => {
  const { page, widget } = await openWidget("recording");
  await widget.getByRole("radio", { name: "Safe" }).check();
  await page.reload();
  assert.equal(await widget.getByRole("radio", { name: "Safe" }).isChecked(), true);
});

for (const [name, [stored, shown, isKept]] of Object.entries({
  "version 1 opens": [
    '{"version":1,"squares":"2,2 1,8","settings":{},"own":true}',
    "1,8 2,2",
    false,
  ],
  "a damaged record is passed over": ['{"version":1,"squares":"9,', "3,6 5,4", false],
  "a newer record is left alone": ['{"version":2,"squares":"1,1"}', "3,6 5,4", true],
})) {
  test(name, async () => {
    const { page, widget } = await openWidget("race");
    await page.evaluate(`localStorage.setItem("${KEY}", '${stored}')`);
    await page.reload();
    assert.equal(await queensOn(widget), shown);
    await setBoard(widget, "4,4");
    const fresh = '{"version":1,"squares":"4,4","settings":{},"own":true}';
    assert.equal(
      await page.evaluate((key) => localStorage.getItem(key), KEY),
      isKept ? stored : fresh,
    );
  });
}

test("with storage full, the address still carries the board over a reload", async () => {
  const { page, widget } = await openWidget("race");
  await page.evaluate("void (Storage.prototype.setItem = () => { throw Error() })");
  await setBoard(widget, "4,4");
  await page.reload();
  assert.equal(await queensOn(widget), "4,4");
});
