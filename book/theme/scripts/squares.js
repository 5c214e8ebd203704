// Squares, and the ways people write them.
/* exported ALL_SQUARES, squareText, squareName, squareInWords, attackInWords, readSquares, writeSquares, toggled, sharedLine */
"use strict";

/** @typedef {number} Square A square's place in row-major order, from 0 to 63. */

const SIZE = 8;
const ALL_SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

/** @param {Square} square */
const rowOf = (square) => Math.floor(square / SIZE);

/** @param {Square} square */
const colOf = (square) => square % SIZE;

/** @param {Square} square written as people count it: `[3,6]` */
const squareText = (square) => `[${writeSquares([square])}]`;

/** @param {Square} square written by its algebraic name: `f6` */
const squareName = (square) => `${"abcdefgh"[colOf(square)]}${SIZE - rowOf(square)}`;

/** @param {Square} square written for a screen reader */
const squareInWords = (square) => `Row ${rowOf(square) + 1}, column ${colOf(square) + 1}`;

/** @param {[Square, Square]} pair */
const attackInWords = (pair) =>
  `${pair.map(squareText).join(" and ")} share a ${sharedLine(...pair)}.`;

/**
 * Reads `3,6 5,4`, keeping the order. A square given twice counts once.
 * @param {string} text
 * @returns {Square[] | null} `null` if any word is not a square
 */
function readSquares(text) {
  const words = text.split(" ").filter((word) => word !== "");
  if (!words.every((word) => /^[1-8],[1-8]$/.test(word))) return null;
  return [...new Set(words.map((word) => (Number(word[0]) - 1) * SIZE + Number(word[2]) - 1))];
}

/** @param {Square[]} squares */
function writeSquares(squares) {
  return squares.map((square) => `${rowOf(square) + 1},${colOf(square) + 1}`).join(" ");
}

/**
 * The list without this square if it was there, or else with it at the end.
 * @param {Square[]} squares
 * @param {Square} square
 */
function toggled(squares, square) {
  return squares.includes(square)
    ? squares.filter((other) => other !== square)
    : [...squares, square];
}

/**
 * The kind of line that runs through two squares, if any does.
 * @param {Square} first
 * @param {Square} second
 */
function sharedLine(first, second) {
  const down = rowOf(second) - rowOf(first);
  const across = colOf(second) - colOf(first);
  if (down === 0) return "row";
  if (across === 0) return "column";
  if (down === across) return "falling diagonal";
  return down === -across ? "rising diagonal" : null;
}
