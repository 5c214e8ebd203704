// Saving predictions to a file, and loading them somewhere else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, shows } from "./support/actions.js";
import { newReader } from "./support/book.js";

/** @typedef {Record<string, Prediction>} Answers */

/** @type {Answers} */
const ANSWERS = {
  "most-safe-queens": { kind: "number", answer: "7" },
  "other-representations": { kind: "open", answer: "<b>Lïst</b>\n♛", matched: true },
  "which-square-is-that": { kind: "squares", answer: "7,2" },
  "does-blocking-matter": { kind: "choice", answer: null },
  "from-another-edition": { kind: "choice", answer: "yes" },
};

/**
 * The review page, in a fresh browser that holds these answers.
 * @param {Answers} answers
 * @param {Answers} begun
 */
async function browserWith(answers, begun = {}) {
  const page = await (await newReader()).open("review.html");
  await page.evaluate(
    ([answers, begun]) => {
      for (const id in answers) predictions.save(id, answers[id]);
      for (const id in begun) drafts.save(id, begun[id]);
    },
    [answers, begun],
  );
  const review = page.locator(".widget.is-live");
  return {
    review,
    answers: () => page.evaluate(() => Object.fromEntries(predictions.entries())),
    async save() {
      const download = page.waitForEvent("download");
      await press(review, "Save to a file");
      return readFileSync(await (await download).path());
    },
    /**
     * @param {Buffer} buffer
     * @param {RegExp} report
     */
    async load(buffer, report) {
      const chooser = page.waitForEvent("filechooser");
      await press(review, "Load from a file");
      await (await chooser).setFiles({ name: "mine.json", mimeType: "text/plain", buffer });
      await review.getByRole("alert").getByText(report).waitFor();
    },
  };
}

test("a file carries every answer to another browser, however an editor has saved it", async () => {
  const saved = await (await browserWith(ANSWERS)).save();
  const text = `\ufeff${saved.toString().replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(text, "utf16le");
  for (const file of [saved, Buffer.from(text), utf16(), utf16().swap16()]) {
    const other = await browserWith({});
    await other.load(file, /5 new, 0 already here/);
    assert.deepEqual(await other.answers(), ANSWERS);
    await shows(other.review, /Right 2 Missed 1 Skipped 1/);
  }
});

test("merging keeps both of two different answers, and a second load changes nothing", async () => {
  const file = await (await browserWith(ANSWERS)).save();
  /** @type {Answers} */
  const ours = {
    "most-safe-queens": { kind: "number", answer: "8" },
    "does-blocking-matter": { kind: "choice", answer: "never" },
    "how-many-diagonals": { kind: "number", answer: "30" },
  };
  const here = await browserWith({
    ...ours,
    "which-square-is-that": { kind: "squares", answer: null },
    "other-representations": { kind: "open", answer: ANSWERS["other-representations"].answer },
  });
  await here.load(file, /3 new, 1 already here.*different answer of yours: 1/);
  await here.load(file, /0 new, 5 already here\.$/);
  assert.deepEqual(await here.answers(), { ...ANSWERS, ...ours });

  const third = await browserWith({});
  await third.load(await here.save(), /6 new/);
  await shows(third.review, /This one counts: 8 The other: 7/);
  await press(third.review, "Swap them");
  await shows(third.review, /This one counts: 7 The other: 8/);
  await press(third.review, "Drop the other");
  assert.doesNotMatch(await third.review.innerText(), /two ways/);
});

test("a file's unfinished answers are all kept, beside an answer or another draft", async () => {
  /** @type {(answer: string) => Prediction} */
  const number = (answer) => ({ kind: "number", answer });
  const begun = { "most-safe-queens": number("71"), "how-many-diagonals": number("72") };
  const file = await (await browserWith(ANSWERS, begun)).save();
  const here = await browserWith({}, { "how-many-diagonals": number("73") });
  await here.load(file, /6 new.*2 unfinished answers.*different answer of yours: 1/);
  await here.load(file, /0 new, 7 already here/);
  await shows(here.review, /Safari clears.*You began: 71.*You began: 73 The other: 72/);
  await press(here.review, "Swap them");
  await shows(here.review, /You began: 72 The other: 73/);
  assert.deepEqual(await here.answers(), ANSWERS);
});

test("a wrong file is refused with its cause, and changes nothing", async () => {
  const good = (await (await browserWith(ANSWERS)).save()).toString();
  const here = await browserWith({});
  /** @type {[string | Buffer, RegExp][]} */
  const files = [
    ["", /It is empty/],
    ["3 6\n5 4", /not a file of predictions/],
    [good.slice(0, -40), /damaged or cut short/],
    ["null", /not a file of predictions/],
    [good.replace('"version": 1', '"version": 2'), /newer edition/],
    [good.replace('"7,2"', "72"), /answer to “which-square-is-that” is damaged/],
    [good.replace('"predictions"', '"other"'), /its “predictions” cannot be read/],
    [Buffer.from(good, "latin1"), /not text in UTF-8/],
    [Buffer.alloc(5_000_001), /over 5 MB/],
  ];
  for (const [contents, cause] of files) await here.load(Buffer.from(contents), cause);
  assert.deepEqual(await here.answers(), {});
});
