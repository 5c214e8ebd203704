// Brings a page to life. Without it, questions and widgets keep the plain form that the build wrote.
"use strict";

/** @typedef {(widget: HTMLElement, data: WidgetData) => void} Widget */

(() => {
  /** @type {Record<string, Widget>} */
  const widgetsByKind = {
    board: boardWidget,
    stepper: stepperWidget,
    recording: recordingWidget,
    replay: replayWidget,
    race: raceWidget,
    hunt: huntWidget,
    moves: movesWidget,
    backtracking: backtrackingWidget,
    review: reviewWidget,
    summary: summaryWidget,
  };

  /** @param {HTMLElement[]} answers */
  const toggleAll = (answers) => answers.forEach((answer) => answer.toggleAttribute("open"));
  const shutAnswers = () => all(":is(.question-answer, .sequel):not([open])");

  addSkipLink();
  replaceSearchIndex();
  makeSidebarToggleReachable();
  all("main pre > code").forEach(wrapCode);

  // The whole book on one page is for paper.
  if (/\/print(\.html)?$/.test(window.location.pathname)) return toggleAll(shutAnswers());

  if (document.querySelector(".prints-alone")) printPageAlone();

  // A shut <details> does not print.
  window.addEventListener("beforeprint", () => {
    const answers = shutAnswers();
    toggleAll(answers);
    window.addEventListener("afterprint", () => toggleAll(answers), { once: true });
  });

  const questions = all(".question").map(readQuestion);
  questions.forEach(enhanceQuestion);
  foldAfter(questions);
  trackProgress(questions);
  all(".question, .widget").forEach(keepInputFromBook);
  all(".table-wrapper").forEach(makeScrollable);

  const widgets = all(".widget[data-widget]");
  if (widgets.length === 0) return;
  loadWidgetData((data) => {
    for (const widget of widgets) {
      widget.replaceChildren();
      widget.classList.add("is-live");
      widgetsByKind[widget.dataset.widget ?? ""](widget, data);
      widget.setAttribute("role", "group");
      widget.setAttribute("aria-label", widget.querySelector(".widget-title")?.textContent ?? "");
    }
  });
})();
