// Draws a grid of any size, with the same measures and shapes as the `grid-picture` crate.
/* exported drawScene, heatKey */
"use strict";

/**
 * Everything on a board at one moment.
 * @typedef {object} Scene
 * @property {[rows: number, cols: number]} [size] if it is not a chessboard's
 * @property {boolean} [isPlain] ruled, and not chequered
 * @property {"numbers" | "indexes" | "algebraic"} [axes]
 * @property {Square[]} [queens]
 * @property {Map<Square, string>} [pieces] in place of queens, by letter: a capital for White, lower case for Black
 * @property {Map<Square, string>} [labels]
 * @property {Map<Square, number>} [heat] how often each square has been examined
 * @property {Map<Square, string>} [fills] colours
 * @property {Square[]} [changed] green outlines
 * @property {[row: number, col: number]} [outside] a cross beyond the edge
 * @property {Square[]} [reach] dots
 * @property {Square[]} [focus] frames
 * @property {Square[]} [danger] rings
 * @property {Square[]} [crosses]
 * @property {[Square, Square][]} [attacks] solid red lines
 * @property {[Square, Square][]} [paths] dashed blue lines
 */

const CELL = 40;
const MARGIN = 22;
/** For one visit, two, and so on. Every warm square also carries its number. */
const HEAT = ["#e0eefa", "#bddbf3", "#99c5ea", "#78afe0", "#5a99d4"];
const PIECE_BASE = "M-10 10.5H10V14H-10Z";
/** @type {Record<string, string>} */
const PIECES = {
  K: "M-8 8L-12-2Q-8-8-1.5-4V-9H-5V-12H-1.5V-15.5H1.5V-12H5V-9H1.5V-4Q8-8 12-2L8 8Z",
  Q: "M-10 8L-14-8L-7-1L-5-12L0-3L5-12L7-1L14-8L10 8Z",
  R: "M-8 8L-6-4L-9-6V-13H-5V-10H-2V-13H2V-10H5V-13H9V-6L6-4L8 8Z",
  B: "M-6 8L-4 3Q-12-4 0-12L2-10L-1-4L1-3L4-8Q9-2 4 3L6 8ZM0-12a2 2 0 1 1 .1 0Z",
  N: "M-8 8Q-7 2-1-2L-4-3L-9 0L-12-4L-5-11L-4-15L-1-12Q11-10 9 8Z",
  P: "M-7 8Q-3 4-2.5 0H-5V-2.5H-3A5 5 0 1 1 3-2.5H5V0H2.5Q3 4 7 8Z",
  A: "M-8 8Q-7 3-1 0L-4-1L-9 2L-12-2L-5-8L-8-16L-3-12L0-17L3-12L8-16L5-7Q10-2 9 8Z",
};

