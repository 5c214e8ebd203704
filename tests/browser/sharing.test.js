// Boards as links. The format is promised for ever.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pick, press, queensOn, setBoard, shows } from "./support/actions.js";
import { openWidget } from "./support/book.js";

test("a link carries the queens, in the order in which they were placed", async () => {
  const { reader, page, widget } = await openWidget("stepper", {
    design: "queen-position",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await setBoard(widget, "8,1 3,6 5,4");
  await press(widget, "Share");
  const link = await widget.getByRole("textbox").inputValue();
  assert.match(link, /\.html#stepper(-\d)?=8,1\+3,6\+5,4$/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  const opened = await reader.open(link);
  await shows(opened.locator(".queen-list").first(), /^\[8,1\] \[3,6\] \[5,4\]$/);
});

for (const [name, hash] of Object.entries({
  "as documented": "#race=3,3+7,6",
  "after a mail program has escaped it": "#race=3%2C3%207%2C6",
  "with its plus signs escaped": "#race=3%2C3%2B7%2C6",
  "with its equals sign escaped": "#race%3D3,3+7,6",
  "escaped twice": "#race%253d3%252C3%252B7%252C6",
  "with more after it": "#race=3,3+7,6&from=mail",
  "when the page has lost its widget": "#stepper-2=3,3+7,6",
  "with a square given twice": "#race=3,3+7,6+3,3",
})) {
  test(`a link is read ${name}`, async () => {
    const { widget } = await openWidget("race", { hash });
    assert.equal(await queensOn(widget), "3,3 7,6");
  });
}

test("a link pasted into an open page is followed", async () => {
  const { reader, page, widget } = await openWidget("race");
  await reader.open(`${page.url()}#race=`, page);
  await widget.locator(".editor .piece").first().waitFor({ state: "detached" });
  assert.equal(await queensOn(widget), "");
});

test("a link that cannot be read says so, and leaves the page's own board", async () => {
  for (const hash of ["#race=0,1", "#race=3,6+5", "#race=%", "#race=<b>", "#rcae=1,1"]) {
    const { widget } = await openWidget("race", { hash });
    await shows(widget.locator(".notice"), /cannot be read/);
    assert.equal(await queensOn(widget), "3,6 5,4");
  }
});

test("a heading's anchor is not mistaken for a board", async () => {
  const { widget } = await openWidget("race", { hash: "#race" });
  assert.equal(await queensOn(widget), "3,6 5,4");
  await shows(widget.locator(".notice"), /^$/);
});

test("a link carries the bug's switch, and one without it has the bug on", async () => {
  const { reader, page, widget } = await openWidget("hunt");
  await setBoard(widget, "3,3 7,6");
  await widget.getByRole("switch").uncheck();
  await press(widget, "Share");
  const link = await widget.getByRole("textbox").inputValue();
  assert.match(link, /#hunt=3,3\+7,6&bug=off$/);
  assert.equal(page.url(), link);

  const { widget: theirs } = await openWidget("hunt", { hash: new URL(link).hash });
  assert.equal(await theirs.getByRole("switch").isChecked(), false);
  await shows(theirs, /The bug is off/);
  const plain = await reader.open(link.replace("&bug=off", ""));
  assert.equal(await plain.getByRole("switch").isChecked(), true);
});

test("a setting that the page does not offer is named", async () => {
  const { widget } = await openWidget("board", { hash: "#board=1,1&show=sums" });
  await shows(widget.locator(".notice"), /cannot be read.*show=sums/);
});

test("a linked board is no find of the reader's", async () => {
  const { widget } = await openWidget("hunt", { hash: "#hunt=1,2+3,3+7,6" });
  await shows(widget, /Exposed!.*a board of your own/);
});

test("the address follows each edit, keeps another widget's board, and adds no history", async () => {
  const { page, widget } = await openWidget("hunt", { hash: "#stepper=1,1&hunt=2,2" });
  const visits = await page.evaluate(() => history.length);
  await pick(widget, "5,4");
  assert.equal(new URL(page.url()).hash, "#stepper=1,1&hunt=2,2+5,4");
  await press(widget, "Restore");
  assert.equal(new URL(page.url()).hash, "#stepper=1,1");
  assert.equal(await page.evaluate(() => history.length), visits);
});
