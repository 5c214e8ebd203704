// Source code beside a board, with the current line highlighted.
/* exported createCodeView, scrollingPane */
"use strict";

/**
 * @typedef {object} Excerpt Lines that follow one another in a file.
 * @property {string} path
 * @property {number} first the number of the first line
 * @property {string[]} lines
 * @property {string} [name] the function that they hold
 */

const RUST_TOKENS = {
  comment: /(\/\/.*)/,
  literal: /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b(?:\d\w*|true|false)\b)/,
  keyword:
    /\b(as|break|const|continue|else|enum|fn|for|if|impl|in|let|loop|match|move|mut|pub|return|struct|use|while)\b/,
};
const RUST_TOKEN = new RegExp(
  Object.values(RUST_TOKENS)
    .map(({ source }) => source)
    .join("|"),
  "u",
);

/** @type {(tag: "div" | "ol" | "pre", classes: string, label: string) => HTMLElement} */
function scrollingPane(tag, classes, label) {
  const role = tag === "ol" ? "list" : "group";
  return element(tag, { class: classes, role, tabindex: 0, "aria-label": label });
}

/** @param {(line: number) => void} onPick is given a line, counted from 1 through all the excerpts */
function createCodeView(onPick) {
  /** @type {ReturnType<typeof createCodeRow>[]} */
  let rows = [];
  const [whereabouts, key] = [element("span"), span("code-key", "looks")];
  const pane = scrollingPane("div", "code-lines", "The code");
  pane.addEventListener("click", ({ target }) => {
    const isSelecting = window.getSelection()?.isCollapsed === false;
    if (!isSelecting) onPick(rows.findIndex(({ root }) => root.contains(Object(target))) + 1);
  });

  /** Moves the pane, never the page, and only if the line is near an edge or beyond it. */
  function reveal(/** @type {HTMLElement} */ line) {
    const top = line.offsetTop - pane.scrollTop;
    const margin = pane.clientHeight / 8;
    if (top >= margin && top + line.offsetHeight <= pane.clientHeight - margin) return;
    pane.scrollTop = line.offsetTop - (pane.clientHeight - line.offsetHeight) / 2;
  }

  return {
    root: part("box pane code", part("code-bar", whereabouts, key), pane),
    /** @param {number} line */
    lineNumber: (line) => rows[line - 1]?.number,
    /** @param {Excerpt[]} excerpts */
    load(excerpts) {
      rows = excerpts.flatMap(({ path, first, lines }) =>
        lines.map((text, index) => createCodeRow(path, first + index, text, index === 0)),
      );
      pane.replaceChildren(...rows.map(({ root }) => root));
    },
    /** @type {(now: Now, fault?: number) => void} `fault` is the line where things went wrong */
    show({ step, calls, looksByLine }, fault) {
      const current = rows[(fault ?? step?.line ?? 0) - 1];
      const callers = new Set(calls.map(({ line }) => line));
      rows.forEach((row, index) => {
        const waits = callers.has(index + 1) ? "is-caller" : "";
        const role = row !== current ? waits : fault ? "is-fault" : "is-current";
        row.show(role, row === current ? step?.column : 0, looksByLine.get(index + 1));
      });
      key.hidden = looksByLine.size === 0;
      const file = (current ?? rows[0]).path.split("/").at(-1) ?? "";
      whereabouts.textContent = current ? `${file}:${current.number}` : file;
      if (current) reveal(current.root);
    },
  };
}

/**
 * @param {string} path
 * @param {number} number
 * @param {string} written
 * @param {boolean} isFirst
 */
function createCodeRow(path, number, written, isFirst) {
  const text = written.replaceAll("\t", "    ");
  const [source, tally] = [span("code-text"), span("code-tally")];
  // A line that wraps carries on under its own first word.
  source.style.setProperty("--indent", `${text.length - text.trimStart().length + 2}ch`);
  const root = part("", span("code-number", `${number}`), source, tally);
  let shown = "";

  /** `column` counts from 1, and is 0 for no part in particular. */
  function show(role = "", column = 0, looks = 0) {
    if (shown === `${role} ${column} ${looks}`) return;
    shown = `${role} ${column} ${looks}`;
    root.className = `code-line ${isFirst ? "is-first" : ""} ${role}`;
    if (role && role !== "is-caller") root.setAttribute("aria-current", "step");
    else root.removeAttribute("aria-current");
    tally.textContent = looks === 0 ? "" : looks.toLocaleString("en-GB");
    const [start, end] = column === 0 ? [0, 0] : expressionAround(text, column - 1);
    const mark = column === 0 ? "" : element("mark", {}, text.slice(start, end));
    const [before, after] = [text.slice(0, start), text.slice(end)].map(colouredRust);
    source.replaceChildren(...before, mark, ...after);
  }
  return { root, path, number, show };
}

/**
 * The ends of a name with its brackets, such as `board[row + 1][col]`.
 * @param {string} text
 * @param {number} at where the compiler points: at one of the brackets, or at a function's name
 */
function expressionAround(text, at) {
  /** @type {(from: number, step: number, opens: string, closes: string) => number} */
  const edge = (from, step, opens, closes) => {
    let index = from;
    for (let depth = 0; text[index] !== undefined; index += step) {
      const isName = /[\p{L}\d_:]/u.test(text[index]) || (text[index] === "." && step < 0);
      if (opens.includes(text[index])) depth += 1;
      else if (depth > 0 && closes.includes(text[index])) depth -= 1;
      else if (depth === 0 && !isName) break;
    }
    return index;
  };
  return [edge(at - 1, -1, "])", "[(") + 1, edge(at, 1, "[(", "])")];
}

/** @param {string} text */
function colouredRust(text) {
  // `split` gives plain text, then what each kind of token captured, then plain text again.
  const kinds = ["", ...Object.keys(RUST_TOKENS)];
  return text.split(RUST_TOKEN).flatMap((piece, index) => {
    const kind = kinds[index % kinds.length];
    return piece ? [kind ? span(`code-${kind}`, piece) : piece] : [];
  });
}
