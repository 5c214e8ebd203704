// Look for a board that exposes a bug. The fixed code shows only when the reader switches to it.
/* exported huntWidget */
"use strict";

/** Nearly any queen exposes a bug that changes only the count. This exact error takes some thought. */
const LOOKS_TO_LOSE = 5;

/** @type {Widget} */
function huntWidget(widget, { orders }) {
  /** @type {Program[]} */
  const [faulty, fixed] = JSON.parse(widget.dataset.programs ?? "");
  const finds = rememberedBoards(widget, "finds");
  /** @type {(program: Program, queens: Square[]) => number} */
  const looks = (program, queens) => traceProgram(program, queens, orders).looks.length;
  // The other kind of bug has a wrong count on every board, which a later question asks for.
  const isAboutCount = looks(faulty, []) === looks(fixed, []);
  /** @type {[Square, Square] | undefined} */
  let missed;

  const finding = statusPart("box finding");
  const editor = createEditor(widget, { bug: ["on", "off"] }, judge);
  const stepper = createStepper({ root: editor.root, show });
  const bugSwitch = checkbox("The bug is on", () => {
    editor.change({ settings: { bug: bugSwitch.input.checked ? "on" : "off" } });
    bringIntoView(one(".code", widget));
  });

  /** @type {typeof editor.show} */
  function show(scene, detail) {
    const attack = missed && { attacks: [missed], danger: missed };
    if (widget.matches(".hides-count")) editor.show({ ...scene, heat: undefined, ...attack });
    else editor.show({ ...scene, ...attack }, detail);
  }

  /** @type {(queens: Square[], trace: Trace) => [isFind: boolean, words: string]} */
  function evidence(queens, { safe, looks: { length } }) {
    if (missed) return [true, `The check says “safe”, but ${attackInWords(missed)}`];
    const lost = isAboutCount ? looks(fixed, queens) - length : 0;
    const says = `the check says “${safe ? "safe" : "attack"}”, which is right`;
    if (lost === 0) return [false, `Even with the bug, ${says}. Try another board.`];
    const count = `The verdict is right, but it took ${length} looks, and should take ${length + lost}.`;
    if (lost === LOOKS_TO_LOSE) return [true, count];
    return [false, `${count} That is ${lost} too few, and you need exactly ${LOOKS_TO_LOSE}.`];
  }

  /** @param {Setup} setup */
  function judge({ squares: queens, settings, isOwn }) {
    const hasBug = settings.bug === "on";
    bugSwitch.input.checked = hasBug;
    const program = hasBug ? faulty : fixed;
    const trace = traceProgram(program, queens, orders);
    missed = trace.safe ? attacksAmong(queens, orders).at(0) : undefined;
    const [isFind, words] = hasBug ? evidence(queens, trace) : [false, ""];
    widget.classList.toggle("hides-count", !isAboutCount && isAskingAfter(widget));
    widget.classList.toggle("is-exposed", isFind);
    stepper.load(program, trace, "end");
    finding.classList.toggle("is-won", isFind);
    if (isFind && isOwn) finds.add(queens);
    const tally = isOwn
      ? `You have found ${plural(finds.all().length, "such board")}.`
      : "Now find such a board of your own.";
    if (isFind) finding.replaceChildren(verdict("good", "Exposed!"), ` ${words} ${tally}`);
    else if (hasBug) finding.textContent = words;
    else finding.replaceChildren(...markFix(widget, faulty, fixed, trace.safe));
  }

  editor.board.after(finding, bugSwitch.root);
  for (const use of ["click", "keyup"])
    editor.board.addEventListener(use, () => bringIntoView(finding));
  document.addEventListener("prediction", () => judge(editor.now()));
  const goal = isAboutCount
    ? `Find a board on which the bug skips exactly ${LOOKS_TO_LOSE} looks.`
    : "Find a board that gets a wrong verdict.";
  widget.append(
    widgetHeading("Bug hunt", `${goal} Switch the bug off to see the fixed code.`),
    stepper.root,
  );
  editor.start();
}

/**
 * Marks the lines that the fix changed, and says what they were. Only functions' bodies count,
 * without their comments and the names that they call.
 * @type {(widget: HTMLElement, faulty: Program, fixed: Program, safe: boolean) => (Node | string)[]}
 */
function markFix(widget, faulty, fixed, safe) {
  /** @param {string} line */
  const gist = (line) => line.replace(/^\S.*|\/\/.*|\w+(?=\()|\s/g, "");
  const [before, after] = [faulty, fixed].map(({ listing }) => listing.flatMap((it) => it.lines));
  /** @type {(lines: string[], others: string[]) => string[]} */
  const onlyIn = (lines, others) =>
    lines.filter((it) => gist(it) && !others.map(gist).includes(gist(it)));
  const rows = all(".code-text", widget).filter(
    (_, row) => onlyIn([after[row]], before).length > 0,
  );
  for (const row of rows) row.classList.add("is-changed");
  const pane = one(".code-lines", widget);
  pane.scrollTop = rows[0].offsetTop - pane.clientHeight / 3;
  const old = onlyIn(before, after).flatMap((line) => [" ", element("del", {}, line.trim())]);
  return [
    `The bug is off, and the check says “${safe ? "safe" : "attack"}”. The code marked + replaces`,
    ...old,
  ];
}
