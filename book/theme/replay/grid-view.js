// Drawing one of a run's grids.
/* exported gridView */
"use strict";

/** The two long numbers are `usize::MAX` and `u32::MAX`, which often stand for "not reached". */
const BLANK_CELL = /^(false|None|[. ]|Empty|Dead|18446744073709551615|4294967295)?$/;
const SOLID_CELL = /^(true|#|Alive|Wall|Black)$/;

/**
 * @param {Grid} grid
 * @param {{ old?: Value, touch?: Step["touch"], hasHeat?: boolean, marks?: Scene,
 *   onPick?: (row: number, col: number) => void }} options
 */
function gridView(grid, { old, touch, hasHeat = false, marks, onPick }) {
  const { name, rows, cols, listed, isChess } = grid;
  const scene = gridScene(grid, hasHeat);
  const [was] = old === undefined || old === grid.value ? [] : findGrids(old, name, [], true);
  const olds = was && cellTexts(was);
  if (olds?.length === rows * cols)
    scene.changed = cellTexts(grid).flatMap((text, square) =>
      text === olds[square] ? [] : square,
    );

  const [row, col] = cellAt(grid, touch);
  /** A negative index, cast to `usize`, is huge. */
  const near = (index = 0, length = 0) => (index > 2 ** 53 ? -1 : Math.min(index, length));
  if (touch?.how === "outside" && row !== undefined)
    scene.outside = [near(row, rows), near(col ?? (cols - 1) / 2, cols)];
  else if (col !== undefined) scene.focus = [row * cols + col];

  const board = stillBoard();
  const about = listed ? plural(listed.length, isChess ? "square" : "pair") : `${rows} × ${cols}`;
  board.show({ ...scene, ...marks }, `${name}, ${about}.`);
  board.root.addEventListener("click", ({ clientX, clientY }) => {
    const ground = board.root.querySelector(".light-squares")?.getBoundingClientRect();
    const index = (offset = 0) => Math.floor((offset * cols) / (ground?.width ?? 1));
    if (ground) onPick?.(index(clientY - ground.top), index(clientX - ground.left));
  });
  const caption = element("figcaption", {}, element("code", {}, name), ` ${about}`);
  return element("figure", {}, caption, board.root);
}

/** In row-major order, with no `Some` or quotes. A short row's missing cells have no text. */
function cellTexts(/** @type {Grid} */ { rows, cols, cell }) {
  return Array.from({ length: rows * cols }, (_, square) => {
    const value = cell(Math.floor(square / cols), square % cols);
    if (value === undefined) return undefined;
    const text = value === null ? "?" : valueText(value).replace(/^Some\((.*)\)$/, "$1");
    return text.replace(/^(['"])(.*)\1$/, "$2");
  });
}

/** @type {(grid: Grid, hasHeat: boolean) => Scene} */
function gridScene(grid, hasHeat) {
  const { rows, cols, listed, isChess, owner } = grid;
  const [heat, labels, fills] = [new Map(), new Map(), new Map()];
  const queens = isChess && !listed ? /** @type {Square[]} */ ([]) : undefined;
  for (const { path, count } of (hasHeat && owner?.heat.values()) || []) {
    const [row, col] = cellAt(grid, { var: owner?.id ?? 0, path });
    if (col !== undefined) heat.set(row * cols + col, (heat.get(row * cols + col) ?? 0) + count);
  }

  const texts = cellTexts(grid);
  const numbers = texts.map((text = "") => (BLANK_CELL.test(text) ? 0 : Number(text) || 0));
  const most = numbers.reduce((a, b) => Math.max(a, b), 1);
  const hasRoom = Math.max(rows, cols) <= 32;
  texts.forEach((text, square) => {
    if (text === undefined) return fills.set(square, "var(--card)");
    if (BLANK_CELL.test(text)) return;
    if (queens) return queens.push(square);
    if (SOLID_CELL.test(text)) return fills.set(square, "var(--ink)");
    if (hasRoom) labels.set(square, text.replace(/^(.{6})..+/u, "$1…"));
    const showsHeat = hasHeat && (hasRoom || heat.has(square));
    if (text !== "0" && !showsHeat) fills.set(square, cellColour(text, most));
  });
  const isOrdered = Object(grid.value).kind === "list";
  listed?.forEach(([row, col], index) => {
    fills.set(row * cols + col, cellColour(isOrdered ? `${index}` : "0", listed.length));
    if (hasRoom && isOrdered) labels.set(row * cols + col, `${index + 1}`);
  });
  if (queens) heat.forEach((count, square) => labels.set(square, `${count}`));
  const axes = isChess ? "numbers" : "indexes";
  return { size: [rows, cols], isPlain: !isChess, axes, heat, labels, fills, queens };
}

/** Numbers run from blue to pink. Any other text has a hue of its own. */
function cellColour(/** @type {string} */ text, /** @type {number} */ most) {
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const hue = +text >= 0 ? 180 + 5 * Math.round((32 * +text) / most) : (hash * 47) % 360;
  return `hsl(${hue} 70% 76%)`;
}
