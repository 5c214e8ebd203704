// The bug hunts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, isInView, pick, press, setBoard, shows } from "./support/actions.js";
import { openWidget, SMALL_SCREENS } from "./support/book.js";

const LOST = "04-line-by-line/lost-diagonals.html";
const SHY = "03-queen-by-queen/counting.html";

for (const screen of SMALL_SCREENS) {
  test(`at ${screen.viewport.width} pixels a find is in sight, is drawn, and looks like a win`, async () => {
    const { widget } = await openWidget("hunt", { address: LOST, ...screen });
    await setBoard(widget, "3,6 5,4");
    await shows(widget, /Try another board/);
    await setBoard(widget, "2,8 3,7");
    await shows(widget, /Exposed!.*\[2,8\] and \[3,7\] share a rising diagonal/);
    await isInView(widget.locator(".finding"));
    assert.equal(await widget.locator(".board .attack").count(), 1);
    assert.doesNotMatch(await widget.innerText(), /Board is safe|has_two_queens\(board, LAST, col/);

    await widget.getByRole("switch").uncheck();
    await isInView(widget.locator(".is-changed"));
  });
}

for (const [address, changed] of Object.entries({
  [LOST]: ["|| has_two_queens(board, LAST, col, -1, 1)"],
  [SHY]: ["while col > 0 {", "while row > 0 {"],
})) {
  test(`${address}: switching the bug off marks just what changed`, async () => {
    const { widget } = await openWidget("hunt", { address });
    assert.equal(await widget.locator(".is-changed").count(), 0);
    await widget.getByRole("switch").uncheck();
    const marked = await widget.locator(".is-changed").allTextContents();
    assert.deepEqual(
      marked.map((line) => line.trim()),
      changed,
    );
    assert.equal(await widget.locator("del").count(), changed.length);
  });
}

test("a hunt keeps its count back while a later question asks for it", async () => {
  const { page, widget } = await openWidget("hunt", { address: LOST, folds: true });
  await pick(widget, "1,1");
  assert.doesNotMatch(await widget.ariaSnapshot(), /244|\d looks/);
  assert.equal(await widget.locator(".board .label").count(), 0);
  for (const question of await page.locator(".question").all()) await press(question, "Skip");
  assert.deepEqual(await counts(widget), ["244"]);
  assert.ok(await widget.locator(".counter").isVisible());
});

test("a bug that changes no verdict is exposed by its count, but by no first click", async () => {
  const { widget } = await openWidget("hunt", { address: SHY });
  const wins = await widget.evaluate(
    (at) =>
      all('[role="gridcell"]', at).filter((cell) => {
        cell.click();
        const isWon = at.querySelector(".is-won") !== null;
        cell.click();
        return isWon;
      }).length,
  );
  assert.equal(wins, 0);
  await setBoard(widget, "3,3 7,6");
  await shows(widget, /took 108 looks, and should take 112\. That is 4 too few/);
  await pick(widget, "1,2");
  await shows(widget, /Exposed! The verdict is right/);
});
