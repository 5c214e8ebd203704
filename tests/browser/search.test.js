// The search: explanations first, and nothing given away.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { shows } from "./support/actions.js";
import { newReader, PAGES, ROOT } from "./support/book.js";

/** @param {string} query */
async function searchFor(query) {
  const page = await (await newReader()).open("index.html");
  await page.locator("#mdbook-search-toggle").click();
  await page.locator("#mdbook-searchbar").pressSequentially(query);
  await page.locator("#mdbook-searchresults-header", { hasText: `'${query}'` }).waitFor();
  return { page, results: page.locator("#mdbook-searchresults li") };
}

/**
 * The address of the first result for each query, as the search box gives it.
 * @param {import("playwright-core").Page} page
 * @param {string[]} queries
 */
function firstResults(page, queries) {
  return page.locator("#mdbook-searchbar").evaluate((/** @type {HTMLInputElement} */ box, all) => {
    // Browsers limit how often the address may change.
    history.replaceState = () => {};
    const first = (/** @type {string} */ query) => {
      box.value = query;
      box.dispatchEvent(new KeyboardEvent("keyup"));
      const link = document.querySelector("#mdbook-searchresults a")?.getAttribute("href");
      return [query, link?.replace(/\?[^#]*/, "")];
    };
    return Object.fromEntries(all.map(first));
  }, queries);
}

test("every term of the glossary finds its own entry first", async () => {
  const { page, results } = await searchFor("usize");
  await shows(results.first(), /Glossary » usize A whole number/);

  const entries = await page.evaluate(
    (html) => {
      const glossary = new DOMParser().parseFromString(html, "text/html");
      return [...glossary.querySelectorAll("main h2")].map((heading) => [
        heading.textContent ?? "",
        `appendix/glossary.html#${heading.id}`,
      ]);
    },
    PAGES.get("appendix/glossary.html") ?? "",
  );
  assert.ok(entries.length > 50);
  const expected = Object.fromEntries(entries);
  assert.deepEqual(await firstResults(page, Object.keys(expected)), expected);
});

test("so does a term in another form, a sign, a lesson's own term and an exercise's name", async () => {
  const expected = {
    CLOSURES: "appendix/glossary.html#closure",
    println: "appendix/glossary.html#println",
    "unwrap()": "appendix/glossary.html#unwrap",
    "&mut": "appendix/glossary.html#mut",
    "?": "appendix/glossary.html#question-mark",
    cast: "appendix/glossary.html#as",
    None: "00-rust/option.html#a-value-that-may-be-missing",
    while: "00-rust/loops.html#three-loops",
    for: "00-rust/loops.html#three-loops",
    bool: "00-rust/functions.html#functions",
    any: "03-queen-by-queen/any.html#a-loop-with-a-name",
    filter: "03-queen-by-queen/filter.html#keeping-some-of-the-items",
    HashSet: "06-comparing/sets.html#two-ways-to-hold-a-set",
    ownership: "appendix/glossary.html#ownership",
    Square: "appendix/types.html#square",
    blocker: "07-piece-moves/sliding.html#pieces-that-slide",
    backtracking: "08-eight-queens/backtracking.html#giving-up-early",
    two_queens: "05-queen-position/diagonals.html#exercise-two_queens",
  };
  const { page } = await searchFor("ray");
  assert.deepEqual(await firstResults(page, Object.keys(expected)), expected);
});

test("a lesson is found by its words, but no preview quotes one, or speaks of an exercise's answer", async () => {
  const { page, results } = await searchFor("diagonal");
  await shows(
    results.filter({ hasText: "A number for each diagonal" }).first(),
    /On this page: \d questions/,
  );

  /** @type {[address: string, preview: string][]} */
  const previews = await page.evaluate(() => {
    /** @type {Section[]} */
    const sections = Reflect.get(window, "search").index;
    return sections.map(({ address, preview }) => [address, preview]);
  });
  assert.deepEqual(
    previews.filter(([, text]) => text.trim() === ""),
    [],
  );
  const ownWords = /^(On this page: |The exercise “|A lesson in chapter \d|A page (for|about) )/;
  const quotations = previews.filter(([, text]) => !ownWords.test(text));
  assert.ok(quotations.length > 50);
  const exercises = readdirSync(path.join(ROOT, "exercises/key")).filter((name) =>
    name.includes("_"),
  );
  for (const [address, text] of quotations) {
    assert.match(address, /^appendix\//);
    assert.deepEqual(
      exercises.filter((name) => text.includes(name)),
      [],
      address,
    );
  }
});
