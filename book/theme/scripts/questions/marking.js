// Deciding whether a prediction was right. It is decided afresh each time, against today's key.
/* exported readQuestion, resultOf, resultSoFar, readNumber */
"use strict";

/** @typedef {"right" | "wrong" | "guessed" | "skipped" | "unmarked"} Result */
/** @typedef {ReturnType<typeof readQuestion>} Question */

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve";

// Only words that leave a number as it is. Any other, as in "not 8" or "8 or more", may change it.
const BEFORE_A_NUMBER =
  /^(?:(?:about|around|roughly|approx(?:imately|\.)?|exactly|just|only|maybe|perhaps|probably|i think|i guess|it['’]s|it is|there are|the answer is|number)\b\s*|[=~≈]\s*)+/;
const AFTER_A_NUMBER =
  /\s*(?:%|\b(?:square|look|queen|pair|time|diagonal|row|column|line|flag|board|point|way|solution|direction|list|permutation|week|comparison|move|placement)s?)?\.?$/;

/**
 * Reads a number however it is grouped (`40,320`, `40 320`, `40.320`, `40_320`), and with words
 * round it (`about 44 squares`). Anything doubtful is refused, and so never marked right or wrong.
 * @param {string} typed
 * @returns {number | null}
 */
function readNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–]|minus\s*/g, "-")
    .trim()
    .replace(BEFORE_A_NUMBER, "")
    .replace(AFTER_A_NUMBER, "");
  if (text === "none") return 0;
  const spelt = NUMBER_WORDS.split(" ").indexOf(text);
  if (spelt >= 0) return spelt;

  // NFKC would have made 8² into 82.
  const match = !/\p{No}/u.test(typed) && text.match(/^([+-]?)\s*(\d(?:[\d\s,._'’]*\d)?)$/);
  if (!match) return null;
  const [, sign, digits] = match;
  const isGrouped = /^[1-9]\d{0,2}(?:[\s,._'’]+\d{2,3})*[\s,._'’]+\d{3}$/.test(digits);
  if (isGrouped) return Number(sign + digits.replace(/\D/g, ""));
  return /^\d+(?:\.\d+)?$/.test(digits) ? Number(sign + digits) : null;
}

/** @param {HTMLElement} root a question's card, or its entry on the review page */
function readQuestion(root) {
  const { question: id = "", key = "", guess } = root.dataset;
  const kind = /** @type {QuestionKind} */ (root.dataset.kind);
  const options = new Map(all("li[data-option]", root).map((it) => [it.dataset.option ?? "", it]));
  return { root, id, kind, key, options, isGuess: guess === "true" };
}

/** @param {Question} question */
const resultSoFar = (question) => resultOf(predictions.load(question.id), question);

/**
 * It is `null` if there is no prediction, or the question has changed so that it no longer fits.
 * @type {(prediction: Prediction | null, question: Question) => Result | null}
 */
function resultOf(prediction, { kind, key, options, isGuess }) {
  if (prediction?.kind !== kind) return null;
  const { answer, matched } = prediction;
  if (answer === null) return "skipped";
  /** @param {boolean} isRight */
  const mark = (isRight) => (isRight ? "right" : isGuess ? "guessed" : "wrong");
  const ownMark = matched === undefined ? "unmarked" : mark(matched);

  switch (kind) {
    case "choice":
      return options.has(answer) ? mark(answer === key) : null;
    case "number":
      // An earlier edition stored answers such as "more than 8". Their reader marks them.
      if (readNumber(answer) === null) return ownMark;
      // 1.125 may be a fraction as well as a grouped number.
      return mark([readNumber(answer), Number(answer)].includes(Number(key)));
    case "squares": {
      const [picked, wanted] = [answer, key].map((text) => readSquares(text)?.sort().join());
      return picked === undefined ? null : mark(picked === wanted);
    }
    case "open":
      return ownMark;
  }
}
