// Stop & Predict, in each of its four kinds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, chooseWrongly, isIn, pick, press, shows, type } from "./support/actions.js";
import { newReader, openQuestion, openWidget, PAGES, pageWith } from "./support/book.js";

for (const kind of ["choice", "number", "squares", "open"]) {
  test(`${kind}: the answer stays shut until the reader commits or skips`, async () => {
    const { question } = await openQuestion(kind);
    const answer = question.locator(".question-answer");
    await question.locator(".primary").click();
    await shows(question.getByRole("alert"), /\w/);
    assert.equal(await answer.isVisible(), false);

    await press(question, "Skip");
    await isIn(question, "skipped");
    await shows(answer, /\w/);

    await press(question, "Try again");
    await isIn(question, "asking");
    assert.equal(await answer.isVisible(), false);
  });
}

test("a wrong option says why, and a second try hides that again", async () => {
  const { question, key } = await openQuestion("choice");
  const option = await chooseWrongly(question);
  await isIn(question, "wrong");
  await shows(option, /Your answer/);
  await shows(option.locator(".question-why"), /\w/);
  await shows(question.locator(`li[data-option="${key}"]`), /The answer/);

  await press(question, "Try again");
  assert.equal(await question.locator(".question-why:visible, .verdict:visible").count(), 0);
  await question.locator(`input[value="${key}"]`).check();
  await press(question, "Check");
  await isIn(question, "right");
});

test("a number is marked, and what is not a number is asked for again", async () => {
  const { question, key } = await openQuestion("number");
  await type(question, "3 or 4");
  await isIn(question, "asking");
  await type(question, String(Number(key) + 1));
  await isIn(question, "wrong");
  await press(question, "Try again");
  await type(question, ` ${Number(key).toLocaleString("en-GB")}. `);
  await isIn(question, "right");
});

test("numbers are read generously, but never guessed at", async () => {
  const { page } = await openQuestion("number");
  const readings = new Map([
    [
      40320,
      ["40320", "40,320", "40 320", "40.320", "40_320", "40'320", "40\u202f320", "４０３２０"],
    ],
    [4426165368, ["4,426,165,368", "4,42,61,65,368"]],
    [44, ["+44", "44.", "44.0", "044", "about 44 squares"]],
    [-3, ["-3", "−3", "minus 3"]],
    [2, ["Two", "two queens"]],
    [0, ["0", "none"]],
    [0.228, ["0.228", "0.228 %"]],
    [null, ["", "lots", "4,4", "8*8", "8!", "1e3", "40k", "4 billion", "3 or 4", "twenty two"]],
  ]);
  const doubtful = ["more than 8", "not 8", "at least 8", "under 8", "8 or more", "8 at most"];
  doubtful.push("8 plus", "8+", "> 8", "8 squared", "8²", "half of 8", "not eight", "two thirds");
  readings.get(null)?.push(...doubtful);
  for (const [expected, texts] of readings) {
    for (const text of texts) {
      assert.equal(await page.evaluate((typed) => readNumber(typed), text), expected, text);
    }
  }
});

test("squares are right in any order, and wrong with one too many", async () => {
  const { question, key } = await openQuestion("squares");
  await pick(question, key.split(" ").reverse().join(" "));
  await press(question, "Check");
  await isIn(question, "right");

  await press(question, "Try again");
  const extra = ["8,8", "8,7", "8,6", "7,5"].find((square) => !key.includes(square)) ?? "";
  await pick(question, `${key} ${extra}`);
  await press(question, "Check");
  await isIn(question, "wrong");
  assert.match((await cell(question, extra).getAttribute("aria-label")) ?? "", /not in the answer/);
});

test("an open answer is marked by the reader, and is only ever shown as text", async () => {
  const { reader, page, question } = await openQuestion("open");
  const words = '<b id="mine">Vec<bool> & "more"</b>';
  await question.getByRole("textbox").fill(words);
  await press(question, "Compare");
  await isIn(question, "unmarked");
  await press(question, "I missed it");
  await page.reload();
  await isIn(question, "wrong");
  assert.equal(await question.getByRole("textbox").inputValue(), words);

  await reader.open(pageWith(/data-widget="review"/), page);
  assert.equal(await page.locator(".own-words").innerText(), `You said: ${words}`);
  assert.equal(await page.locator("#mine").count(), 0);
});

test("the review page knows every question, and every key is marked right", async () => {
  const { page } = await openWidget("review");
  const results = await page.evaluate(() =>
    all(".review-entry")
      .map(readQuestion)
      .map((question) => [
        question.id,
        resultOf({ kind: question.kind, answer: question.key, matched: true }, question),
      ]),
  );
  const asked = [...PAGES.values()].flatMap((html) => [...html.matchAll(/data-question="(.+?)"/g)]);
  const ids = [...new Set(asked.map(([, id]) => id))];
  assert.deepEqual(results.sort(), ids.map((id) => [id, "right"]).sort());
});

test("a wrong guess is not listed as missed", async () => {
  const reader = await newReader();
  const guess = '[data-kind="choice"][data-guess="true"]';
  const page = await reader.open(pageWith(/data-kind="choice"[^>]*data-guess="true"/));
  await chooseWrongly(page.locator(guess).first());
  await shows(page.locator(guess).first(), /does not count as missed/);
  await reader.open("review.html", page);
  await shows(page.locator(".widget.is-live"), /Missed 0.*Only guessed 1/);
  assert.equal(await page.locator(".review-list").count(), 0);
});

test("a question can be answered by keyboard alone, and focus lands on the result", async () => {
  const { page, question } = await openQuestion("choice");
  const address = page.url();
  await question.getByRole("radio").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await shows(page.locator(":focus"), /^(Right|Not quite)\.$/);
  assert.equal(page.url(), address);
});
