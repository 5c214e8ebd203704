// Source code beside a board, with the current line highlighted.
/* exported createCodeView */
"use strict";

/**
 * @typedef {object} Excerpt Lines that follow one another in a file.
 * @property {string} path
 * @property {number} first the number of the first line
 * @property {string[]} lines
 * @property {string} [name] the function that they hold
 */

const RUST_TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*)/,
    /(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b(?:\d\w*|true|false)\b)/,
    /\b(?<keyword>as|break|const|continue|else|enum|fn|for|if|impl|in|let|loop|match|move|mut|pub|return|struct|use|while)\b/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

/** @param {(line: number) => void} onPick is given a line, counted from 1 through all the excerpts */
function createCodeView(onPick) {
  /** @type {ReturnType<typeof createCodeRow>[]} */
  let rows = [];
  const whereabouts = element("span");
  const pane = element("div", { class: "code-lines", tabindex: 0, role: "group" });
  pane.setAttribute("aria-label", "The code");
  const key = element("span", { class: "code-key" }, "looks");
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
    root: element(
      "div",
      { class: "code" },
      element("p", { class: "code-bar" }, whereabouts, key),
      pane,
    ),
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
  const source = element("span", { class: "code-text" });
  // A line that wraps carries on under its own first word.
  source.style.setProperty("--indent", `${text.length - text.trimStart().length + 2}ch`);
  const tally = element("span", { class: "code-tally" });
  const root = element(
    "div",
    {},
    element("span", { class: "code-number" }, `${number}`),
    source,
    tally,
  );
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
    source.replaceChildren(
      ...colouredRust(text.slice(0, start)),
      mark,
      ...colouredRust(text.slice(end)),
    );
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
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(RUST_TOKENS)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    parts.push(text.slice(done, index), element("span", { class: `code-${kind}` }, token));
    done = index + token.length;
  }
  return [...parts, text.slice(done)];
}
