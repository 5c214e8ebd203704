// The three designs on one board, a look at a time.
/* exported raceWidget */
"use strict";

/** @type {Record<string, string>} */
const RACERS = {
  "queen-by-queen": "Queen by queen",
  "line-by-line": "Line by line",
  "queen-position": "Queen positions",
};

/** @type {Widget} */
function raceWidget(widget, data) {
  const { orders } = data;
  /** @type {Trace[]} */
  let traces = [];
  const lengths = () => traces.map(({ looks }) => looks.length);

  const lanes = Object.keys(RACERS).map(createLane);
  const challenges = createChallenges(widget, data);
  const result = element("p", { class: "race-result" });
  const player = createPlayer((moment) => {
    const longest = Math.max(...lengths());
    // A verdict before the finish would give the winner away.
    result.replaceChildren(
      ...(moment === longest ? [winners(lengths()), challenges.judge(editor.now())] : []),
    );
    const reports = lanes.map((lane, nth) => lane.show(traces[nth], moment, longest));
    return [...reports, result.textContent].join(" ").trim();
  });
  const editor = createEditor(widget, {}, ({ squares: queens }) => {
    traces = Object.keys(RACERS).map((name) => traceDesign(name, queens, orders));
    editor.show({ attacks: attacksAmong(queens, orders) });
    challenges.wait();
    player.load(Math.max(...lengths()), 0);
  });

  // On a small screen the controls can be in view while the lanes are not.
  const track = part("track", part("lanes", ...lanes.map((lane) => lane.root)), result);
  for (const use of ["click", "input"])
    player.root.addEventListener(use, () => bringIntoView(track));

  const start = part("beside", editor.root, challenges.root);
  widget.append(
    widgetHeading(
      "The race",
      "Place queens, then press Play. Challenges are judged at the finish.",
    ),
    part("race", start, track, heatKey("Looks at a square"), player.root),
  );
  editor.start();
}

/** @param {number[]} lengths each racer's count of looks */
function winners(lengths) {
  const fewest = Math.min(...lengths);
  const names = Object.values(RACERS).filter((_, nth) => lengths[nth] === fewest);
  const words = `${names.length > 1 ? "Tie" : "Winner"}: ${names.join(" and ")}`;
  return element("strong", {}, `${words}, with ${plural(fewest, "look")}. `);
}

/** @param {string} name */
function createLane(name) {
  const [title, counts] = [RACERS[name], whatCounts(name)];
  const [board, readout] = [stillBoard(), part("")];
  return {
    root: part("lane", board.root, readout),
    /** @type {(trace: Trace, moment: number, longest: number) => string} */
    show(trace, moment, longest) {
      const { scene, says, isOver, count } = momentOf(trace, moment);
      const state = isOver
        ? verdict(trace.safe ? "good" : "bad", trace.safe ? "Safe" : "Attack")
        : verdict("neutral", moment === 0 ? "Ready" : "Looking");
      const bar = element("progress", { value: count, max: longest, "aria-hidden": "true" });
      board.show(scene, `${title}. ${says}`);
      readout.replaceChildren(
        element("b", {}, title),
        counter(counts, count),
        bar,
        paragraph(state),
      );
      return `${title}: ${count}, ${state.textContent}.`;
    },
  };
}
