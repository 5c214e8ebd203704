// Pages that `cargo course replay` writes, opened from their files, and the replays in the book.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axeCore from "axe-core";
import { counts, isInView, press, shows } from "./support/actions.js";
import { newReader, openWidget, ROOT } from "./support/book.js";

/** @typedef {import("playwright-core").Locator} Locator */

const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

// A copy of the course, so that nobody's own answers are read or replaced.
const COPY = path.join(ROOT, "target/replay-course");
mkdirSync(COPY, { recursive: true });
for (const part of ["Cargo.toml", "Cargo.lock", "book/src", "crates", "exercises", "tests"]) {
  rmSync(path.join(COPY, part), { recursive: true, force: true });
  const filter = (/** @type {string} */ file) => !file.endsWith("node_modules");
  cpSync(path.join(ROOT, part), path.join(COPY, part), {
    recursive: true,
    preserveTimestamps: true,
    filter,
  });
}

/**
 * Writes a file into the copy, and opens a replay.
 * @param {string} file
 * @param {string} source
 * @param {string[]} words what follows `cargo course replay`
 * @param {Parameters<typeof newReader>[0]} options
 */
async function replay(file, source, words = [file], options = {}) {
  writeFileSync(path.join(COPY, file), source);
  const target = process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target");
  const manifest = path.join(ROOT, "Cargo.toml");
  const tool = ["run", "--quiet", "--manifest-path", manifest, "--target-dir", target];
  const written = execFileSync(
    "cargo",
    [...tool, "--bin", "course", "--", "replay", ...words, "--no-open", "--time-limit=1800"],
    {
      cwd: COPY,
      env: {
        ...process.env,
        CARGO_TARGET_DIR: path.join(COPY, "target"),
        // So the libraries are not compiled again.
        CARGO_BUILD_BUILD_DIR: target,
      },
      encoding: "utf8",
    },
  );
  // Anything that the page asks for besides itself fails the test.
  const base = pathToFileURL(written.trim()).href;
  const page = await (await newReader({ ...options, base })).open(base);
  return { page, main: page.locator("main") };
}

/**
 * Replays an answer to `walk_south_west`, from [1,4] with a rival on [4,1].
 * @param {string} body
 */
function replayWalk(body) {
  const signature = "pub fn sees_south_west(board: &Board, mut row: usize, mut col: usize) -> bool";
  return replay(
    "exercises/03-queen-by-queen/walk_south_west/exercise.rs",
    `use queens_board::*;\n${signature} {\n${body}\n}\n`,
    ["walk_south_west", "1,4", "4,1"],
  );
}

/**
 * Steps with the arrow key until the page says this.
 * @param {Locator} main
 * @param {RegExp} words
 */
async function stepTo(main, words, key = "ArrowRight") {
  for (let step = 0; step < 80; step++) {
    if (words.test(await main.locator(".narration").innerText())) return;
    await main.page().keyboard.press(key);
  }
  assert.fail(`no step says ${words}`);
}

/** @type {(grid: Locator, size: number[], row: number, col: number) => Promise<void>} */
async function clickCell(grid, [rows, cols], row, col) {
  const box = (await grid.locator(".light-squares").boundingBox()) ?? assert.fail("no grid");
  const [x, y] = [
    box.x + ((col + 0.5) * box.width) / cols,
    box.y + ((row + 0.5) * box.height) / rows,
  ];
  await grid.page().mouse.click(x, y);
}

test("a wrong answer plays both ways, keeps markup as text, and ends with the miss", async () => {
  const { page, main } = await replayWalk(`while row + 1 < SIZE && col > 1 {
    (row, col) = (row + 1, col - 1);
    let tag = "</script><img src=x>"; println!("{tag}{row}");
    if board[row][col] { return true; }
  }
  false`);
  await stepTo(main, /looks at \[3,2\]/);
  await page.getByLabel("Speed").focus();
  await stepTo(main, /Line 6 looks at \[2,3\], which is empty/, "ArrowLeft");
  await shows(main.locator("[aria-current]"), /^6 if board\[row\]\[col\]/);
  await shows(
    main.locator(".calls"),
    /row = 0, col = 3\).* row 1 col 2 tag "<\/script><img src=x>"/,
  );
  assert.equal(await main.locator(".output").textContent(), "</script><img src=x>1\n");
  assert.equal(await main.locator("img").count(), 0);
  assert.equal(await main.locator(".ending").isVisible(), false);

  await press(main, "To the end");
  await shows(main.locator(".ending"), /misses the queen on \[4,1\]/);
  await shows(main.locator(".call"), /→ false/);
  assert.deepEqual(await counts(main), ["2"]);

  await page.evaluate(axeCore.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => (await axe.run()).violations);
    assert.deepEqual(
      found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});

test("an endless loop that prints ends with its cycle", async () => {
  const { main } = await replayWalk(
    `loop { col = (col + 1) % 2; println!("{:99}", board[row][col]); }`,
  );
  await press(main, "To the end");
  await shows(main.locator(".ending"), /cycle/);
});

test("calls show their arguments and results, and can be stepped over and out of", async () => {
  const { main } = await replay(
    "calls.rs",
    `fn factorial(n: u32) -> u32 {
\tif n == 0 { return 1; }
\tn * factorial(n - 1)
}
struct Player { name: String, score: u32 }
fn main() {
\tlet name = String::from("女王");
\tlet mut player = Player { name, score: 0 };
\tplayer.score = factorial(3);
\tprintln!("{} {}", player.name, player.score);
}`,
  );
  const calls = main.locator(".calls");
  await stepTo(main, /factorial\(n = 1\) starts/);
  await shows(calls, /^factorial\(n = 1\).*factorial\(n = 2\).*factorial\(n = 3\).*main\(\)/);
  await shows(calls, /name moved player Player \{ name: "女王", score: 0 \}/);
  await press(main, "Step out");
  await shows(calls, /^factorial\(n = 2\).*Last call: factorial\(n = 1\) → 1/);

  await press(main, "To the start");
  await main.locator(".code-line").nth(8).click();
  await press(main, "Step over");
  await shows(calls, /^main\(\).*score: 6/);
  assert.deepEqual(await calls.locator("mark").allInnerTexts(), ["player", "6"]);
});

