// Second tries and unfinished answers: nothing that the reader gave is lost, and nothing is given away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseWrongly, counts, isIn, pick, press, shows, type } from "./support/actions.js";
import { newReader, openQuestion, PAGES } from "./support/book.js";

test("an answer is kept until a new one is given", async () => {
  const { page, question, key } = await openQuestion("number");
  await type(question, `${key}1`);
  await press(question, "Try again");
  await page.reload();
  await isIn(question, "wrong");

  await press(question, "Try again");
  await press(question, "Skip");
  await isIn(question, "wrong");
  assert.equal(await question.getByRole("textbox").inputValue(), `${key}1`);
});

test("a link from the review page keeps the answer shut until the second try", async () => {
  const { reader, page, question, key } = await openQuestion("choice");
  await chooseWrongly(question);
  await reader.open("review.html", page);
  await shows(page.locator(".widget.is-live"), /Missed 1.*You said: \(\w\) \S/);

  await page.locator(".review-list .retry").click();
  await isIn(question, "asking");
  assert.equal(await question.locator(".question-answer:visible, .verdict:visible").count(), 0);
  const top = (await question.boundingBox())?.y ?? -1;
  assert.ok(top >= 0 && top < 720, `the question is at ${top}`);
  await question.locator(`input[value="${key}"]`).check();
  await press(question, "Check");
  await page.reload();
  await isIn(question, "right");
});

/** @type {Record<string, (question: import("playwright-core").Locator) => Promise<void>>} */
const BEGIN = {
  number: (question) => question.getByRole("textbox").fill("12"),
  open: (question) => question.getByRole("textbox").fill("Half a thou"),
  choice: (question) => question.getByRole("radio").last().check(),
  squares: (question) => pick(question, "8,8"),
};

for (const [kind, begin] of Object.entries(BEGIN)) {
  test(`${kind}: a begun answer survives leaving the page, and counts for nothing`, async () => {
    const { reader, page, address, question } = await openQuestion(kind);
    const blank = await question.ariaSnapshot();
    await begin(question);
    await reader.open("review.html", page);
    await shows(page.locator(".widget.is-live"), /Right 0 Missed 0 Skipped 0 To compare 0/);

    await reader.open(address, page);
    await isIn(question, "asking");
    assert.notEqual(await question.ariaSnapshot(), blank);
    await question.locator(".primary").click();
    await page.reload();
    assert.notEqual(await question.getAttribute("data-state"), "asking");
  });
}

test("review entries keep their code, and the counters add up to every question", async () => {
  const reader = await newReader();
  const page = await reader.open("review.html");
  await page.evaluate(() => {
    predictions.save("are-the-rows-shared", { kind: "choice", answer: "eight" });
    predictions.save("careless-a10", { kind: "choice", answer: null });
    predictions.save("other-representations", { kind: "open", answer: "A list" });
    predictions.save("most-safe-queens", { kind: "number", answer: "8" });
  });
  await page.reload();
  const review = page.locator(".widget.is-live");
  await shows(review, /empty_row.*fn careless_indexes/);

  const ids = [...PAGES.values()].flatMap((html) => html.match(/data-question=".+?"/g) ?? []);
  assert.deepEqual((await counts(review)).map(Number), [1, 1, 1, 1, 0, new Set(ids).size - 4]);
});

test("Skip keeps what was typed for the next try", async () => {
  const { page, question } = await openQuestion("open");
  await BEGIN.open(question);
  await press(question, "Skip");
  await page.reload();
  await isIn(question, "skipped");
  await press(question, "Try again");
  assert.equal(await question.getByRole("textbox").inputValue(), "Half a thou");
});

test("an answer that is not yet compared can be marked from the review page, and marked again", async () => {
  const { reader, page, question } = await openQuestion("open");
  await BEGIN.open(question);
  await press(question, "Compare");
  await reader.open("review.html", page);
  await page.locator(".review-list .retry").click();
  await press(question, "I had it");
  await press(question, "Change my mark");
  await press(question, "I missed it");
  await isIn(question, "wrong");
  await press(question, "Try again");
  assert.equal(await question.getByRole("textbox").inputValue(), "Half a thou");
});
