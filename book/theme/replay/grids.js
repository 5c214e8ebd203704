// Finding the grids among a run's values.
/* exported findGrids, gridsInView, cellAt */
"use strict";

/**
 * @typedef {object} Grid
 * @property {string} name
 * @property {Value} value
 * @property {number} rows
 * @property {number} cols
 * @property {(row: number, col: number) => Value | undefined} cell
 * @property {(path: number[]) => number[]} locate the row and column of a path inside `value`
 * @property {boolean} [isChess]
 * @property {number[][]} [listed] the cells, if it is a list of them
 * @property {Variable} [owner]
 * @property {number[]} path from the owner to `value`
 */

const WIDTH_FIELD = /^(width|w|(n|num)?_?col(umn)?s|size|side|n|stride)$/;
const MOST_CELLS = 300 * 300;

/**
 * @param {Value | undefined} value
 * @param {string} name
 * @param {number[]} path
 * @param {boolean} isFrame a frame draws any list, if only as one row
 * @returns {Grid[]}
 */
function findGrids(value, name, path = [], isFrame = false) {
  if (!value || typeof value === "string" || value.items.length === 0) return [];
  const { kind, fields, items } = value;
  const isList = (/** @type {Value} */ item) => Object(item).kind === "list";
  /** @type {(rows: Value[][]) => Grid[]} */
  const ofRows = (rows) => {
    const cols = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const [isChess, cell] = [kind === "board", (row = 0, col = 0) => rows[row]?.[col]];
    const grid = { name, value, path, rows: rows.length, cols, cell, isChess };
    const locate = (/** @type {number[]} */ at) => at.slice(0, 2);
    return cols > 0 && rows.length * cols <= MOST_CELLS ? [{ ...grid, locate }] : [];
  };
  /** @type {(list: Value, cols: number) => Omit<Grid, "name" | "path">} */
  const ofFlat = (list, cols) => ({
    value: list,
    rows: itemsOf(list).length / cols,
    cols,
    cell: (row, col) => itemsOf(list)[row * cols + col],
    locate: (at) => (at.length > 0 ? [Math.floor(at[0] / cols), at[0] % cols] : []),
  });

  if (kind === "board" || (kind === "list" && items.every(isList) && !isList(itemsOf(items[0])[0])))
    return ofRows(items.map(itemsOf));
  if (kind === "list" && items.every((item) => typeof item === "string" && item[0] === '"')) {
    const lines = items.map((item) => [...`${item}`.slice(1, -1).replace(/\\(["\\])/g, "$1")]);
    const isBlock = lines.length > 1 && lines.every((line) => line.length === lines[0].length);
    if (isBlock || isFrame) return ofRows(lines);
  }
  if (["list", "set"].includes(kind) && items.every(isCellIndex)) {
    const listed = items.map((item) => itemsOf(item).map(Number));
    const extent = (axis = 0) => listed.reduce((most, at) => Math.max(most, at[axis] + 1), SIZE);
    const [rows, cols, isChess] = [extent(0), extent(1), Object(items[0]).kind === "square"];
    const locate = (/** @type {number[]} */ at) => listed[at[0]] ?? [];
    return [{ name, value, path, rows, cols, listed, isChess, locate, cell: () => "" }];
  }
  if (isFrame && kind === "list") return [{ name, path, ...ofFlat(value, items.length) }];

  const width = Number(items[fields?.findIndex((field) => WIDTH_FIELD.test(field)) ?? -1]);
  return (fields ? items : items.slice(0, 4)).flatMap((item, index) => {
    const [part, inner] = [name + (fields ? `.${fields[index]}` : `[${index}]`), [...path, index]];
    const { length } = itemsOf(item);
    const isFlat = isList(item) && length > 0 && length % width === 0 && width > 0;
    const found = findGrids(item, kind === "tuple" && value.name ? name : part, inner);
    return isFlat && found.length === 0
      ? [{ name: part, path: inner, ...ofFlat(item, width) }]
      : found;
  });
}

/** Is it a `Square`, or a pair of numbers that could be a row and a column? */
function isCellIndex(/** @type {Value} */ value) {
  const { kind, name, items } = Object(value);
  const isIndex = (/** @type {Value} */ item) => typeof item === "string" && /^1?\d?\d$/.test(item);
  return (
    kind === "square" || (kind === "tuple" && !name && items.length === 2 && items.every(isIndex))
  );
}

/** The six grids that were used last, oldest first, so that they keep their places. */
function gridsInView(/** @type {Now} */ now) {
  const variables = callsInView(now).flatMap((call) => [...call.variables]);
  const owners = new Set(variables.flatMap((variable) => resolve(now, variable).owner ?? []));
  const grids = [...owners]
    .filter(({ state }) => state === "current")
    .sort((a, b) => b.usedAt - a.usedAt)
    .flatMap((owner) => findGrids(owner.value, owner.name).map((grid) => ({ ...grid, owner })))
    .slice(0, 6)
    .sort((a, b) => a.owner.id - b.owner.id);
  // A list of cells most likely belongs to the grid beside it.
  const { rows = 0, cols = 0 } = grids.find(({ listed }) => !listed) ?? {};
  const fits = (/** @type {Grid} */ grid) =>
    !grid.isChess && grid.listed?.every(([row, col]) => row < rows && col < cols);
  return grids.map((grid) => (fits(grid) ? { ...grid, rows, cols } : grid));
}

/** @type {(grid: Grid, part?: Part) => number[]} the row, and maybe the column, that it names */
function cellAt({ owner, path, locate }, part) {
  const isInside = part?.var === owner?.id && path.every((index, n) => part?.path?.[n] === index);
  return part && isInside ? locate(part.path?.slice(path.length) ?? []) : [];
}
