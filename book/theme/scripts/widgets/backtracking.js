// The search for eight queens, one visited board at a time.
/* exported backtrackingWidget */
"use strict";

/** @type {Widget} */
function backtrackingWidget(widget, { search, orders }) {
  const boards = search.map((digits) =>
    [...digits].map((col, row) => row * SIZE + Number(col) - 1),
  );
  const solvedAt = [...boards.keys()].filter((moment) => boards[moment].length === SIZE);
  const last = boards.length - 1;

  const board = stillBoard();
  const readout = part("stack");

  const stop = checkbox("Pause at each solution");
  const player = createPlayer(show, (moment) => stop.input.checked && solvedAt.includes(moment));

  /** @param {number} moment */
  function show(moment) {
    const queens = boards[moment];
    const attacked = reachOf(queens, orders);
    const nextRow = ALL_SQUARES.filter((square) => rowOf(square) === queens.length);
    const free = nextRow.filter((square) => !attacked.includes(square));
    const crosses = nextRow.filter((square) => attacked.includes(square));
    const says = describeMove(boards[moment - 1] ?? [], queens);
    const outlook = describeOutlook(queens.length, free.length, moment === last);

    board.show({ queens, focus: queens.slice(-1), reach: free, crosses });
    const solved = solvedAt.filter((at) => at <= moment).length;
    readout.replaceChildren(
      part("counters", counter("Boards visited", moment + 1), counter("Solutions", solved)),
      element("p", { class: "narration" }, says),
      paragraph(outlook),
    );
    return `Board ${moment + 1}. ${says} ${outlook.textContent}`;
  }

  const skip = button("Next solution", () =>
    player.jumpTo(solvedAt.find((at) => at > player.moment()) ?? last),
  );
  const hint = "In the next row, a dot is a free square and a cross is attacked.";
  const view = part("beside", board.root, part("stack", readout, skip, stop.root));
  widget.append(widgetHeading("Backtracking", hint), view, player.root);
  player.load(last, 0);
}

/** @type {(before: Square[], after: Square[]) => string} */
function describeMove(before, after) {
  const placed = after.at(-1);
  if (placed === undefined) return "The search starts from the empty board.";
  const lifted = before.length + 1 - after.length;
  const start =
    lifted > 0 ? `Take back ${plural(lifted, "queen")}, and place one` : "Place a queen";
  return `${start} on ${squareText(placed)}.`;
}

/** @type {(placed: number, free: number, isLast: boolean) => HTMLElement} */
function describeOutlook(placed, free, isLast) {
  if (placed === SIZE) return verdict("good", "A solution.");
  if (isLast) return verdict("neutral", "Nothing is left to try.");
  if (free === 0) return verdict("bad", `Dead end: row ${placed + 1} is all attacked.`);
  return verdict("neutral", `Row ${placed + 1} has ${plural(free, "free square")}.`);
}
