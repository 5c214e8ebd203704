// axe-core on our parts of the page, in every theme, and what it cannot check for itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import axeCore from "axe-core";
import { chooseWrongly, pick, press, race, setBoard, type } from "./support/actions.js";
import { newReader, openWidget, pageWith, PHONE } from "./support/book.js";

/** @typedef {import("playwright-core").Locator} Locator */

const THEMES = ["light", "rust", "coal", "navy", "ayu"];

/**
 * Each part of ours, and how to bring it to its busiest state.
 * @type {Record<string, (part: Locator) => Promise<unknown>>}
 */
const PARTS = {
  'data-kind="choice"': chooseWrongly,
  'data-kind="number"': (question) => type(question, "?"),
  'data-kind="squares"': (question) => pick(question, "8,8").then(() => press(question, "Check")),
  'data-kind="open"': (question) => press(question, "Skip"),
  'data-widget="board"': (widget) => setBoard(widget, "3,6 5,4").then(() => press(widget, "Share")),
  'data-design="queen-position"': (widget) =>
    setBoard(widget, "1,1 3,6 2,2").then(() => press(widget, "Step forward")),
  'data-widget="race"': (widget) => race(widget, "1,1 2,2"),
  'data-widget="hunt"': (widget) => setBoard(widget, "2,8 3,7"),
  'data-widget="recording"': (widget) => press(widget, "To the end"),
  'data-widget="moves"': (widget) => pick(widget, "4,4"),
  'data-widget="backtracking"': (widget) => press(widget, "Next solution"),
  'data-widget="replay"': (widget) => press(widget, "To the end"),
  'data-widget="review"': (widget) => widget.getByText("Still to come").waitFor(),
  'class="objectives"': (panel) => panel.waitFor(),
  'class="exercise"': (card) => card.waitFor(),
  'class="listing"': (listing) => listing.waitFor(),
  'class="run"': (run) => run.waitFor(),
};

/** @type {(part: Locator, options: import("axe-core").RunOptions) => Promise<string[]>} */
function violations(part, options) {
  return part.evaluate(async (node, options) => {
    // The colours within highlighted code are mdBook's own.
    const found = await axe.run({ include: [node], exclude: ['[class^="hljs-"]'] }, options);
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`),
    );
  }, options);
}

for (const [attribute, use] of Object.entries(PARTS)) {
  test(`${attribute} fits a phone, and axe-core finds nothing in any theme`, async () => {
    const reader = await newReader({ ...PHONE, reducedMotion: "reduce" });
    const page = await reader.open(pageWith(new RegExp(attribute)));
    const part = page.locator(`main [${attribute}]`).first();
    await use(part);
    await page.evaluate(axeCore.source);

    const overflow = await page
      .locator(".content")
      .evaluate((at) => at.scrollWidth - at.clientWidth);
    assert.equal(overflow, 0);
    for (const theme of THEMES) {
      await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
      await page.locator(`html.${theme}`).waitFor();
      // Only the colours differ from one theme to the next.
      const rules = theme === THEMES[0] ? {} : { runOnly: ["color-contrast"] };
      assert.deepEqual(await violations(part, { ...rules, preload: false }), [], theme);
    }
  });
}

test("with reduced motion nothing eases, and playing starts slow", async () => {
  const { widget } = await openWidget("race", { reducedMotion: "reduce" });
  assert.equal(await widget.getByLabel("Speed").locator("option:checked").innerText(), "Slow");
  const durations = await widget
    .locator("*")
    .evaluateAll((all) => all.map((node) => getComputedStyle(node).transitionDuration));
  assert.deepEqual([...new Set(durations)], ["0s"]);
});

test("a screen reader is told each step", async () => {
  const { widget } = await openWidget("stepper", { design: "queen-by-queen" });
  await setBoard(widget, "1,1");
  await press(widget, "Step forward");
  const words = "Squares examined: 1. Scanning for queens: [1,1] holds a queen. No verdict yet.";
  assert.equal(await widget.locator(".player").getByRole("status").textContent(), words);
  assert.equal(await widget.getByRole("slider").getAttribute("aria-valuetext"), words);
});
