// Watch one step of a design at work, beside its code.
/* exported stepperWidget, recordingWidget, createStepper, traceProgram */
"use strict";

/**
 * On the reader's own board.
 * @type {Widget}
 */
function stepperWidget(widget, { orders }) {
  /** @type {Program} */
  const program = JSON.parse(widget.dataset.program ?? "");
  const editor = createEditor(widget, {}, ({ squares }) =>
    stepper.load(program, traceProgram(program, squares, orders), "start"),
  );
  const stepper = createStepper(editor, widget.dataset.design);
  const hint = "Place queens where you like, then step through the check.";
  widget.append(widgetHeading(stepTitle(program), hint), stepper.root);
  editor.start();
}

/**
 * On a choice of boards that the build has run it on.
 * @type {Widget}
 */
function recordingWidget(widget, { orders }) {
  /** @type {Program} */
  const program = JSON.parse(widget.dataset.program ?? "");
  const { recordings, stacks } = program;
  const names = recordings.map(({ name }) => name);
  const memory = widgetMemory(widget, "board");
  const board = stillBoard();
  const stepper = createStepper({ root: board.root, show: (scene) => board.show(scene) });

  /** @param {string} choice */
  function choose(choice) {
    const { queens, safe, answeredAt, ...recorded } = recordings[names.indexOf(choice)];
    const looks = recorded.looks.map(([square, stack]) => {
      return { squares: [square], stack: stacks[stack], says: holding(queens, square) };
    });
    const attack = attacksAmong(queens, orders).at(0);
    picker.show(choice);
    stepper.load(program, { queens, safe, attack, looks, answeredAt }, "start");
  }

  const options = names.map((name) => [name, name]);
  const picker = choices("Board", options, (recording) => {
    memory.save({ recording });
    choose(recording);
  });
  const hint = "Choose a board, then step through the check.";
  widget.append(widgetHeading(stepTitle(program), hint), picker.root, stepper.root);
  choose(names.find((name) => name === memory.load().recording) ?? names[0]);
}

/** @param {Program} program */
const stepTitle = ({ step, title }) => `Step ${step}: ${title}`;

/**
 * The design's trace. Each look is made by the same calls as its like in the program's recording.
 * @type {(program: Program, queens: Square[], orders: Orders) => Trace}
 */
function traceProgram({ order = "", recordings: [sample], stacks }, queens, orders) {
  const [trace, known] = [queens, sample.queens].map((each) => traceDesign(order, each, orders));
  const byWalk = new Map(known.looks.map(({ walk }, n) => [walk, stacks[sample.looks[n][1]]]));
  for (const look of trace.looks) look.stack = byWalk.get(look.walk);
  return trace;
}

/**
 * The steps of a trace, with a moment for each look.
 * @type {(trace: Trace, listing: Excerpt[]) => Recording}
 */
function recordingOf({ looks, answeredAt }, listing) {
  const rows = listing.flatMap(({ name = "", lines }) => lines.map((text) => ({ name, text })));
  /** @type {Step[]} */
  const steps = [];
  const moments = looks.map(({ stack = [] }, index) => {
    steps.push(...(looks[index - 1]?.stack ?? []).map(() => ({ line: 0, return: "()" })));
    // A call is named as its caller wrote it, which tells it from other calls of that function.
    let written = "";
    for (const [line, column] of stack) {
      const { name, text } = rows[line - 1];
      steps.push({ line, column, call: written.startsWith(name) ? written : `${name}(…)` });
      written = text.slice(...expressionAround(text, column - 1));
    }
    steps[steps.length - 1].touch = { var: 0, how: "read" };
    return steps.length;
  });
  const stops = answeredAt ? [{ moment: answeredAt, name: "The answer is known" }] : [];
  return { listing, steps, moments: [0, ...moments], stops };
}

/**
 * Plays traces on a board, beside the code that made them.
 * @param {Pick<ReturnType<typeof createEditor>, "root" | "show">} board
 * @param {string} [design]
 */
function createStepper(board, design) {
  const [counts, isList] = [whatCounts(design), design === "queen-position"];
  /** @type {Trace} */
  let trace = { queens: [], looks: [], safe: true };
  const readout = part("readout");
  const list = element("ol", { class: "row queen-list", "aria-label": "The list of queens" });

  /** @type {Parameters<typeof createViewer>[1]} */
  function show(_, moment) {
    const { scene, heat, look, says, isOver, count } = momentOf(trace, moment);
    const outcome = isOver ? boardVerdict(trace.safe) : verdict("neutral", "No verdict yet.");
    const wasted = count - (trace.answeredAt ?? Infinity);
    const since = `It has had its answer since look ${trace.answeredAt}`;
    const known =
      wasted > 0
        ? `${since}: ${plural(wasted, "look")} wasted.`
        : "It has its answer, but goes on.";
    if (wasted >= 0 && !isOver) outcome.textContent = known;
    const narration = element("p", { class: "narration" }, isOver && wasted > 0 ? known : says);
    board.show(scene, (square) => plural(heat.get(square) ?? 0, "look"));
    readout.replaceChildren(counter(counts, count), narration, element("p", {}, outcome));
    const listed = trace.queens.map((queen) => {
      const isCompared = String(look?.squares.includes(queen) ?? false);
      return element("li", { class: "box", "aria-current": isCompared }, squareText(queen));
    });
    list.replaceChildren(...listed);
    return { words: `${counts}: ${count}. ${narration.textContent} ${outcome.textContent}` };
  }
  const key = heatKey(isList ? "Times compared" : "Times examined");
  const viewer = createViewer(board.root, show, readout, ...(isList ? [list] : []), key);
  viewer.root.addEventListener("keydown", viewer.player.onKey);

  return {
    root: viewer.root,
    /** @type {(program: Program, next: Trace, where: "start" | "end") => void} */
    load(program, next, where) {
      trace = next;
      viewer.load(recordingOf(trace, program.listing), where === "start" ? 0 : trace.looks.length);
    },
  };
}
