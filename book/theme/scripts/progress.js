// How far the reader has come: what follows an unanswered question is folded, and finished pages are marked.
/* exported foldAfter, unfoldTo, isAskingAfter, trackProgress, setFinished */
"use strict";

const finishedPages = recordStore("finished", () => true);

/**
 * What follows a question may give its answer away. The style sheet hides all that is after a visible fold.
 * @param {Question[]} questions
 */
function foldAfter(questions) {
  for (const { root } of questions.filter(({ root }) => root.nextElementSibling)) {
    const words = element("span");
    const unfold = button("Show the rest now", showRest, "quiet");
    const fold = part("fold", words, unfold);
    root.after(fold);
    const update = () => {
      const done = questions.filter((each) => !isAsking(each.root)).length;
      const tally = questions.length > 1 ? `${done} of ${questions.length} done. ` : "";
      words.textContent = `${tally}The page goes on when you answer or skip.`;
      fold.hidden = !isAsking(root);
    };
    document.addEventListener("prediction", update);
    update();

    function showRest() {
      for (const each of all(".fold")) each.remove();
      root.focus({ preventScroll: true });
    }
  }
  const followAnchor = () => {
    const target = all("main [id]").find(({ id }) => `#${encodeURI(id)}` === window.location.hash);
    if (target && unfoldTo(target)) target.scrollIntoView();
  };
  window.addEventListener("hashchange", followAnchor);
  followAnchor();
}

/**
 * Uncovers the place that a link leads to, and says whether it was covered.
 * @param {HTMLElement} target
 */
function unfoldTo(target) {
  const wasCovered = target.offsetParent === null;
  for (const fold of all(".fold")) if (comesBefore(fold, target)) fold.remove();
  return wasCovered;
}

/** @type {(first: Node, second: Node) => boolean} */
const comesBefore = (first, second) =>
  Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);

/** @param {HTMLElement} question */
const isAsking = (question) => question.dataset.state === "asking";

/** @param {HTMLElement} place */
const isAskingAfter = (place) =>
  all(".question").some((it) => isAsking(it) && comesBefore(place, it));

/**
 * A lesson is finished when each of its questions is answered or skipped. If it has none, at its end.
 * @param {Question[]} questions
 */
function trackProgress(questions) {
  finishedPages.onChange(markFinished);
  markFinished();
  if (questions.length > 0) {
    const update = () => setFinished(pageName(), questions.every(resultSoFar));
    document.addEventListener("prediction", update);
    update();
  } else if (/^\d+-/.test(pageName())) {
    const end = one("main").appendChild(element("div"));
    new IntersectionObserver((changes) => {
      if (changes.some((change) => change.isIntersecting)) setFinished(pageName(), true);
    }).observe(end);
  }
}

/** @type {(page: string, isFinished: boolean) => void} */
function setFinished(page, isFinished) {
  if (isFinished === (finishedPages.load(page) !== null)) return;
  if (isFinished) finishedPages.save(page, {});
  else finishedPages.forget(page);
  markFinished();
}

function markFinished() {
  const finished = finishedPages.names();
  for (const link of document.querySelectorAll("a")) {
    if (!link.matches('.chapter a:not([href^="#"])')) continue;
    link.querySelector(".verdict")?.remove();
    const mark = verdict("good", span("unseen", "(finished)"));
    if (finished.includes(pageName(link.pathname))) link.append(mark);
  }
}
