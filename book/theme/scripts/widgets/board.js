// Place queens, and see at once which of them attack.
/* exported boardWidget */
"use strict";

/**
 * @typedef {object} Overlay
 * @property {string} title
 * @property {Scene["axes"]} axes
 * @property {(square: Square) => string} label
 * @property {string} note how its labels relate to the report's squares
 */

/** @type {Record<string, Overlay>} */
const OVERLAYS = {
  indexes: {
    title: "Indexes",
    axes: "indexes",
    label: (at) => `${rowOf(at)},${colOf(at)}`,
    note: "Indexes count from 0, as an array does. This report counts from 1, as people do.",
  },
  sums: {
    title: "Row + column",
    axes: "numbers",
    label: (at) => `${rowOf(at) + 1 + (colOf(at) + 1)}`,
    note: "Rows and columns count from 1 here.",
  },
  differences: {
    title: "Row − column",
    axes: "numbers",
    label: (at) => `${rowOf(at) - colOf(at)}`.replace("-", "−"),
    note: "Rows and columns count from 1 here.",
  },
  names: {
    title: "Names",
    axes: "algebraic",
    label: squareName,
    note: "A name gives the column, then counts rows from the bottom. This report counts from the top.",
  },
};

const ATTACKS_LISTED = 4;

/** @type {Widget} */
function boardWidget(widget, { orders }) {
  const offered = widget.dataset.overlays?.split(" ") ?? Object.keys(OVERLAYS);
  const options = Object.entries(OVERLAYS)
    .filter(([name]) => offered.includes(name))
    .map(([name, { title }]) => [name, title]);
  options.unshift(["nothing", "Nothing"], ["reach", "Attacked squares"]);
  const overlays = [widget.dataset.overlay ?? "reach", ...options.map(([name]) => name)];

  const report = statusPart("stack report");
  const editor = createEditor(widget, { show: overlays }, draw);
  const picker = choices("Show", options, (show) => editor.change({ settings: { show } }));

  /** @param {Setup} setup */
  function draw({ squares: queens, settings: { show: overlay } }) {
    const attacks = attacksAmong(queens, orders);
    const danger = [...new Set(attacks.flat())];
    const reach = reachOf(queens, orders);
    /** @type {Overlay | undefined} */
    const shown = OVERLAYS[overlay];
    const layer = shown
      ? { axes: shown.axes, labels: new Map(ALL_SQUARES.map((at) => [at, shown.label(at)])) }
      : { reach: overlay === "reach" ? reach : [] };
    editor.show({ attacks, danger, ...layer }, (square) => {
      if (shown) return `${shown.title}: ${shown.label(square)}`;
      return danger.includes(square) || reach.includes(square) ? "attacked" : undefined;
    });

    picker.show(overlay);
    widget.dataset.showing = overlay;
    widget.classList.toggle("is-solved", queens.length === SIZE && attacks.length === 0);
    const example = queens.at(-1) ?? 0;
    const unlisted = attacks.length - ATTACKS_LISTED;
    report.replaceChildren(
      paragraph(boardVerdict(attacks.length === 0)),
      widget.matches(".is-solved")
        ? part(
            "box finding is-won",
            "Eight queens, and no attack. You have solved a famous puzzle!",
          )
        : paragraph(`${plural(queens.length, "queen")} on the board.`),
      ...asides([
        ...attacks.slice(0, ATTACKS_LISTED).map(attackInWords),
        unlisted > 0 && `And ${unlisted} more.`,
        shown && `${shown.note} So ${squareText(example)} is labelled ${shown.label(example)}.`,
      ]),
    );
    if (widget.matches(".is-solved:focus-within")) bringIntoView(one(".is-won", report));
  }

  lightLines(editor.board);
  const hint =
    "Pick a square to place a queen, or to take her away. Point at one to see its lines.";
  widget.append(
    widgetHeading("Try it", hint),
    part("beside", editor.root, part("stack", picker.root, report)),
  );
  editor.start();
}

/** @param {HTMLElement} board on which the square under the pointer, or with the focus, lights its lines */
function lightLines(board) {
  const cells = all('[role="gridcell"]', board);
  for (const use of ["pointerover", "pointerleave", "focusin", "focusout"]) {
    board.addEventListener(use, ({ target }) => {
      const from = use === "focusout" ? -1 : cells.findIndex((cell) => cell === target);
      cells.forEach((cell, square) => {
        cell.dataset.line =
          from < 0 ? "" : square === from ? "all" : (sharedLine(from, square) ?? "");
      });
    });
  }
}
