// What a reader does, and what a reader sees.
import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Locator} Locator */

/**
 * @param {Locator} within
 * @param {string} name
 */
export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

/**
 * @param {Locator} within
 * @param {string} square such as `3,6`
 */
export function cell(within, square) {
  const [row, col] = square.split(",").map(Number);
  return within.locator('[role="gridcell"]').nth((row - 1) * 8 + col - 1);
}

/**
 * @param {Locator} within
 * @param {string} squares such as `3,6 5,4`
 */
export async function pick(within, squares) {
  for (const square of squares.split(" ").filter(Boolean)) await cell(within, square).click();
}

/**
 * @param {Locator} widget
 * @param {string} squares
 */
export async function setBoard(widget, squares) {
  await press(widget, "Clear");
  await pick(widget, squares);
}

/**
 * Runs the race to its finish.
 * @param {Locator} widget
 * @param {string} squares
 */
export async function race(widget, squares) {
  await setBoard(widget, squares);
  await press(widget, "To the end");
}

/**
 * The squares that hold a queen, in reading order.
 * @param {Locator} widget
 */
export async function queensOn(widget) {
  await widget.getByRole("grid").waitFor();
  const labels = await widget
    .locator('[role="gridcell"][aria-label*=", queen"]')
    .evaluateAll((cells) => cells.map((each) => each.getAttribute("aria-label") ?? ""));
  return labels.map((label) => label.replace(/^Row (\d), column (\d).*/, "$1,$2")).join(" ");
}

/**
 * Answers a number question.
 * @param {Locator} question
 * @param {string} text
 */
export async function type(question, text) {
  await question.getByRole("textbox").fill(text);
  await question.getByRole("textbox").press("Enter");
}

/**
 * Answers a choice question with its first wrong option, and returns that option.
 * @param {Locator} question
 */
export async function chooseWrongly(question) {
  const key = await question.getAttribute("data-key");
  const option = question.locator(`li[data-option]:not([data-option="${key}"])`).first();
  await option.getByRole("radio").check();
  await press(question, "Check");
  return option;
}

/**
 * @param {Locator} within
 * @param {RegExp} pattern
 */
export async function shows(within, pattern) {
  assert.match((await within.innerText()).replace(/\s+/g, " "), pattern);
}

/**
 * @param {Locator} question
 * @param {string} state
 */
export async function isIn(question, state) {
  await question.and(question.page().locator(`[data-state="${state}"]`)).waitFor();
}

/** @param {Locator} widget */
export function counts(widget) {
  return widget.locator(".counter strong").allInnerTexts();
}

/**
 * Fails unless all of it is on the screen, with nothing over its top or its bottom.
 * @param {Locator} part
 */
export async function isInView(part) {
  const isSeen = await part.evaluate((node) => {
    const { left, width, top, bottom } = node.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      node.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
  assert.ok(isSeen, `${part} is out of sight`);
}
