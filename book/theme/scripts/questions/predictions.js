// The reader's answers, and joining others to them so that none is lost.
/* exported isPrediction, mergePrediction, mergeDraft, preferSpare, questionOfSpare */
"use strict";

/** @typedef {"choice" | "number" | "squares" | "open"} QuestionKind */
/** @typedef {"added" | "known" | "spare" | "unsaved"} Merged */

/**
 * @typedef {object} Prediction
 * @property {QuestionKind} kind
 * @property {string | null} answer `null` when the question was skipped
 * @property {boolean} [matched] the reader's own judgement of an open answer
 * @property {boolean} [waits] for a draft: it shows only when the reader tries again
 * @property {boolean} [isDraft] for a spare: it differed from a draft, and not from an answer
 */

/** The answers that the reader has committed to, by the id of their question. */
const predictions = recordStore("prediction", isPrediction);
/** Answers that are begun but not yet checked. */
const drafts = recordStore("draft", isPrediction);
/** Answers from a file that differed from the reader's own here, by `ID:1`, `ID:2` and so on. */
const spares = recordStore("spare", isPrediction);

/** @param {Prediction} fields */
function isPrediction({ kind, answer, matched }) {
  const isAnswer = answer === null || typeof answer === "string";
  const isMark = matched === undefined || typeof matched === "boolean";
  return ["choice", "number", "squares", "open"].includes(kind) && isAnswer && isMark;
}

/**
 * Whether the first prediction tells all that the second does.
 * @param {Prediction | null} one
 * @param {Prediction} other
 */
function includesPrediction(one, other) {
  if (!one || other.answer === null) return one !== null;
  const isSameAnswer = one.kind === other.kind && one.answer === other.answer;
  return isSameAnswer && (other.matched === undefined || other.matched === one.matched);
}

/**
 * Version 1 has no dates, so of two different answers neither is the newer. Both are kept.
 * @type {(id: string, theirs: Prediction) => Merged}
 */
function mergePrediction(id, theirs) {
  const ours = predictions.load(id);
  if (includesPrediction(ours, theirs)) return "known";
  if ((!ours || includesPrediction(theirs, ours)) && predictions.save(id, theirs)) return "added";
  return addSpare(id, theirs);
}

/** @type {typeof mergePrediction} */
function mergeDraft(id, theirs) {
  if (includesPrediction(drafts.load(id), theirs)) return "known";
  // A draft reopens its question, which must not hide an answer.
  const draft = { ...theirs, waits: predictions.load(id) !== null };
  if (!drafts.load(id) && drafts.save(id, draft)) return "added";
  return addSpare(id, { ...draft, isDraft: true });
}

/** @type {typeof mergePrediction} */
function addSpare(id, prediction) {
  const others = spares.entries().filter(([name]) => questionOfSpare(name) === id);
  if (others.some(([, spare]) => includesPrediction(spare, prediction))) return "known";
  let number = 1;
  while (spares.load(`${id}:${number}`)) number++;
  return spares.save(`${id}:${number}`, prediction) ? "spare" : "unsaved";
}

/** @param {string} name such as `most-safe-queens:1` */
function questionOfSpare(name) {
  return name.replace(/:\d+$/, "");
}

/**
 * Swaps a spare answer with the one that counts.
 * @param {string} name
 * @param {Prediction} spare
 */
function preferSpare(name, spare) {
  const { isDraft, ...theirs } = spare;
  const [id, store] = [questionOfSpare(name), isDraft ? drafts : predictions];
  const ours = store.load(id);
  if (ours && !spares.save(name, { ...ours, isDraft })) return;
  if (!store.save(id, theirs)) spares.save(name, spare);
  else if (!ours) spares.forget(name);
}
