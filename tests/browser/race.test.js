// The race and its challenges.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, isInView, press, race, setBoard, shows } from "./support/actions.js";
import { openWidget, SMALL_SCREENS } from "./support/book.js";

test("a new board waits at the start, and then the three counts run side by side", async () => {
  const { widget } = await openWidget("race");
  await setBoard(widget, "3,6 5,4");
  assert.deepEqual(await counts(widget), ["0", "0", "0"]);
  await widget.getByRole("slider").fill("50");
  await shows(widget.locator(".lanes"), /44 Attack.*50 Looking.*1 Attack/);
});

test("each challenge is met at the finish, by a board that deserves it, and stays met", async () => {
  const { page, widget } = await openWidget("race");
  const [upset, slowest] = await widget.locator(".challenge").all();
  await race(widget, "1,1 1,2");
  assert.equal(await widget.locator(".is-won").count(), 0, "a tie is not a win");
  await setBoard(widget, "1,1 2,2");
  assert.equal(await widget.locator(".is-won").count(), 0, "the race has not been run");
  await press(widget, "To the end");
  await shows(upset, /Challenge met/);
  await shows(slowest, /Challenge Hide.*target 78 looks, your best 16.*target 270 looks/);

  const recordBoards = await page.evaluate(() => {
    const pairs = ALL_SQUARES.flatMap((a) => ALL_SQUARES.slice(a + 1).map((b) => [a, b]));
    return Object.entries(WIDGET_DATA.records.slowestAttack).map(([name, record]) =>
      pairs
        .filter((pair) => {
          const { safe, looks } = traceDesign(name, pair, WIDGET_DATA.orders);
          return !safe && looks.length === record;
        })
        .map(writeSquares),
    );
  });
  const [forLines, forQueens] = recordBoards;
  assert.ok(!forLines.some((board) => forQueens.includes(board)), "each needs a board of its own");
  for (const [board] of recordBoards) await race(widget, board);
  await page.reload();
  await shows(slowest, /Challenge met.*reached.*reached/);
  await shows(upset, /Challenge met/);
});

test("a board from a link meets no challenge, even after a reload", async () => {
  const { page, widget } = await openWidget("race", { hash: "#race=1,1+2,2" });
  await page.reload();
  await press(widget, "To the end");
  await shows(widget, /Only a board that you set up yourself counts/);
  assert.equal(await widget.locator(".is-won").count(), 0);
});

test("the reader's own board still counts after a reload", async () => {
  const { page, widget } = await openWidget("race");
  await setBoard(widget, "1,1 2,2");
  await page.reload();
  await press(widget, "To the end");
  await shows(widget, /Challenge met/);
});

test("so does it after another tab has stored another, and after Back", async () => {
  const { reader, page, address, widget } = await openWidget("race");
  await setBoard(widget, "1,1 2,2");
  await setBoard((await reader.open(address)).locator('[data-widget="race"]'), "8,8");
  await reader.open("welcome.html", page);
  await page.goBack();
  await press(widget, "To the end");
  await shows(widget, /Challenge met/);
  assert.doesNotMatch(await widget.innerText(), /set up yourself/);
});

for (const screen of SMALL_SCREENS) {
  test(`at ${screen.viewport.width} pixels the race runs in sight, and names its winner`, async () => {
    const { widget } = await openWidget("race", screen);
    await setBoard(widget, "1,1 2,2");
    await widget.evaluate((at) => at.scrollIntoView());
    await press(widget, "Step forward");
    for (const lane of await widget.locator(".lane").all()) await isInView(lane);
    await shows(widget.locator(".race-result"), /^$/);
    await press(widget, "To the end");
    await shows(
      widget.locator(".race-result"),
      /^Winner: Queen positions, with 1 look\. Line by line beat/,
    );
    for (const part of await widget.locator(".lane, .race-result").all()) await isInView(part);
  });
}
