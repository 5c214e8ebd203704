// The book from a file, without JavaScript, and on paper.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { counts, isIn, queensOn, race, shows, type } from "./support/actions.js";
import {
  FROM_FILES,
  newReader,
  openQuestion,
  openWidget,
  PAGES,
  pageWith,
  PHONE,
  ROOT,
} from "./support/book.js";

test("on a phone, every page's questions and widgets come to life, and nothing sticks out", async () => {
  const reader = await newReader(PHONE);
  const page = await reader.context.newPage();
  const tooWide = [];
  for (const address of PAGES.keys()) {
    await reader.open(address, page);
    await page.waitForFunction(
      () => !document.querySelector(".widget:not(.is-live), .question:not([data-state])"),
    );
    // A fold hides only what stands beside its question.
    assert.equal(await page.locator("main > * .question").count(), 0, address);
    const overflow = await page
      .locator(".content")
      .evaluate((at) => at.scrollWidth - at.clientWidth);
    if (overflow > 0) tooWide.push(address);
    // Only a picture or a table in a program's output may scroll, since wrapping would spoil it.
    const scrolling = await page
      .locator("main pre > code:not(:has(.is-aligned))")
      .evaluateAll((blocks) => blocks.filter((at) => at.scrollWidth > at.clientWidth).length);
    if (scrolling > 0) tooWide.push(`code in ${address}`);
  }
  assert.deepEqual(tooWide, []);
});

test("from files, widgets work and answers are kept", async () => {
  const { widget } = await openWidget("race", { base: FROM_FILES });
  await race(widget, "3,6 5,4");
  assert.deepEqual(await counts(widget), ["44", "134", "1"]);
  await widget.page().reload();
  assert.equal(await queensOn(widget), "3,6 5,4");

  const { page, question, key } = await openQuestion("number", { base: FROM_FILES });
  await type(question, key);
  await page.reload();
  await isIn(question, "right");
});

test("without JavaScript, an answer opens with a click and explains each option", async () => {
  const { question } = await openQuestion("choice", { javaScriptEnabled: false });
  const why = question.locator(".question-why").first();
  assert.equal(await question.locator("li[data-option]").first().isVisible(), true);
  assert.equal(await why.isVisible(), false);
  await question.getByText("Show the answer").click();
  await shows(why, /^Why not [A-Z]\? \S/);
});

test("without JavaScript, each widget leaves a picture", async () => {
  const reader = await newReader({ javaScriptEnabled: false });
  for (const kind of ["board", "stepper", "race", "hunt", "moves", "backtracking"]) {
    const page = await reader.open(pageWith(new RegExp(`data-widget="${kind}"`)));
    assert.ok(await page.locator(`[data-widget="${kind}"] svg`).first().isVisible(), kind);
  }
});

for (const javaScriptEnabled of [true, false]) {
  test(`an unanswered question prints its answer ${javaScriptEnabled ? "with" : "without"} JavaScript`, async () => {
    const { page, question } = await openQuestion("choice", { javaScriptEnabled });
    await page.emulateMedia({ media: "print" });
    await shows(question, /Why not [A-Z]\? \S/);
    assert.equal(await question.locator(".control:visible").count(), 0);
  });
}

test("the whole book on one page has every answer open, and none of the instructors' keys", async () => {
  const reader = await newReader();
  await reader.context.addInitScript("window.print = () => {}");
  // It is several megabytes.
  reader.context.setDefaultTimeout(90_000);
  const page = await reader.open("print.html");
  assert.ok((await page.locator(".question-answer[open]").count()) > 0);
  assert.equal(await page.locator(".question-answer:not([open])").count(), 0);
  assert.doesNotMatch(await page.content(), /Listen for:|Rubric, a mark/);
});

test("the theme has no lookbehind and no bare user-select, which Safari 16 lacks", () => {
  const theme = path.join(ROOT, "book/theme");
  for (const file of readdirSync(theme, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|css)$/.test(file)) continue;
    const text = readFileSync(path.join(theme, file), "utf8");
    assert.doesNotMatch(text, /\(\?<[=!]/, file);
    assert.equal(text.split(" user-select").length, text.split("-webkit-user-select").length, file);
  }
});
