// The race's two challenges, judged against records that the build finds by trying every pair.
/* exported createChallenges */
"use strict";

const NOT_OWN = "Only a board that you set up yourself counts.";

/**
 * @param {HTMLElement} widget
 * @param {WidgetData} data
 */
function createChallenges(widget, { orders, records }) {
  const finds = rememberedBoards(widget, "finds");
  const upset = createChallenge(
    "Find a board where line by line takes fewer looks than queen by queen.",
  );
  const slowest = createChallenge(
    "Hide an attack. Place just two queens, attacking each other, so that a design needs as many " +
      "looks as possible to find them. Reach both targets, with a board for each.",
  );

  /** @type {(name: string, queens: Square[]) => number} */
  const looks = (name, queens) => traceDesign(name, queens, orders).looks.length;
  /** @param {Square[]} queens */
  const isLoneAttack = (queens) => queens.length === 2 && sharedLine(queens[0], queens[1]) !== null;
  /** @param {Square[]} queens */
  const win = (queens) => looks("queen-by-queen", queens) - looks("line-by-line", queens);
  const slowness = ["queen-by-queen", "line-by-line"].map((name) => ({
    title: RACERS[name],
    record: records.slowestAttack[name],
    score: (/** @type {Square[]} */ queens) => (isLoneAttack(queens) ? looks(name, queens) : 0),
  }));
  /** @param {(queens: Square[]) => number} score */
  const best = (score) => Math.max(0, ...finds.all().map(score));

  /** @param {Setup} [raced] the board whose race has just finished */
  function report(raced) {
    const borrowed = raced?.isOwn === false && NOT_OWN;
    const widest = best(win);
    upset.report(widest > 0, [
      widest > 0 && `Your widest win is by ${widest}. Two queens can win by ${records.widestWin}.`,
      borrowed || (raced && win(raced.squares) <= 0 && "Line by line did not win this race."),
    ]);
    slowest.report(
      slowness.every(({ score, record }) => best(score) === record),
      [
        ...slowness.map(({ title, score, record }) =>
          best(score) === record
            ? `${title}: target ${record} looks, reached!`
            : `${title}: target ${record} looks, your best ${best(score)}.`,
        ),
        raced?.isOwn && !isLoneAttack(raced.squares) && "This board is not two attacking queens.",
      ],
    );
  }

  return {
    root: part("stack challenges", upset.root, slowest.root),
    /** Shows the standings, and nothing about a race that has yet to run. */
    wait: () => report(),
    /** @param {Setup} raced whose result is returned, in a few words */
    judge(raced) {
      const { squares, isOwn } = raced;
      const scores = [win, ...slowness.map(({ score }) => score)];
      if (isOwn && scores.some((score) => score(squares) > best(score))) finds.add(squares);
      report(raced);
      const isRecord = slowness.some(({ score, record }) => score(squares) === record);
      const feats = [
        win(squares) > 0 && "Line by line beat queen by queen.",
        isRecord && "Target reached.",
      ];
      if (!feats.some(Boolean)) return "";
      return isOwn ? verdict("good", feats.filter(Boolean).join(" ")) : NOT_OWN;
    },
  };
}

/** @param {string} task */
function createChallenge(task) {
  const state = paragraph(verdict("neutral", "Challenge"));
  const progress = statusPart("");
  const root = part("box challenge", state, paragraph(task), progress);
  /** @type {(isWon: boolean, lines: (string | false | undefined)[]) => void} */
  const report = (isWon, lines) => {
    root.classList.toggle("is-won", isWon);
    if (isWon) state.replaceChildren(verdict("good", "Challenge met"));
    // A screen reader would say the same words again.
    if (progress.textContent === lines.filter(Boolean).join("")) return;
    progress.replaceChildren(...asides(lines));
  };
  return { root, report };
}
