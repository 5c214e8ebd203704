// Each widget, used as a reader would use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, counts, isInView, pick, press, setBoard, shows } from "./support/actions.js";
import { newReader, openWidget, PAGES, pageWith, SMALL_SCREENS } from "./support/book.js";

test("board: the verdict and the attack lines follow the queens", async () => {
  const { widget } = await openWidget("board");
  await setBoard(widget, "3,6 5,4 4,5");
  await shows(widget, /Two queens attack\..*\[3,6\] and \[4,5\] share a rising diagonal/);
  assert.equal(await widget.locator(".attack").count(), 2, "the middle queen shields the others");
  await pick(widget, "4,5 5,4");
  await shows(widget, /Board is safe\. 1 queen on/);
  assert.equal(await widget.locator(".attack").count(), 0);
});

test("board: each overlay labels the squares", async () => {
  const { widget } = await openWidget("board", { address: "05-queen-position/diagonals.html" });
  await setBoard(widget, "");
  const onRow3Col6 = { Indexes: "2,5", "Row + column": "9", "Row − column": "−3", Names: "f6" };
  for (const [name, label] of Object.entries(onRow3Col6)) {
    await widget.getByRole("radio", { name }).check();
    assert.equal(await widget.locator(".label").nth(21).textContent(), label);
    assert.ok((await cell(widget, "3,6").getAttribute("aria-label"))?.endsWith(label));
  }
});

test("board: an overlay says how its labels differ from the report's squares", async () => {
  const { widget } = await openWidget("board", { hash: "#board=3,6&show=indexes" });
  await shows(widget.locator(".report"), /count from 0.*from 1.*\[3,6\] is labelled 2,5/);
});

test("board: a page can hold back the overlays that it has not taught", async () => {
  const reader = await newReader();
  const page = await reader.open(pageWith(/data-overlays="(?![^"]*(sums|differences))/));
  const widget = page.locator(".is-live[data-overlays]").first();
  await shows(widget, /Attacked squares/);
  assert.equal(await widget.getByRole("radio", { name: /Row . column/ }).count(), 0);
});

test("board: the keyboard places queens, and does not turn the page or open the search", async () => {
  const { page, widget } = await openWidget("board");
  const address = page.url();
  await setBoard(widget, "");
  const keys =
    "Shift+Tab ArrowLeft ArrowRight Enter End PageDown ArrowRight ArrowUp Space s / Tab ArrowRight";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  for (const square of ["1,2", "7,8"]) {
    assert.match((await cell(widget, square).getAttribute("aria-label")) ?? "", /queen/);
  }
  await shows(page.locator(":focus"), /^Clear$/);
  assert.equal(page.url(), `${address}#board=1,2+7,8`);
});

test("board: it has the colours and the pieces of the book's pictures", async () => {
  const { page } = await openWidget("board");
  const pictures = [...PAGES.values()].join();
  const live = await page.evaluate(() => {
    const style = getComputedStyle(document.documentElement);
    return [
      ...[..."KQRBNP"].map((letter) => PIECES[letter] + PIECE_BASE),
      ...["--light-square", "--dark-square", "--ink"].map((name) => style.getPropertyValue(name)),
    ];
  });
  assert.equal(new Set(live).size, 9);
  for (const part of live) assert.ok(pictures.includes(`"${part}"`), part);
});

test("board: the pointer or the focus lights a square's lines", async () => {
  const { page, widget } = await openWidget("board", {
    address: "05-queen-position/diagonals.html",
  });
  const lit = widget.locator('[data-line]:not([data-line=""])');
  await cell(widget, "4,4").hover();
  assert.equal(await lit.count(), 28);
  assert.equal(await cell(widget, "7,1").getAttribute("data-line"), "rising diagonal");
  await page.mouse.move(0, 0);
  assert.equal(await lit.count(), 0);
  await cell(widget, "1,1").focus();
  assert.equal(await lit.count(), 22);
});

test("board: a negative label beside a queen fits its badge", async () => {
  const hash = "#board=1,8&show=differences";
  const { widget } = await openWidget("board", {
    address: "05-queen-position/diagonals.html",
    hash,
  });
  const [badge, label] = await widget
    .locator(".badge > *")
    .evaluateAll((/** @type {SVGGraphicsElement[]} */ parts) =>
      parts.map((it) => it.getBBox().width),
    );
  assert.ok(label + 2 < badge, `${label} in ${badge}`);
});

test("board: eight safe queens get more than one does", async () => {
  const { widget } = await openWidget("board", SMALL_SCREENS[0]);
  await setBoard(widget, "1,1 2,5 3,8 4,6 5,3 6,7 7,2");
  assert.equal(await widget.locator(".is-won").count(), 0);
  await pick(widget, "8,4");
  await isInView(widget.getByText("You have solved"));
});

