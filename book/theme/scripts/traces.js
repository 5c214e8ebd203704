// What each design does on a board. The orders come from Rust; only the rules for stopping are here.
/* exported traceDesign, holding, attacksAmong, reachOf */
"use strict";

/**
 * @typedef {object} Look
 * @property {Square[]} squares the square examined, or the two queens compared
 * @property {Square} [from] where the walk began
 * @property {string | number} [walk] the direction of its ray, or the number of its line
 * @property {Stack} [stack] where the code takes it
 * @property {string} says what happened, in words
 * @property {[Square, Square]} [attack] the two queens that it finds on one line
 */

/**
 * @typedef {object} Trace
 * @property {Square[]} queens
 * @property {Look[]} looks
 * @property {boolean} safe
 * @property {[Square, Square]} [attack] the two queens that stopped it
 * @property {number} [answeredAt] the look that settled the answer, if it goes on looking
 */

/** @type {Record<string, (queens: Square[], orders: Orders) => Iterable<Look>>} */
const DESIGNS = {
  "queen-by-queen": (queens, orders) => queenLooks(queens, orders.scan, orders.rays),
  "shy-of-the-edge": (queens, orders) => queenLooks(queens, orders.scan, orders.shyRays),
  "line-by-line": (queens, orders) => lineLooks(queens, orders.lines),
  "lost-diagonals": (queens, orders) => lineLooks(queens, orders.lostLines),
  "queen-position": pairLooks,
  "every-pair": pairLooks,
};

/**
 * Every design stops at the first attack that it finds.
 * @type {(name: string, queens: Square[], orders: Orders) => Trace}
 */
function traceDesign(name, queens, orders) {
  /** @type {Look[]} */
  const looks = [];
  const isCrowded = queens.length > orders.longestCompared;
  if (name === "queen-position" && isCrowded) return { queens, looks, safe: false };
  for (const look of DESIGNS[name](queens, orders)) {
    looks.push(look);
    if (look.attack) return { queens, looks, safe: false, attack: look.attack };
  }
  return { queens, looks, safe: true };
}

/** @type {(queens: Square[], square: Square, which?: string) => string} */
const holding = (queens, square, which = "a") =>
  `${squareText(square)} ${queens.includes(square) ? `holds ${which} queen` : "is empty"}.`;

/** @type {(queens: Square[], scan: Square[], rays: Walk[][]) => Iterable<Look>} */
function* queenLooks(queens, scan, rays) {
  for (const from of scan) {
    yield { squares: [from], says: `Scanning for queens: ${holding(queens, from)}` };
    for (const { way, squares } of queens.includes(from) ? rays[from] : []) {
      for (const at of squares) {
        const says = `Looking ${way} from ${squareText(from)}: ${holding(queens, at, "another")}`;
        const look = { squares: [at], from, walk: way, says };
        yield queens.includes(at) ? { ...look, attack: [from, at] } : look;
      }
    }
  }
}

/** @type {(queens: Square[], lines: Walk[]) => Iterable<Look>} */
function* lineLooks(queens, lines) {
  for (const [walk, { way, squares }] of lines.entries()) {
    const [from, [first, second]] = [squares[0], squares.filter((at) => queens.includes(at))];
    for (const at of squares) {
      const sees = holding(queens, at, `this line's ${at === first ? "first" : "second"}`);
      const says = `Walking ${way} from ${squareText(from)}: ${sees}`;
      yield { squares: [at], from, walk, says, attack: at === second ? [first, at] : undefined };
    }
  }
}

/** @type {(queens: Square[], orders: Orders) => Iterable<Look>} */
function* pairLooks(queens, { pairs }) {
  for (const places of pairs.filter((places) => Math.max(...places) < queens.length)) {
    const [from, to] = places.map((place) => queens[place]);
    const line = sharedLine(from, to);
    const says = `${squareText(from)} and ${squareText(to)} share ${line ? `a ${line}` : "no line"}.`;
    yield { squares: [from, to], from, says, attack: line ? [from, to] : undefined };
  }
}

/**
 * Every two queens on one line with nothing between them, once each.
 * @param {Square[]} queens
 * @param {Orders} orders
 */
function attacksAmong(queens, orders) {
  /** @type {[Square, Square][]} */
  const attacks = [];
  for (const first of ALL_SQUARES.filter((square) => queens.includes(square))) {
    for (const { squares } of orders.rays[first]) {
      const second = squares.find((square) => queens.includes(square));
      if (second !== undefined && first < second) attacks.push([first, second]);
    }
  }
  return attacks;
}

/**
 * The empty squares that some queen attacks.
 * @param {Square[]} queens
 * @param {Orders} orders
 */
function reachOf(queens, orders) {
  const reached = queens.flatMap((queen) => orders.rays[queen]).flatMap((ray) => ray.squares);
  return [...new Set(reached)].filter((square) => !queens.includes(square));
}
