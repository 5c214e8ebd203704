// Any piece's moves from any square, among blockers.
/* exported movesWidget, movesAmong */
"use strict";

/** @type {(piece: PieceMoves, from: Square, blockers: Square[]) => Square[]} */
function movesAmong(piece, from, blockers) {
  return (piece.moves[from] ?? [])
    .filter(([, ...mustBeEmpty]) => !mustBeEmpty.some((square) => blockers.includes(square)))
    .map(([to]) => to);
}

/** @type {Widget} */
function movesWidget(widget, { pieces }) {
  const squareNames = ALL_SQUARES.map(squareName);
  const pieceNames = pieces.map(({ name }) => name);
  const offered = {
    piece: [widget.dataset.piece ?? "", ...pieceNames],
    on: [widget.dataset.square ?? "", ...squareNames],
  };
  const setup = createSetup(widget, offered, () => draw());
  let tool = widget.dataset.blockers ? "blocker" : "piece";

  const report = statusPart("stack");
  const complaint = statusPart("notice aside");
  const board = liveBoard("moves the piece or places a blocker, as chosen below", pick);

  /** A pawn that is asked for on its own back rank stands on its home rank instead. */
  function position() {
    const { squares, settings } = setup.now();
    const piece = pieces[pieceNames.indexOf(settings.piece)];
    const asked = squareNames.indexOf(settings.on);
    const from = piece.moves[asked] ? asked : asked + (rowOf(asked) === 0 ? SIZE : -SIZE);
    return { piece, asked, from, blockers: squares.filter((square) => square !== from) };
  }

  /** @param {Square} square */
  function pick(square) {
    const { piece, from, blockers } = position();
    if (tool === "blocker") {
      if (square === from) draw("The piece is there. Put the blocker on another square.");
      else setup.change({ squares: toggled(blockers, square) });
    } else if (piece.moves[square]) {
      const others = blockers.filter((blocker) => blocker !== square);
      setup.change({ squares: others, settings: { on: squareName(square) } });
    } else {
      draw(neverStands(piece, square));
    }
  }

  function draw(refusal = "") {
    const { piece, asked, from, blockers } = position();
    const reach = movesAmong(piece, from, blockers);
    const called = spoken(piece.name);
    /** @type {Scene} */
    const scene = {
      axes: "algebraic",
      pieces: new Map([[from, piece.letter]]),
      reach: reach.filter((square) => !blockers.includes(square)),
      focus: blockers,
      labels: new Map(blockers.map((square) => [square, reach.includes(square) ? "x" : "o"])),
    };
    board.show(scene, (square) => {
      const holds = square === from ? called : blockers.includes(square) && "blocker";
      const parts = [squareName(square), holds, reach.includes(square) && "can move here"];
      return parts.filter(Boolean).join(", ");
    });

    const warning = refusal || (asked === from ? "" : neverStands(piece, asked));
    const key = piece.name.endsWith("pawn")
      ? "An o is a blocker. This is the pawn’s walk, without its captures."
      : "An x is a blocker that it reaches. An o is one that it does not.";
    piecePicker.show(piece.name);
    toolPicker.show(tool);
    complaint.replaceChildren(warning && verdict("bad", warning));
    report.replaceChildren(
      counter(`Moves for the ${called} on ${squareName(from)}`, reach.length),
      element("p", { class: "square-names" }, reach.map(squareName).sort().join(" ")),
      blockers.length > 0 ? aside(key) : "",
    );
  }

  const pieceOptions = pieceNames.map((name) => [name, spoken(name)]);
  const piecePicker = choices("Piece", pieceOptions, (piece) =>
    setup.change({ settings: { piece } }),
  );
  const tools = Object.entries({ piece: "moves the piece", blocker: "places a blocker" });
  const toolPicker = choices("Picking a square", tools, (chosen) => (tool = chosen));

  const editor = part("editor", board.root, complaint, ...setup.tools);
  widget.append(
    widgetHeading("Moves", "Choose a piece and a square for it. Then put blockers in its way."),
    part("beside", editor, part("stack", toolPicker.root, piecePicker.root, report)),
  );
  setup.start();
}

/** @type {(piece: PieceMoves, square: Square) => string} */
function neverStands(piece, square) {
  const rank = SIZE - rowOf(square);
  return `A ${spoken(piece.name)} never stands on rank ${rank}, which is behind its home rank.`;
}

/** @param {string} name such as `black-pawn` */
const spoken = (name) => name.replace("-", " ");
