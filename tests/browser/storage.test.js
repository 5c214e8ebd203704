// The stored format, which is promised for ever, and the review page that reads it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseWrongly, isIn, press, shows, type } from "./support/actions.js";
import { openQuestion, pageWith } from "./support/book.js";

/** @typedef {import("playwright-core").Page} Page */

const REVIEW = pageWith(/data-widget="review"/);
const PREFIX = "chess-challenges:prediction:";

/** @param {Page} page */
async function stored(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries(entries.filter(([key]) => !/^mdbook|:finished:/.test(key)));
}

/**
 * @param {Page} page
 * @param {Record<string, string>} entries
 */
async function reloadWith(page, entries) {
  await page.evaluate((each) => void Object.assign(localStorage, each), entries);
  await page.reload();
}

test("version 1 is written as documented", async () => {
  const { page, question, id, key } = await openQuestion("number");
  await type(question, key);
  assert.deepEqual(await stored(page), {
    [PREFIX + id]: `{"version":1,"kind":"number","answer":"${key}"}`,
  });
});

for (const kind of ["choice", "number", "squares", "open"]) {
  test(`version 1 is read as documented: ${kind}`, async () => {
    const { page, question, id, key } = await openQuestion(kind);
    const answer = kind === "open" ? '"Some words","matched":true' : `"${key}"`;
    await reloadWith(page, { [PREFIX + id]: `{"version":1,"kind":"${kind}","answer":${answer}}` });
    await isIn(question, "right");
  });
}

test("a stored number that can no longer be read is shown, for its reader to mark", async () => {
  const { page, question, id, key } = await openQuestion("number");
  await reloadWith(page, { [PREFIX + id]: `{"version":1,"kind":"number","answer":"not ${key}"}` });
  await isIn(question, "unmarked");
  assert.equal(await question.getByRole("textbox").inputValue(), `not ${key}`);
  await press(question, "I missed it");
  await isIn(question, "wrong");
});

test("an answer that no longer fits its question is asked for again", async () => {
  const { page, question, id } = await openQuestion("choice");
  for (const record of ['"kind":"choice","answer":"gone"', '"kind":"number","answer":"3"']) {
    await reloadWith(page, { [PREFIX + id]: `{"version":1,${record}}` });
    await isIn(question, "asking");
  }
});

test("every damaged record is set aside before a new answer takes its place", async () => {
  const { page, question, id, key } = await openQuestion("number");
  const damaged = [
    '{"version":1,"ki',
    "null",
    "[]",
    "",
    '{"version":1,"kind":"number","answer":7}',
  ];
  for (const [earlier, text] of damaged.entries()) {
    await reloadWith(page, { [PREFIX + id]: text });
    await type(question, key);
    await isIn(question, "right");
    assert.equal((await stored(page))[`chess-challenges:damaged:${id}:${earlier + 1}`], text);
  }
});

test("a newer version's record survives answering and trying again", async () => {
  const { page, question, id, key } = await openQuestion("number");
  const newer = { [PREFIX + id]: '{"version":2,"tries":[1,2]}' };
  await reloadWith(page, newer);
  await type(question, key);
  await shows(question, /Right\..*could not be saved/);
  await press(question, "Try again");
  assert.equal((await stored(page))[PREFIX + id], newer[PREFIX + id]);
  assert.equal(await question.getByRole("textbox").inputValue(), key, "it is kept as a draft");
});

for (const [state, sabotage] of Object.entries({
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`,
  full: `Storage.prototype.setItem = () => { throw new Error("quota"); }`,
})) {
  test(`questions and the review page work when storage is ${state}`, async () => {
    const { reader, page, question } = await openQuestion("choice");
    await reader.context.addInitScript(sabotage);
    await page.reload();
    await chooseWrongly(question);
    await shows(question, /Not quite\..*could not be saved/);
    await reader.open(REVIEW, page);
    await shows(page.locator(".widget.is-live"), /Missed 0/);
  });
}

test("two tabs keep each other's answers, and a half-typed one survives", async () => {
  const { reader, page, address, question, key } = await openQuestion("number");
  await question.getByRole("textbox").fill(key);

  const other = await reader.open(pageWith(/data-kind="choice"/));
  await chooseWrongly(other.locator('[data-kind="choice"]').first());
  await reader.open(address, other);
  await press(question, "Check");

  await isIn(other.locator('[data-kind="number"]').first(), "right");
  assert.equal(Object.keys(await stored(page)).length, 2);
});

test("reset asks first, and removes only the predictions that it can read", async () => {
  const { reader, page, question } = await openQuestion("choice");
  await press(question, "Skip");
  await reader.open(REVIEW, page);
  const kept = { [`${PREFIX}a`]: '{"version":2}', [`${PREFIX}b`]: "{", "another-site": "1" };
  await reloadWith(page, kept);
  const review = page.locator(".widget.is-live");

  await press(review, "Reset");
  await press(review, "Keep them");
  await shows(review, /Skipped 1/);
  await press(review, "Reset");
  await press(review, "Forget them");
  await shows(review, /Skipped 0.*Left untouched: 2/);
  assert.deepEqual(await stored(page), kept);
});
