// The page's traces against the Rust crates' own, look for look.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { openWidget, ROOT } from "./support/book.js";

/** @typedef {{ queens: Square[], traces: Record<string, { safe: boolean, looks: Square[] }> }} Case */

/** @typedef {{ letter: string, from: Square, blockers: Square[], reach: Square[] }} MovesCase */

/** @type {{ pairs: Case[], seeded: Case[], moves: MovesCase[] }} */
const rust = JSON.parse(
  execFileSync("cargo", ["run", "--quiet", "--example", "traces"], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  }),
);

/** @param {Case[]} cases */
async function assertPageAgrees(cases) {
  const { page } = await openWidget("stepper");
  // As one string, because objects cross from the page slowly.
  const json = await page.evaluate(
    (boards) => {
      /** @param {Square[]} queens */
      const traces = (queens) =>
        Object.keys(DESIGNS).map((name) => {
          const { safe, looks } = traceDesign(name, queens, WIDGET_DATA.orders);
          return [name, { safe, looks: looks.flatMap((look) => look.squares) }];
        });
      return JSON.stringify(
        boards.map((queens) => ({ queens, traces: Object.fromEntries(traces(queens)) })),
      );
    },
    cases.map(({ queens }) => queens),
  );
  const onPage = JSON.parse(json);
  cases.forEach((expected, index) => assert.deepEqual(onPage[index], expected));
}

test("the page's traces equal the Rust traces on all 2,016 pairs", async () => {
  assert.equal(rust.pairs.length, 2016);
  await assertPageAgrees(rust.pairs);
});

test("the page's traces equal the Rust traces on seeded boards, from empty to full", async () => {
  const sizes = new Set(rust.seeded.map(({ queens }) => queens.length));
  assert.ok([0, 1, 3, 8, 9, 64].every((size) => sizes.has(size)));
  await assertPageAgrees(rust.seeded);
});

test("the page's moves equal the Rust moves, among seeded blockers", async () => {
  const { page } = await openWidget("moves");
  const onPage = await page.evaluate((json) => {
    const cases = /** @type {MovesCase[]} */ (JSON.parse(json));
    const reaches = cases.map(({ letter, from, blockers }) =>
      WIDGET_DATA.pieces
        .filter((piece) => piece.letter === letter)
        .flatMap((piece) => movesAmong(piece, from, blockers)),
    );
    return JSON.stringify(reaches);
  }, JSON.stringify(rust.moves));
  assert.equal(rust.moves.length, 8 * 48);
  assert.deepEqual(
    JSON.parse(onPage),
    rust.moves.map(({ reach }) => reach),
  );
});

test("the race's records are the best that any two queens do", async () => {
  const { page } = await openWidget("race");
  const attacks = rust.pairs.filter(({ traces }) => !traces["queen-by-queen"].safe);
  const [byQueens, byLines] = ["queen-by-queen", "line-by-line"].map((name) =>
    attacks.map(({ traces }) => traces[name].looks.length),
  );
  assert.deepEqual(await page.evaluate(() => WIDGET_DATA.records), {
    widestWin: Math.max(...byQueens.map((count, index) => count - byLines[index])),
    slowestAttack: {
      "queen-by-queen": Math.max(...byQueens),
      "line-by-line": Math.max(...byLines),
    },
  });
});
