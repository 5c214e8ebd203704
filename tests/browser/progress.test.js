// No answer before its question, and the marks of how far the reader has come.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseWrongly, isInView, press, shows } from "./support/actions.js";
import { newReader } from "./support/book.js";

const LESSON = "05-queen-position/diagonals.html";
const ANSWER = "main > .picture";

test("what follows a question is folded until it is answered or skipped", async () => {
  const page = await (await newReader({ folds: true })).open(LESSON);
  const questions = page.locator(".question:visible");
  assert.equal(await page.locator(ANSWER).first().isVisible(), false);
  assert.equal(await questions.count(), 1);
  await press(questions.first(), "Skip");
  await page.reload();
  assert.equal(await page.locator(ANSWER).first().isVisible(), true);
  assert.equal(await questions.count(), 2);
  await shows(page.locator(".fold:visible"), /^1 of \d done/);

  await press(page.locator("main"), "Show the rest now");
  assert.equal(await page.locator(".exercise").isVisible(), true);
});

test("nothing is folded on paper, or without JavaScript", async () => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await (await newReader({ folds: true, javaScriptEnabled })).open(LESSON);
    if (javaScriptEnabled) await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".exercise").isVisible(), true);
    assert.equal(await page.locator(".fold:visible").count(), 0);
  }
});

test("a link to a card or a board uncovers it, in a new page or an open one", async () => {
  const reader = await newReader({ folds: true });
  const open = await reader.open(LESSON);
  for (const tab of [undefined, open]) {
    const page = await reader.open(`${LESSON}#exercise-two_queens`, tab);
    await page.locator(".exercise").waitFor();
    await isInView(page.locator(".exercise-title"));
  }
  await (await reader.open(`${LESSON}#board=1,1`)).locator(".widget.is-live").waitFor();
});

test("the sidebar marks a lesson when its questions are done, until Reset", async () => {
  const reader = await newReader({ folds: true });
  const page = await reader.open(LESSON);
  const finished = page.locator(".chapter a:has(.verdict)");
  for (const question of await page.locator(".question").all()) {
    assert.equal(await finished.count(), 0);
    await press(question, "Skip");
  }
  await shows(finished, /A number for each diagonal/);

  await page.locator(".chapter a").nth(2).click();
  const review = page.locator('.is-live[data-widget="review"]');
  await review.waitFor();
  assert.equal(await finished.count(), 1);
  await press(review, "Reset");
  await press(review, "Forget them");
  assert.equal(await finished.count(), 0);
});

test("a lesson with no question is finished at its end", async () => {
  const page = await (await newReader()).open("06-comparing/outline.html");
  const finished = page.locator(".chapter a:has(.verdict)");
  assert.equal(await finished.count(), 0);
  await page.locator("main > :last-child").evaluate((end) => end.scrollIntoView());
  await finished.waitFor();
});

test("the short course counts its questions, and ends with a summary", async () => {
  const page = await (await newReader({ folds: true })).open("short-course.html");
  const [first, ...others] = await page.locator(".question").all();
  await chooseWrongly(first);
  await shows(others[0], /2 of 16/);
  await shows(page.locator(".fold:visible"), /^1 of 16 done/);
  for (const question of others) await press(question, "Skip");
  await shows(
    page.locator('[data-widget="summary"]'),
    /16 of 16.*Missed 1 Skipped 15.*another try: 1 2 3/,
  );
});