test("grids of every shape fit a phone, with frames, jumps, and the index that leaves", async () => {
  const source = `struct Flat { width: usize, cells: Vec<u8> }
fn main() {
    { let mut month = [[None; 7]; 6]; month[5][6] = Some(31); }
    { let mut flat = Flat { width: 19, cells: vec![0; 361] }; flat.cells[360] = 1; }
    queens_board::frame("<b>wide</b>", &vec![vec!['x'; 30]; 2]);
    let mut big = vec![vec![false; 100]; 100];
    for n in 0..=100 { big[50][n] = true; }
}`;
  const { page, main } = await replay("grids.rs", source, undefined, SMALL_PHONE);
  /** @param {RegExp} caption */
  async function assertFits(caption) {
    await shows(main.locator("figcaption"), caption);
    const box = (await main.locator(".light-squares").boundingBox()) ?? assert.fail("no grid");
    assert.ok(box.x >= 0 && box.x + box.width <= 375 && box.width > 120, `${caption}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  }
  await stepTo(main, /writes Some\(31\) to month\[5\]\[6\]/);
  await assertFits(/month 6 × 7/);
  assert.deepEqual(await main.locator(".label").allTextContents(), ["31"]);
  await stepTo(main, /writes 1 to flat.cells\[360\]/);
  await assertFits(/flat.cells 19 × 19/);
  assert.equal(await main.locator(".focus").count(), 1);

  await main.getByLabel("Go to a stop").selectOption("<b>wide</b>");
  await assertFits(/^<b>wide<\/b> 2 × 30$/);
  await stepTo(main, /big\[50\]\[0\]/);
  await assertFits(/big 100 × 100/);

  await page.setViewportSize({ width: 1400, height: 900 });
  await clickCell(main, [100, 100], 50, 77);
  await shows(main.locator(".narration"), /writes true to big\[50\]\[77\]/);
  await press(main, "To the end");
  await shows(main.locator(".is-fault"), /^7 /);
  await stepTo(main, /leaves the grid, at big\[50\]\[100\]/, "ArrowLeft");
  assert.equal(await main.locator(".outside").count(), 1);
});

test("a recursive answer shows its calls and its list of squares, on one small screen", async () => {
  const { main } = await replay(
    "exercises/08-eight-queens/complete_the_board/exercise.rs",
    readFileSync(path.join(ROOT, "exercises/key/complete_the_board/solution.rs"), "utf8"),
    ["complete_the_board", "2,5", "7,2"],
    SMALL_PHONE,
  );
  for (let depth = 0; depth < 3; depth++) {
    await main.locator(".code-line", { hasText: "let row = queens.len()" }).click();
    await press(main, "Step over");
  }
  await shows(main.locator(".calls"), /^fill\(.*fill\(.*complete\(/);
  await main.getByRole("img", { name: /^queens, \d squares?\.$/ }).waitFor();
  await main.page().evaluate(() => window.scrollTo(0, 0));
  for (const part of [".grids", ".code", ".calls", ".player"]) await isInView(main.locator(part));
});

test("collections, a change through `iter_mut`, and the heat map are shown", async () => {
  const { main } = await replay(
    "collections.rs",
    `use std::collections::{HashSet, VecDeque};
fn main() {
    let mut grid = [[1; 3]; 2];
    for cell in grid[1].iter_mut() { *cell += grid_size(); }
    let mut queue = VecDeque::from([7, 8]);
    let mut seen = HashSet::new();
    seen.insert(queue.pop_front());
    println!("{} {}", grid[0][2], seen.len());
}
fn grid_size() -> u32 { 6 }`,
  );
  await stepTo(main, /reads grid\[0\]\[2\]/);
  await shows(
    main.locator(".calls"),
    /grid \[\[1, 1, 1\], \[7, 7, 7\]\] queue \[8\] seen \{Some\(7\)\}/,
  );
  const warm = main.locator('.board [fill^="#"]');
  assert.notEqual(await warm.count(), 0);
  await main.getByRole("switch").uncheck();
  assert.equal(await warm.count(), 0);
});

for (const address of ["11-any-grid/buffers.html", "11-any-grid/routes.html"]) {
  test(`${address}: a film plays its maps, in sight of its controls`, async () => {
    const { widget } = await openWidget("replay", { address, ...SMALL_PHONE });
    const first = await widget.locator(".board").innerHTML();
    await press(widget, "Step forward");
    assert.notEqual(await widget.locator(".board").innerHTML(), first);
    await widget.evaluate((at) => at.scrollIntoView());
    for (const part of [".board", ".player"]) await isInView(widget.locator(part));
  });
}

test("the book embeds a replay, whose arrow keys do not turn the page", async () => {
  const address = "03-queen-by-queen/finding-a-bug.html";
  const page = await (await newReader(SMALL_PHONE)).open(address);
  await press(page.locator(".question").first(), "Skip");
  const widget = page.locator('.widget.is-live[data-widget="replay"]');
  await widget.locator(".code-line").nth(5).click();
  await stepTo(widget, /looks at \[3,2\]/);
  await shows(widget.locator(".calls"), /row 2 col 1/);
  assert.ok(page.url().endsWith(address));
});
