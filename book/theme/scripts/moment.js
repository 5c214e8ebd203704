// One moment of a trace, as a picture and in words. Moment 0 is before the first look.
/* exported momentOf, boardVerdict, whatCounts */
"use strict";

/** @param {boolean} safe */
const boardVerdict = (safe) =>
  safe ? verdict("good", "Board is safe.") : verdict("bad", "Two queens attack.");

const whatCounts = (design = "") =>
  design === "queen-position" ? "Pairs compared" : "Squares examined";

/**
 * @param {Trace} trace
 * @param {number} moment may lie past the end, when a rival is still running
 */
function momentOf(trace, moment) {
  const looks = trace.looks.slice(0, moment);
  const look = looks.at(-1);
  const isOver = looks.length === trace.looks.length;

  /** @type {Map<Square, number>} */
  const heat = new Map();
  for (const square of looks.flatMap((each) => each.squares)) {
    heat.set(square, (heat.get(square) ?? 0) + 1);
  }

  /** @type {Scene} */
  const scene = { heat, queens: trace.queens };
  if (trace.attack && (isOver || moment >= (trace.answeredAt ?? Infinity))) {
    scene.danger = trace.attack;
    scene.attacks = [trace.attack];
  }
  if (look && !isOver) {
    scene.focus = look.squares;
    if (look.from !== undefined) scene.paths = [[look.from, look.squares[look.squares.length - 1]]];
  }

  const says = look?.says ?? wordsBeforeLooking(trace);
  return { scene, heat, look, says, isOver, count: looks.length };
}

/** @param {Trace} trace */
function wordsBeforeLooking(trace) {
  if (trace.looks.length > 0) return "Nothing examined yet. Press Play, or take one step.";
  return trace.safe
    ? "With fewer than two queens there is no pair to compare."
    : "More than eight queens cannot be safe, so no pair is compared.";
}
