// A replay, on the page that `cargo course replay` writes or in the book.
/* exported replayPage, replayWidget */
"use strict";

/**
 * @typedef {{ verdict?: string, headline: string, report?: string, notes?: string[], line?: number,
 *   marks?: Scene }} Ending
 * @typedef {{ name: string, file: string, source: string[], input?: string, steps: Step[],
 *   ending: Ending }} Replay
 */

/** @param {Replay} replay */
function replayPage(replay) {
  document.title = `Replay of ${replay.name}`;
  const title = element("h1", {}, "Replay of ", element("code", {}, replay.name));
  const [header, input] = [element("header", { class: "row" }, title), element("details")];
  input.append(element("summary", {}, "Input"), element("pre", {}, replay.input ?? ""));
  if (replay.input) header.append(input);
  if (replay.ending.verdict === "right") header.append(verdict("good", "Right"));
  if (replay.ending.verdict === "wrong") header.append(verdict("bad", "Not right yet"));
  const main = document.querySelector("main") ?? document.body;
  main.replaceChildren(header);
  input.open = replay.steps.length === 0;
  if (replay.steps.length === 0) main.append(endingView(replay.ending));
  else playReplay(main, replay, document.documentElement);
}

/** @param {HTMLElement} widget */
function replayWidget(widget) {
  /** @type {{ replay: Replay, grid?: string }} */
  const { replay, grid } = JSON.parse(widget.dataset.settings ?? "");
  const hint = grid
    ? "Press Play."
    : "Step with the arrow keys. Click a line or a cell to go to its next visit.";
  widget.append(widgetHeading(`Replay of ${replay.name}`, hint));
  if (grid) playFilm(widget, replay.steps, grid);
  else playReplay(widget, replay, widget);
}

/** @type {(root: HTMLElement, replay: Replay, keys: HTMLElement) => void} */
function playReplay(root, { file, source, steps, ending }, keys) {
  const [pictures, narration, looks] = [part("grids"), part("narration"), part("")];
  const output = scrollingPane("pre", "box pane output", "Printed so far");
  const end = endingView(ending);
  const heat = checkbox("Heat map", () => player.jumpTo(player.moment()));

  /** @type {Parameters<typeof createViewer>[1]} */
  function show(now, moment) {
    const isOver = moment === steps.length;
    const { touch, frame, print = "", panic, line } = now.step ?? {};
    const grids = gridsInView(now);
    const given = grids.find(({ isChess, listed }) => isChess && !listed);
    const views = grids.map((grid) => {
      const old = valueAt(now.before.get(grid.owner.id), grid.path);
      /** @type {(row: number, col: number) => void} */
      const onPick = (row, col) =>
        viewer.jumpToNext(({ touch, changes = [] }) =>
          [touch, ...changes].some((part) => `${cellAt(grid, part)}` === `${row},${col}`),
        );
      const marks = isOver && grid === given ? ending.marks : {};
      return gridView(grid, { old, touch, hasHeat: heat.input.checked, marks, onPick });
    });
    const [shot, before] = now.frames;
    const framed =
      frame || views.length === 0 ? findGrids(shot?.value, shot?.caption, [], true) : [];
    const frameViews = framed.map((grid) =>
      gridView(grid, { old: valueAt(before?.value, grid.path) }),
    );
    pictures.replaceChildren(...(framed.length > 0 ? frameViews : views));
    // Once there has been a picture, its place is kept.
    if (pictures.hasChildNodes()) viewer.root.classList.remove("has-no-picture");

    const recent = now.printed.slice(-20_000, now.printed.length - print.length);
    output.replaceChildren(recent, element(print ? "mark" : "span", {}, print));
    output.scrollTop = output.scrollHeight;
    looks.replaceChildren(now.boardLooks > 0 ? counter("Looks", now.boardLooks) : "");
    const words = isOver ? [ending.headline, ...(ending.notes ?? [])].join(" ") : stepInWords(now);
    narration.replaceChildren(...withCode(isOver ? `The end. ${ending.headline}` : words));
    end.hidden = !isOver;
    const isFault = panic !== undefined || touch?.how === "outside";
    return { words, drawn: grids, fault: isOver ? ending.line : isFault ? line : undefined };
  }
  const key = part("row heat-switch", heat.root, heatKey("Visits"));
  const viewer = createViewer(pictures, show, end, looks, key);
  const { player } = viewer;
  player.root.prepend(narration);
  viewer.root.classList.add("replay", "has-no-picture");
  if (steps.some(({ print }) => print)) player.root.before(output);

  let depth = 0;
  const depths = steps.map(
    ({ call }, n) => (depth += (call ? 1 : 0) - (steps[n - 1]?.return === undefined ? 0 : 1)),
  );
  /** Runs on until there are `fewer` calls than now. */
  const leave = (/** @type {number} */ fewer) => {
    const from = player.moment();
    const next = depths.findIndex((each, index) => index > from && each <= depths[from] - fewer);
    player.jumpTo(next < 0 ? steps.length : next);
  };
  player.addButtons(
    button("Step over", () => leave(0)),
    button("Step out", () => leave(1)),
  );
  keys.addEventListener("keydown", player.onKey);

  root.append(viewer.root);
  const moments = [...steps.map((_, index) => index + 1), steps.length];
  const stops = steps.flatMap(({ frame }, moment) =>
    frame ? [{ moment, name: frame.caption }] : [],
  );
  viewer.load({ listing: [{ path: file, first: 1, lines: source }], steps, moments, stops }, 0);
}

/**
 * Plays steps that each give the whole of one grid.
 * @type {(root: HTMLElement, steps: Step[], name: string) => void}
 */
function playFilm(root, steps, name) {
  const [run, picture] = [createRun(steps), part("grids film")];
  const player = createPlayer((moment) => {
    const [{ value }] = run(moment + 1).variables.values();
    picture.replaceChildren(...findGrids(value, name).map((grid) => gridView(grid, {})));
    return `${name} after ${plural(moment, "change")}`;
  });
  root.append(picture, player.root);
  root.addEventListener("keydown", player.onKey);
  player.load(steps.length - 1, 0);
}

/** @param {Ending} ending */
function endingView({ verdict: result, headline, report, notes = [] }) {
  const tone = result ? (result === "right" ? "good" : "bad") : "neutral";
  return part(
    "box ending",
    paragraph(verdict(tone, span("", ...withCode(headline)))),
    ...notes.map((note) => paragraph(...withCode(note))),
    report ? element("pre", {}, report) : "",
  );
}

/** Sets what stands between backticks as code. */
function withCode(/** @type {string} */ text) {
  return text
    .split(/`([^`]*)`/)
    .map((part, index) => (index % 2 ? element("code", {}, part) : part));
}
