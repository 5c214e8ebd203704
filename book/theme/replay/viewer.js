// What replays and the book's steppers share: a picture, the code, the calls, the controls, and words.
/* exported createViewer, counter */
"use strict";

/**
 * @typedef {object} Recording
 * @property {Excerpt[]} listing a step's `line` counts from 1 through all of it
 * @property {Step[]} steps
 * @property {number[]} moments how many steps are done at each place on the timeline
 * @property {Stop[]} stops
 */

/**
 * @param {HTMLElement} picture
 * @param {(now: Now, moment: number) => { words: string, drawn?: Grid[], fault?: number }} show
 * @param {HTMLElement[]} notes
 */
function createViewer(picture, show, ...notes) {
  /** @type {Recording} */
  let recording = { listing: [], steps: [], moments: [], stops: [] };
  let run = createRun([]);
  const code = createCodeView((line) => jumpToNext((step) => step.line === line));
  const calls = scrollingPane("ol", "box pane calls", "Calls, innermost first");
  const player = createPlayer((moment) => {
    const now = run(recording.moments[moment], recording.moments[moment - 1] ?? 0);
    const { words, drawn = [], fault } = show(now, moment);
    code.show(now, fault);
    calls.replaceChildren(...callsView(now, code.lineNumber, drawn));
    return words;
  });

  /**
   * Goes to the next step that passes the test, starting again from the first if need be.
   * @param {(step: Step, index: number) => boolean} test
   */
  function jumpToNext(test) {
    const { steps, moments } = recording;
    const done = moments[player.moment()];
    const later = steps.findIndex((step, index) => index >= done && test(step, index));
    const found = later >= 0 ? later : steps.findIndex(test);
    if (found >= 0) player.jumpTo(moments.findIndex((each) => each > found));
  }

  return {
    root: part("stage", picture, code.root, calls, player.root, part("row stage-notes", ...notes)),
    player,
    jumpToNext,
    /** @type {(next: Recording, first: number) => void} */
    load(next, first) {
      if (next.listing !== recording.listing) code.load(next.listing);
      recording = next;
      run = createRun(next.steps);
      player.load(next.moments.length - 1, first, next.stops);
    },
  };
}

/** @type {(label: string, count: number) => HTMLElement} */
function counter(label, count) {
  const number = element("strong", {}, count.toLocaleString("en-GB"));
  return element("p", { class: "counter" }, span("aside", label), " ", number);
}
