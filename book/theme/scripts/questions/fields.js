// The four ways to answer a question.
/* exported FIELDS */
"use strict";

/**
 * @typedef {object} Field
 * @property {HTMLElement} root
 * @property {string} needs what to say when the reader commits without a usable answer
 * @property {() => string} read what the field holds, usable or not
 * @property {(draft: string) => void} ask lets the reader answer, starting from this
 * @property {(answer: string | null) => void} reveal locks it, showing the answer against the key
 * @property {() => void} focus
 */

/** @type {Record<QuestionKind, (question: Question) => Field>} */
const FIELDS = {
  choice: choiceField,
  squares: squaresField,
  number() {
    const input = element("input", { type: "text", autocomplete: "off", maxlength: 60 });
    return typedField(input, "Your number", "Type just one number, in digits.");
  },
  open() {
    const input = element("textarea", { rows: 3, maxlength: 4000 });
    return typedField(input, "Your answer, in a line or two", "Write a few words first, or skip.");
  },
};

/** @type {(input: HTMLInputElement | HTMLTextAreaElement, label: string, needs: string) => Field} */
function typedField(input, label, needs) {
  const root = element("label", { class: "typed" }, span("aside", label), input);
  /** @type {(text: string, isLocked: boolean) => void} */
  const fill = (text, isLocked) => {
    input.value = text;
    input.readOnly = isLocked;
    root.hidden = isLocked && text === "";
  };
  return {
    root,
    needs,
    read: () => input.value.trim(),
    ask: (draft) => fill(draft, false),
    reveal: (answer) => fill(answer ?? "", true),
    focus: () => input.focus(),
  };
}

/** @type {(question: Question) => Field} */
function choiceField({ root, key, options }) {
  const rows = [...options].map(([id, item]) => {
    const radio = element("input", { type: "radio", name: root.id, value: id });
    const remarks = part("option-remarks");
    item.append(element("label", {}, radio, ...item.childNodes), remarks);
    const why = root.querySelector(`.question-why[data-option="${id}"]`);
    return { id, item, radio, remarks, why, home: why?.parentElement };
  });
  /** @type {(answer: string | null, isLocked: boolean) => void} */
  const fill = (answer, isLocked) => {
    for (const { id, item, radio, remarks, why, home } of rows) {
      radio.checked = id === answer;
      radio.disabled = isLocked;
      const isMarked = isLocked && [key, answer].includes(id);
      const mark = verdict(
        id === key ? "good" : "bad",
        id === answer ? "Your answer" : "The answer",
      );
      item.className = isMarked ? (id === key ? "is-right" : "is-wrong") : "";
      remarks.replaceChildren(...(isMarked ? [mark] : []));
      if (why) (isLocked ? remarks : home)?.append(why);
    }
  };
  const legend = element("legend", { class: "unseen" }, "Choose one");
  return {
    root: element("fieldset", {}, legend, one(".question-options", root)),
    needs: "Choose an option first, or skip.",
    read: () => rows.find(({ radio }) => radio.checked)?.id ?? "",
    ask: (draft) => fill(draft, false),
    reveal: (answer) => fill(answer, true),
    focus: () => rows[0].radio.focus(),
  };
}

/** @type {(question: Question) => Field} */
function squaresField({ root, key }) {
  const queens = readSquares(root.dataset.queens ?? "") ?? [];
  const wanted = readSquares(key) ?? [];
  /** @type {Square[]} */
  let picked = [];

  const caption = element("p", { class: "aside", "aria-live": "polite" });
  const board = liveBoard("picks a square", (square) => {
    if (board.root.matches(".is-locked")) return;
    fill(toggled(picked, square), false);
    board.root.dispatchEvent(new Event("input", { bubbles: true }));
  });

  /** @type {(squares: Square[], isLocked: boolean) => void} */
  function fill(squares, isLocked) {
    picked = squares;
    const reach = isLocked ? wanted : [];
    const crosses = isLocked ? picked.filter((square) => !wanted.includes(square)) : [];
    const remarks = { queen: queens, picked, "in the answer": reach, "not in the answer": crosses };
    board.root.classList.toggle("is-locked", isLocked);
    board.show({ queens, focus: picked, reach, crosses }, (square) => {
      const said = Object.entries(remarks).filter(([, squares]) => squares.includes(square));
      return [squareInWords(square), ...said.map(([words]) => words)].join(", ");
    });
    const report = [
      "Dots mark the answer.",
      picked.length > 0 && `You found ${picked.length - crosses.length} of ${wanted.length}.`,
      crosses.length > 0 && "A cross marks a wrong pick.",
    ];
    caption.textContent = isLocked
      ? report.filter(Boolean).join(" ")
      : `Pick squares on the board. You have picked ${picked.length}.`;
  }

  return {
    root: part("squares", board.root, caption),
    needs: "Pick at least one square first, or skip.",
    read: () => writeSquares(picked),
    ask: (draft) => fill(readSquares(draft) ?? [], false),
    reveal: (answer) => fill(readSquares(answer ?? "") ?? [], true),
    focus: () => one('[tabindex="0"]', board.root).focus(),
  };
}
