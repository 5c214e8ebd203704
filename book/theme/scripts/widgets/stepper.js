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
  const isList = widget.dataset.design === "queen-position";
  const list = element("ol", { class: "queen-list", "aria-label": "The list of queens" });
  /** @type {Square[]} */
  let queens = [];

  const editor = createEditor(widget, {}, ({ squares }) => {
    queens = squares;
    stepper.load(program, traceProgram(program, queens, orders), "start");
  });
  const stepper = createStepper(editor, isList, (look) => {
    if (isList) list.replaceChildren(...queens.map((queen) => listedQueen(queen, look)));
  });
  if (isList) stepper.readout.after(list);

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
  /** @type {Square[]} */
  let queens = [];

  /** @param {Scene} scene */
  function show(scene) {
    const description = `Queens: ${queens.map(squareText).join(" ")}.`;
    board.show({ ...scene, pieces: queensAsPieces(queens) }, description);
  }
  const stepper = createStepper({ root: board.root, show }, false);

  /** @param {string} choice */
  function choose(choice) {
    const { safe, looks, answeredAt, ...recording } = recordings[names.indexOf(choice)];
    queens = recording.queens;
    /** @type {(recorded: [Square, number]) => Look} */
    const look = ([square, stack]) => {
      const sees = queens.includes(square) ? "holds a queen" : "is empty";
      return { squares: [square], stack: stacks[stack], says: `${squareText(square)} ${sees}.` };
    };
    const attack = attacksAmong(queens, orders).at(0);
    stepper.load(program, { safe, attack, looks: looks.map(look), answeredAt }, "start");
  }

  const first = names.find((name) => name === memory.load().recording) ?? names[0];
  const picker = choices(
    "Board",
    names.map((name) => [name, name]),
    first,
    (recording) => {
      memory.save({ recording });
      choose(recording);
    },
  );
  widget.append(
    widgetHeading(stepTitle(program), "Choose a board, then step through the check."),
    picker,
    stepper.root,
  );
  choose(first);
}

/** @param {Program} program */
function stepTitle({ step, title }) {
  return `Step ${step}: ${title}`;
}

/**
 * The design's trace. Each look is made by the same calls as its like in the program's recording.
 * @param {Program} program
 * @param {Square[]} queens
 * @param {Orders} orders
 * @returns {Trace}
 */
function traceProgram({ order = "", recordings: [sample], stacks }, queens, orders) {
  const [trace, known] = [queens, sample.queens].map((each) => DESIGNS[order].trace(each, orders));
  const byWalk = new Map(known.looks.map(({ walk }, n) => [walk, stacks[sample.looks[n][1]]]));
  return {
    ...trace,
    looks: trace.looks.map((look) => ({ ...look, stack: byWalk.get(look.walk) })),
  };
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
 * @param {Square} queen
 * @param {Look | undefined} look
 */
function listedQueen(queen, look) {
  const isCompared = look?.squares.includes(queen) ?? false;
  return element("li", { "aria-current": String(isCompared) }, squareText(queen));
}

/**
 * Plays traces on a board, beside the code that made them.
 * @param {Pick<ReturnType<typeof createEditor>, "root" | "show">} board
 * @param {boolean} isList whether a look compares a pair
 * @param {(look: Look | undefined) => void} [onLook]
 */
function createStepper(board, isList, onLook) {
  const counts = isList ? "Pairs compared" : "Squares examined";
  /** @type {Trace} */
  let trace = { looks: [], safe: true };
  const readout = element("div", { class: "stage-readout" });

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
    onLook?.(look);
    return { words: `${counts}: ${count}. ${narration.textContent} ${outcome.textContent}` };
  }
  const key = heatKey(isList ? "Times compared" : "Times examined");
  const viewer = createViewer(board.root, show, readout, key);
  viewer.root.addEventListener("keydown", viewer.player.onKey);

  return {
    root: viewer.root,
    readout,
    /** @type {(program: Program, next: Trace, where: "start" | "end") => void} */
    load(program, next, where) {
      trace = next;
      viewer.load(recordingOf(trace, program.listing), where === "start" ? 0 : trace.looks.length);
    },
  };
}
