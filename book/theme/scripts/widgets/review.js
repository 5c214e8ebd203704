// What the reader missed or skipped: in the whole book, or at the end of the short course.
/* exported reviewWidget, summaryWidget */
"use strict";

/** @type {[Result | null, string][]} */
const TALLIES = [
  ["right", "Right"],
  ["wrong", "Missed"],
  ["skipped", "Skipped"],
  ["unmarked", "To compare"],
  ["guessed", "Only guessed"],
  [null, "Still to come"],
];

/** @param {Question[]} questions */
function tally(questions) {
  const results = questions.map(resultSoFar);
  const count = (/** @type {Result | null} */ wanted) =>
    results.filter((it) => it === wanted).length;
  return part("counters", ...TALLIES.map(([result, label]) => counter(label, count(result))));
}

/** @type {Widget} */
function summaryWidget(widget) {
  const questions = all(".question").map(readQuestion);
  function draw() {
    const done = questions.filter(resultSoFar).length;
    const missed = questions.flatMap((question, index) => {
      const link = element("a", { href: `#${question.root.id}` }, String(index + 1));
      return ["wrong", "skipped"].includes(resultSoFar(question) ?? "") ? [" ", link] : [];
    });
    widget.replaceChildren(
      widgetHeading("How you did", `You have done ${done} of ${questions.length}.`),
      tally(questions),
      missed.length > 0 ? paragraph("Worth another try:", ...missed) : "",
    );
  }
  document.addEventListener("prediction", draw);
  draw();
}

/** @type {Widget} */
function reviewWidget(widget) {
  const questions = all(".review-entry").map(readQuestion);
  const summary = element("div", { role: "status", tabindex: -1 });
  const lists = element("div");
  const reset = part("actions");

  function draw() {
    /** @param {Result} wanted */
    const items = (wanted) =>
      questions
        .filter((question) => resultSoFar(question) === wanted)
        .map((it) =>
          reviewItem(it, wanted !== "unmarked", ownWords("You said", it, predictions.load(it.id))),
        );
    const unfinished = questions
      .filter(({ id }) => drafts.load(id))
      .map((it) => reviewItem(it, true, ownWords("You began", it, drafts.load(it.id))));

    summary.replaceChildren(tally(questions), ...reviewNotes(questions));
    lists.replaceChildren(
      ...reviewList("Missed", items("wrong")),
      ...reviewList("Skipped", items("skipped")),
      ...reviewList("Not yet compared with the model answer", items("unmarked")),
      ...reviewList("Unfinished", unfinished),
      ...reviewList("Answered in two ways", spares.entries().flatMap(spareItem)),
    );
    const hasAny = [predictions, drafts, spares, finishedPages].some(
      (it) => it.entries().length > 0,
    );
    reset.replaceChildren(hasAny ? button("Reset", confirmReset) : "");

    // A file may have brought the answers to pages that this browser has never opened.
    const pages = questions.map(({ root }) => pageName(retryLink(root).pathname));
    const open = pages.filter((_, index) => !resultSoFar(questions[index]));
    for (const page of new Set(pages)) setFinished(page, !open.includes(page));
  }

  /** @param {[string, Prediction]} entry */
  function spareItem([name, spare]) {
    const question = questions.find(({ id }) => id === questionOfSpare(name));
    if (!question) return [];
    const ours = (spare.isDraft ? drafts : predictions).load(question.id);
    const swap = button("Swap them", () => redrawAfter(() => preferSpare(name, spare)));
    const drop = button("Drop the other", () => redrawAfter(() => spares.forget(name)));
    return reviewItem(
      question,
      true,
      ownWords(spare.isDraft ? "You began" : "This one counts", question, ours),
      ownWords("The other", question, spare),
      part("actions", swap, drop),
    );
  }

  function redrawAfter(change = () => {}) {
    change();
    draw();
    summary.focus();
  }

  function confirmReset() {
    const forget = () => {
      for (const store of [predictions, drafts, spares, finishedPages])
        store.names().forEach(store.forget);
      markFinished();
    };
    const keep = button("Keep them", () => redrawAfter());
    const warning = "Forget all your predictions and finished pages? This cannot be undone.";
    reset.replaceChildren(
      warning,
      button("Forget them", () => redrawAfter(forget), "primary"),
      keep,
    );
    keep.focus();
  }

  const hint = `The book has ${plural(questions.length, "question")}. Your answers are kept in this browser. To take them to another, save them to a file, and load it there.`;
  widget.append(widgetHeading("Your predictions", hint), summary, fileControls(draw), lists, reset);
  predictions.onChange(draw);
  draw();
}

/** @param {ParentNode} entry */
const retryLink = (entry) => /** @type {HTMLAnchorElement} */ (one(".retry", entry));

/**
 * @param {Question} question
 * @param {boolean} isRetry whether its link asks the question again, with the answer shut
 * @param {(Node | string)[]} remarks
 */
function reviewItem({ id, root }, isRetry, ...remarks) {
  const item = element("li", {}, root.cloneNode(true), ...remarks);
  if (isRetry) retryLink(item).search = `${new URLSearchParams({ retry: id })}`;
  return item;
}

/** @type {(title: string, items: HTMLElement[]) => HTMLElement[]} */
function reviewList(title, items) {
  if (items.length === 0) return [];
  return [element("h2", {}, title), element("ul", { class: "review-list" }, ...items)];
}

/** @type {(lead: string, question: Question, prediction: Prediction | null) => Node | string} */
function ownWords(lead, { options }, prediction) {
  if (!prediction || prediction.answer === null) return "";
  const { kind, answer } = prediction;
  const option = kind === "choice" && options.get(answer)?.textContent?.trim().replace(/\s+/g, " ");
  const squares = kind === "squares" && readSquares(answer)?.map(squareText).join(" ");
  return element("p", { class: "aside own-words" }, `${lead}: ${option || squares || answer}`);
}

/** @param {Question[]} questions */
function reviewNotes(questions) {
  const unread = predictions.names().length - predictions.entries().length;
  const notes = [
    window.location.protocol === "file:" &&
      "You opened this page from a file. Firefox then keeps each page's predictions apart, so they cannot show here. To collect them in one place from now on, run “cargo book” and read the book at http://127.0.0.1:8864/.",
    withStorage((storage) => storage.length >= 0, false)
      ? !questions.some(resultSoFar) && "Answer a Stop & Predict question, and it counts here."
      : "This browser does not let the book store anything, so there is nothing to review.",
    unread > 0 &&
      `Left untouched: ${plural(unread, "stored answer")}, damaged or from a newer edition.`,
  ];
  return asides(notes);
}
