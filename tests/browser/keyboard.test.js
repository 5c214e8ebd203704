// Getting round a page without a pointer, and without turning it by accident.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press, shows } from "./support/actions.js";
import { newReader, openQuestion, openWidget, PHONE } from "./support/book.js";

/**
 * Presses the right arrow. mdBook cancels the key's event when it turns the page.
 * @param {import("playwright-core").Page} page
 */
async function arrowTurnsPage(page) {
  const turn = await page.evaluateHandle(() => {
    const seen = { isTurned: false };
    window.addEventListener("keydown", (event) => (seen.isTurned = event.defaultPrevented));
    document.querySelector(".nav-chapters.next")?.remove();
    return seen;
  });
  await page.keyboard.press("ArrowRight");
  return turn.evaluate((seen) => seen.isTurned);
}

test("the first Tab offers a way past the contents, and leaves the address alone", async () => {
  const reader = await newReader({ folds: true });
  const page = await reader.open("08-eight-queens/backtracking.html");
  const address = page.url();
  await page.keyboard.press("Tab");
  await shows(page.locator(":focus"), /^Skip to the text$/);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
  assert.equal(page.url(), address);
});

test("the keyboard opens the contents", async () => {
  const page = await (await newReader(PHONE)).open("index.html");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator("html.sidebar-visible").waitFor();
});

test("after a click on a widget's text the arrows stay there, and on the prose they turn the page", async () => {
  const { page, widget } = await openWidget("race");
  for (const part of [".widget-heading .aside", ".challenge", ".lane .board"]) {
    await widget.locator(part).first().click();
    assert.equal(await arrowTurnsPage(page), false, part);
  }
  await page.locator("main > p").first().click();
  assert.equal(await arrowTurnsPage(page), true);
});

test("the arrows do not turn the page while an open question is being marked", async () => {
  const { page, question } = await openQuestion("open");
  await question.getByRole("textbox").fill("A guess");
  await press(question, "Compare");
  assert.equal(await arrowTurnsPage(page), false);
  await question.getByRole("button", { name: "I had it" }).focus();
  assert.equal(await arrowTurnsPage(page), false);
  await question.locator(".question-title").click();
  assert.equal(await arrowTurnsPage(page), false);
});

test("the arrows scroll output that is too wide to fit", async () => {
  const page = await (await newReader(PHONE)).open("06-comparing/index.html");
  await page.locator('main code[tabindex="0"]:visible').first().focus();
  assert.equal(await arrowTurnsPage(page), false);
  await page.waitForFunction(() => document.activeElement?.scrollLeft);
});