for (const [design, total] of Object.entries({
  "queen-by-queen": 44,
  "line-by-line": 134,
  "queen-position": 1,
})) {
  test(`stepper: ${design} steps, scrubs and ends with the verdict`, async () => {
    const { widget } = await openWidget("stepper", { design });
    await setBoard(widget, "3,6 5,4");
    await shows(widget, / 0 Nothing examined yet.*No verdict yet/);
    await press(widget, "Step forward");
    assert.deepEqual(await counts(widget), ["1"]);

    await widget.getByRole("slider").press("End");
    await shows(widget, new RegExp(` ${total} .*Two queens attack`));
    const heat = await widget.locator(".label, .badge").allTextContents();
    const squaresPerLook = design === "queen-position" ? 2 : 1;
    assert.equal(
      heat.map(Number).reduce((sum, n) => sum + n),
      total * squaresPerLook,
    );

    await press(widget, "Step back");
    await shows(widget, new RegExp(` ${total - 1} .*No verdict yet`));
  });
}

test("stepper: it plays, pauses, and stops at the end", async () => {
  const { page, widget } = await openWidget("stepper", { design: "queen-by-queen" });
  await setBoard(widget, "3,6 5,4");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press(widget, "Play");
  await page.clock.runFor(1000);
  await press(widget, "Pause");
  await page.clock.runFor(1000);
  assert.deepEqual(await counts(widget), ["8"]);
  assert.equal(await widget.locator(".focus").count(), 1);

  await press(widget, "Play");
  await page.clock.runFor(10_000);
  await shows(widget, /Play .* 44 .*Two queens attack/);
});

test("stepper: nine queens need no comparison", async () => {
  const { widget } = await openWidget("stepper", { address: "05-queen-position/shortcut.html" });
  await setBoard(widget, "1,1 1,2 1,3 1,4 1,5 1,6 1,7 1,8 2,1");
  await shows(widget, /Pairs compared 0 More than eight queens.*Two queens attack/);
});

test("moves: any piece, from any square", async () => {
  const { widget } = await openWidget("moves");
  await pick(widget, "2,1");
  const fromA7 = {
    knight: "b5 c6 c8",
    "white pawn": "a8",
    "black pawn": "a5 a6",
    king: "a6 a8 b6 b7 b8",
  };
  for (const [name, squares] of Object.entries(fromA7)) {
    await widget.getByRole("radio", { name, exact: true }).check();
    assert.equal(await widget.locator(".square-names").innerText(), squares);
    assert.equal(await widget.locator(".reach").count(), squares.split(" ").length);
  }
});

test("moves: a blocker ends a slide, stops a pawn short, and is leapt", async () => {
  const { widget } = await openWidget("moves", { hash: "#moves=&piece=rook&on=a2" });
  await widget.getByRole("radio", { name: "places a blocker" }).check();
  await pick(widget, "5,1 3,1 7,2");
  assert.deepEqual(await widget.locator(".label").allTextContents(), ["x", "o", "x"]);
  const fromA2 = { rook: "a1 a3 a4 b2", "white pawn": "a3", knight: "b4 c1 c3" };
  for (const [name, squares] of Object.entries(fromA2)) {
    await widget.getByRole("radio", { name, exact: true }).check();
    assert.equal(await widget.locator(".square-names").innerText(), squares);
  }
  await pick(widget, "5,1 7,1");
  await shows(widget, /The piece is there/);
  assert.equal(await widget.locator(".label").count(), 2);
});

test("moves: no pawn stands behind its home rank, by a click, a change of piece or a link", async () => {
  const { widget } = await openWidget("moves", { hash: "#moves=&piece=white-pawn&on=e1" });
  await shows(widget, /never stands on rank 1.*white pawn on e2/);
  await pick(widget, "1,3 8,3");
  await shows(widget, /never stands on rank 1.*white pawn on c8 0/);
  await widget.getByRole("radio", { name: "black pawn" }).check();
  await shows(widget, /never stands on rank 8.*black pawn on c7/);
});

test("backtracking: playing pauses at a solution, unless the reader switches that off", async () => {
  const { page, widget } = await openWidget("backtracking");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await widget.getByRole("slider").fill("110");
  await press(widget, "Play");
  await page.clock.runFor(2000);
  await shows(widget, /visited 114 Solutions 1 .*A solution\..*Play/);

  await widget.getByRole("switch").uncheck();
  await widget.getByRole("slider").fill("110");
  await press(widget, "Play");
  await page.clock.runFor(1000);
  assert.deepEqual(await counts(widget), ["119", "1"]);
});

test("backtracking: a dead end, the first solution, and the whole search", async () => {
  const { widget } = await openWidget("backtracking");
  await widget.getByRole("slider").fill("5");
  await shows(widget, /Dead end: row 6/);
  await press(widget, "Step forward");
  await shows(widget, /Take back 1 queen, and place one on \[5,8\]/);
  await press(widget, "Next solution");
  await widget
    .getByRole("img", { name: "[1,1] [2,5] [3,8] [4,6] [5,3] [6,7] [7,2] [8,4]" })
    .waitFor();
  await press(widget, "To the end");
  assert.deepEqual(await counts(widget), ["2,057", "92"]);
});
