// The code in the steppers and the hunts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { counts, press, setBoard, shows } from "./support/actions.js";
import { newReader, openWidget, PAGES, ROOT } from "./support/book.js";

const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

test("every step lists the real source, marks a look, and fits a phone's screen", async () => {
  const reader = await newReader(SMALL_PHONE);
  const steps = [];
  for (const [address, html] of PAGES) {
    if (!html.includes("data-program=")) continue;
    const page = await reader.open(address);
    await page.locator(".stage").first().waitFor();
    for (const widget of await page.locator("[data-program]").all()) {
      /** @type {Program} */
      const { step, listing } = JSON.parse((await widget.getAttribute("data-program")) ?? "");
      steps.push(`${listing[0].path.split("/")[1]} ${step}`);
      for (const { path: file, first, lines } of listing) {
        const source = readFileSync(path.join(ROOT, file), "utf8").split(/\r?\n/);
        assert.deepEqual(lines, source.slice(first - 1, first - 1 + lines.length));
      }

      await press(widget, "To the end");
      await shows(widget.locator(".code [aria-current] mark"), /^(board\[.*\]|\w+\.pair\(.*\))$/);
      const tallies = await widget.locator(".code-tally").allTextContents();
      assert.deepEqual(await counts(widget), [String(tallies.reduce((sum, n) => sum + +n, 0))]);

      const [board, controls, pane, line] = await Promise.all(
        [".board", ".player", ".code-lines", ".code [aria-current]"].map(
          async (part) => (await widget.locator(part).boundingBox()) ?? assert.fail(part),
        ),
      );
      const menuBar = 50;
      assert.ok(controls.y + controls.height - board.y < 667 - menuBar, address);
      assert.ok(line.y >= pane.y && line.y + line.height <= pane.y + pane.height, address);
    }
  }
  const all = Object.entries({ "queen-by-queen": 5, "line-by-line": 3, "queen-position": 3 });
  assert.deepEqual(
    steps.sort(),
    all.flatMap(([name, length]) => Array.from({ length }, (_, n) => `${name} ${n + 1}`)).sort(),
  );
});

test("on the reader's own board, each ray's look is in its own function", async () => {
  const { widget } = await openWidget("stepper", { address: "03-queen-by-queen/stop-early.html" });
  await setBoard(widget, "1,2");
  const functions = { 2: "is_safe", 3: "sees_west", 4: "sees_east", 10: "sees_south" };
  for (const [moment, name] of Object.entries(functions)) {
    await widget.getByRole("slider").fill(moment);
    await shows(widget.locator(".code-bar"), /separate_walks.rs:\d+/);
    await shows(widget.locator(".calls"), new RegExp(`^${name}\\(`));
  }
});

test("a helper's look belongs to the call that the source makes for that line", async () => {
  const { widget } = await openWidget("stepper", { address: "04-line-by-line/counting.html" });
  await setBoard(widget, "");
  await widget.getByRole("slider").fill("9");
  await shows(widget.locator(".calls"), /^has_two_queens\(board, row, 0, 1, 1\) .* is_safe/);
  await press(widget, "To the end");
  await shows(widget.locator(".calls"), /^has_two_queens\(board, LAST, col, -1, 1\)/);
  await shows(widget.locator(".is-caller"), /LAST, col, -1, 1/);
});

test("the full scan says when it already has its answer", async () => {
  const { widget } = await openWidget("recording", { address: "03-queen-by-queen/full-scan.html" });
  await widget.getByLabel("Go to a stop").selectOption("The answer is known");
  await shows(widget, /\[5,6\] holds a queen.*It has its answer, but goes on/);
  assert.equal(await widget.locator(".attack").count(), 1);
  await press(widget, "To the end");
  await shows(widget, /112 It has had its answer since look 29: 83 looks wasted/);
});

test("a first step plays the recorded board that the reader chooses", async () => {
  const { widget } = await openWidget("recording");
  await widget.getByRole("radio", { name: "A diagonal" }).press("ArrowRight");
  await widget.getByRole("img", { name: "[1,2] [1,6] [6,4]" }).waitFor();
  await widget.getByRole("slider").press("End");
  await shows(widget, /Two queens attack/);
  await widget.getByRole("radio", { name: "Safe" }).check();
  await press(widget, "To the end");
  await shows(widget, /Board is safe/);
});
