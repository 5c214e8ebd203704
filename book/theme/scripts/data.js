// The shape of `widget-data.js`, which the build makes by running the Rust crates.
/* exported loadWidgetData */
"use strict";

/**
 * @typedef {object} Walk Squares that a design examines one after another.
 * @property {string} way the direction, such as "south-east"
 * @property {Square[]} squares
 */

/**
 * @typedef {object} Orders Where each design looks, if nothing stops it.
 * @property {Square[]} scan queen by queen's search for queens
 * @property {Walk[][]} rays queen by queen's walks from a queen on each square
 * @property {Walk[][]} shyRays the same, with the shy-of-the-edge bug
 * @property {Walk[]} lines line by line's walks
 * @property {Walk[]} lostLines the same, with the lost-diagonals bug
 * @property {[number, number][]} pairs the places compared in a list of 64 queens
 * @property {number} longestCompared the longest list that the last step compares at all
 */

/**
 * @typedef {object} Program One version of `is_safe`. It travels in its widget's element.
 * @property {string} title
 * @property {number} step
 * @property {Excerpt[]} listing
 * @property {string} [order] the design whose order it looks in, if it takes any board
 * @property {Stack[]} stacks
 * @property {RecordedBoard[]} recordings just one, as a sample, if it has an `order`
 */

/** @typedef {[line: number, column: number][]} Stack The calls that led to a look, and then the look. */

/**
 * @typedef {object} RecordedBoard
 * @property {string} name
 * @property {Square[]} queens
 * @property {boolean} safe
 * @property {[Square, stack: number][]} looks
 * @property {number} [answeredAt]
 */

/**
 * @typedef {object} Records The best that any two queens can do in the race's challenges.
 * @property {number} widestWin
 * @property {Record<string, number>} slowestAttack by design
 */

/**
 * @typedef {object} PieceMoves
 * @property {string} name
 * @property {string} letter
 * @property {([to: Square, ...mustBeEmpty: Square[]][] | null)[]} moves from each square, or
 *   `null` if it never stands there
 */

/**
 * @typedef {object} WidgetData
 * @property {Orders} orders
 * @property {Records} records
 * @property {PieceMoves[]} pieces
 * @property {string[]} search each board that backtracking visits, as a column digit for each row
 */

/**
 * Loads the data as a script, because `fetch` is refused on a page opened from a file.
 * @param {(data: WidgetData) => void} onLoad
 */
function loadWidgetData(onLoad) {
  // Under a separately installed mdBook, the page carries the data itself.
  if (typeof WIDGET_DATA !== "undefined") return onLoad(WIDGET_DATA);
  const script = element("script", { src: `${path_to_root}widget-data.js` });
  script.addEventListener("load", () => onLoad(WIDGET_DATA));
  document.head.append(script);
}
