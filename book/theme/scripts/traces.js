// What each design does on a board. The orders come from Rust; only the rules for stopping are here.
/* exported DESIGNS, attacksAmong, reachOf */
"use strict";

/**
 * @typedef {object} Look
 * @property {Square[]} squares the square examined, or the two queens compared
 * @property {Square} [from] where the walk began
 * @property {string | number} [walk] the direction of its ray, or the number of its line
 * @property {Stack} [stack] where the code takes it
 * @property {string} says what happened, in words
 */

/**
 * @typedef {object} Trace
 * @property {Look[]} looks
 * @property {boolean} safe
 * @property {[Square, Square]} [attack] the two queens that stopped it
 * @property {number} [answeredAt] the look that settled the answer, if it goes on looking
 */

/**
 * @typedef {object} Design
 * @property {string} title
 * @property {string} counts what its count is called
 * @property {(queens: Square[], orders: Orders) => Trace} trace
 */

/** @type {Record<string, Design>} */
const DESIGNS = {
  "queen-by-queen": {
    title: "Queen by queen",
    counts: "Squares examined",
    trace: (queens, orders) => traceQueens(queens, orders.scan, orders.rays),
  },
  "shy-of-the-edge": {
    title: "Queen by queen, with the bug",
    counts: "Squares examined",
    trace: (queens, orders) => traceQueens(queens, orders.scan, orders.shyRays),
  },
  "line-by-line": {
    title: "Line by line",
    counts: "Squares examined",
    trace: (queens, orders) => traceLines(queens, orders.lines),
  },
  "lost-diagonals": {
    title: "Line by line, with the bug",
    counts: "Squares examined",
    trace: (queens, orders) => traceLines(queens, orders.lostLines),
  },
  "queen-position": {
    title: "Queen positions",
    counts: "Pairs compared",
    trace: (queens, orders) =>
      queens.length > orders.longestCompared
        ? { looks: [], safe: false }
        : tracePairs(queens, orders),
  },
  "every-pair": {
    title: "Queen positions, with no shortcut",
    counts: "Pairs compared",
    trace: tracePairs,
  },
};

/**
 * Stops when a ray meets a queen.
 * @param {Square[]} queens
 * @param {Square[]} scan
 * @param {Walk[][]} rays
 * @returns {Trace}
 */
function traceQueens(queens, scan, rays) {
  /** @type {Look[]} */
  const looks = [];
  for (const from of scan) {
    const isQueen = queens.includes(from);
    const sees = isQueen ? "holds a queen" : "is empty";
    looks.push({ squares: [from], says: `Scanning for queens: ${squareText(from)} ${sees}.` });
    if (!isQueen) continue;

    for (const { way, squares } of rays[from]) {
      for (const square of squares) {
        const isHit = queens.includes(square);
        const finds = `${squareText(square)} ${isHit ? "holds another queen" : "is empty"}`;
        looks.push({
          squares: [square],
          from,
          walk: way,
          says: `Looking ${way} from ${squareText(from)}: ${finds}.`,
        });
        if (isHit) return { looks, safe: false, attack: [from, square] };
      }
    }
  }
  return { looks, safe: true };
}

/**
 * Stops at a line's second queen.
 * @param {Square[]} queens
 * @param {Walk[]} lines
 * @returns {Trace}
 */
function traceLines(queens, lines) {
  /** @type {Look[]} */
  const looks = [];
  for (const [walk, { way, squares }] of lines.entries()) {
    const from = squares[0];
    const met = [];
    for (const square of squares) {
      const isQueen = queens.includes(square);
      if (isQueen) met.push(square);
      const which = met.length === 1 ? "first" : "second";
      const sees = isQueen ? `holds this line's ${which} queen` : "is empty";
      const says = `Walking ${way} from ${squareText(from)}: ${squareText(square)} ${sees}.`;
      looks.push({ squares: [square], from, walk, says });
      if (met.length === 2) return { looks, safe: false, attack: [met[0], met[1]] };
    }
  }
  return { looks, safe: true };
}

/**
 * Stops at the first pair on one line.
 * @type {Design["trace"]}
 */
function tracePairs(queens, orders) {
  /** @type {Look[]} */
  const looks = [];
  for (const places of orders.pairs) {
    if (Math.max(...places) >= queens.length) continue;
    const [first, second] = places.map((place) => queens[place]);
    const line = sharedLine(first, second);
    const share = line ? `share a ${line}` : "share no line";
    const says = `${squareText(first)} and ${squareText(second)} ${share}.`;
    looks.push({ squares: [first, second], from: first, says });
    if (line) return { looks, safe: false, attack: [first, second] };
  }
  return { looks, safe: true };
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