/** @param {Scene} scene */
function drawScene(scene) {
  const { queens = [], heat = new Map(), size: [rows, cols] = [SIZE, SIZE] } = scene;
  const pieces = scene.pieces ?? new Map(queens.map((queen) => [queen, "Q"]));
  const labels = scene.labels ?? new Map([...heat].map(([square, n]) => [square, String(n)]));
  // A large grid is shown smaller, so what stands round it is drawn larger.
  const scale = Math.max(1, rows / 10, cols / 10);
  const middle = (row = 0, col = 0) => [col, row].map((index) => MARGIN + (index + 0.5) * CELL);
  const middleOf = (square = 0) => middle(Math.floor(square / cols), square % cols);
  /** @type {(squares: Square[] | undefined, shape: () => SVGElement) => SVGElement[]} */
  const marks = (squares = [], shape) =>
    squares.map((square) => drawnAt(middleOf(square), shape()));
  /** @type {(pairs: Square[][] | undefined, kind: string) => SVGElement[]} */
  const strokes = (pairs = [], kind) =>
    pairs.map((ends) => svgElement("path", { class: kind, d: `M${ends.map(middleOf).join("L")}` }));
  /**
   * All the tiles of one kind are one path, which keeps 100 by 100 quick.
   * @type {(squares: Square[], side: number, look: Attributes) => SVGElement}
   */
  const tiles = (squares, side, look) => {
    const corners = squares.map((square) => middleOf(square).map((place) => place - side / 2));
    const d = corners.map((corner) => `M${corner}h${side}v${side}h-${side}z`).join("");
    return svgElement("path", { ...look, d });
  };
  /** @type {(colours: Iterable<[Square, string]>, side: number) => SVGElement[]} */
  const paint = (colours, side) => {
    const groups = new Map([...colours].map(([, fill]) => [fill, /** @type {Square[]} */ ([])]));
    for (const [square, fill] of colours) groups.get(fill)?.push(square);
    return [...groups].map(([fill, squares]) => tiles(squares, side, { fill }));
  };
  const isDark = (square = 0) => (Math.floor(square / cols) + (square % cols)) % 2 === 1;
  const warmth = new Map([...heat].map(([at, n]) => [at, HEAT[Math.min(n, HEAT.length) - 1]]));
  const [width, height, margin] = [cols * CELL, rows * CELL, MARGIN * scale];
  const box = [MARGIN - margin, MARGIN - margin, margin + width + 2, margin + height + 2];
  const longest = [...labels.values()].reduce((most, text) => Math.max(most, text.length), 0);
  const style = `--scale: ${scale}; --label: ${Math.min(15 * scale + 2, 28, 52 / longest)}px`;
  const frame = () => svgElement("path", { class: "focus", d: "M-18-18h36v36h-36z" });
  const cross = () => svgElement("path", { class: "cross", d: "M-6-6L6 6M6-6L-6 6" });
  const ring = (kind = "danger", r = 18) => svgElement("circle", { class: kind, r });
  const enlarged = { transform: `scale(${scale})` };
  const outside = svgElement("g", { class: "outside", ...enlarged }, ring(), cross());

  return svgElement(
    "svg",
    {
      viewBox: box.join(" "),
      class: scene.isPlain ? "is-plain" : "",
      style,
      "aria-hidden": "true",
    },
    svgElement("rect", { class: "light-squares", x: MARGIN, y: MARGIN, width, height }),
    tiles([...Array(rows * cols).keys()].filter(isDark), CELL, { class: "dark-squares" }),
    ...drawAxes(scene.axes ?? "numbers", [rows, cols], scale),
    ...paint(warmth, 36),
    ...marks(scene.focus, frame),
    ...paint(scene.fills ?? [], heat.size + (scene.focus?.length ?? 0) > 0 ? 28 : 38),
    tiles(scene.changed ?? [], 36, { class: "changed" }),
    ...marks(scale > 3 ? scene.focus : [], () => svgElement("g", enlarged, ring("finder", 12))),
    ...marks(scene.danger, ring),
    ...marks(scene.reach, () => ring("reach", 6)),
    ...marks(scene.crosses, cross),
    ...strokes(scene.paths, "path"),
    ...strokes(scene.attacks, "attack"),
    ...[...pieces].map(([square, letter]) => drawnAt(middleOf(square), drawPiece(letter))),
    ...[...labels].map(([at, text]) => drawnAt(middleOf(at), drawLabel(text, pieces.has(at)))),
    scene.outside ? drawnAt(middle(...scene.outside), outside) : "",
  );
}

/** @param {string} meaning */
function heatKey(meaning) {
  const swatches = HEAT.map((colour, below) => {
    const count = `${below + 1}${below + 1 === HEAT.length ? "+" : ""}`;
    return element("span", { class: "swatch", style: `background: ${colour}` }, count);
  });
  return element("p", { class: "aside" }, `${meaning} `, ...swatches);
}

/** @type {(axes: NonNullable<Scene["axes"]>, size: number[], scale: number) => SVGElement[]} */
function drawAxes(axes, size, scale) {
  const every = scale <= 1.2 ? 1 : 5 * Math.ceil(scale / 5);
  return size.flatMap((length, axis) =>
    [...Array(length).keys()].flatMap((index) => {
      const algebraic = axis === 0 ? length - index : "abcdefgh"[index];
      const label = { numbers: index + 1, indexes: index, algebraic }[axes];
      const place = [MARGIN - 11.5 * scale, MARGIN + (index + 0.5) * CELL];
      const text = svgElement("text", { class: "axis", dy: "0.35em" }, `${label}`);
      return index % every === 0 ? [drawnAt(axis === 0 ? place : place.reverse(), text)] : [];
    }),
  );
}

/** @param {string} letter */
function drawPiece(letter) {
  const capital = letter.toUpperCase();
  const side = letter === capital ? "white" : "black";
  if (!PIECES[capital]) return drawLabel(letter, false);
  return svgElement("path", { class: `piece ${side}`, d: PIECES[capital] + PIECE_BASE });
}

/** @type {(text: string, besidePiece: boolean) => SVGElement} */
function drawLabel(text, besidePiece) {
  if (!besidePiece) return svgElement("text", { class: "label", dy: "0.35em" }, text);
  const width = Math.max(17, 9 * text.length + 6);
  return svgElement(
    "g",
    { class: "badge" },
    svgElement("rect", { x: 19.5 - width, y: 2.5, width, height: 17, rx: 8.5 }),
    svgElement("text", { x: 19.5 - width / 2, y: 15.5 }, text),
  );
}

/** @type {(place: number[], shape: SVGElement) => SVGElement} */
const drawnAt = (place, shape) => svgElement("g", { transform: `translate(${place})` }, shape);
