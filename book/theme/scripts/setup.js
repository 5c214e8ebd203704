// What a reader has set up in a widget, kept in step with the page's address and the browser's storage.
/* exported createSetup */
"use strict";

/**
 * @typedef {object} Setup
 * @property {Square[]} squares the queens or the blockers, in the order in which they were placed
 * @property {Record<string, string>} settings
 * @property {boolean} isOwn whether the reader placed the squares, and not the page or a link
 */

/** How many of the reader's boards are recognised when they come back in an address. */
const RECENT_BOARDS = 200;

/**
 * @param {HTMLElement} widget
 * @param {Record<string, string[]>} offered each setting's values, beginning with the page's own
 * @param {(setup: Setup) => void} onChange
 */
function createSetup(widget, offered, onChange) {
  const memory = widgetMemory(widget, "board");
  const placed = rememberedBoards(widget, "placed", RECENT_BOARDS);
  /** @type {Setup} */
  const original = {
    squares: readSquares(widget.dataset.queens ?? widget.dataset.blockers ?? "") ?? [],
    settings: Object.fromEntries(Object.entries(offered).map(([name, [first]]) => [name, first])),
    isOwn: false,
  };
  let setup = original;
  /** While a link's board shows, the stored one is left alone. */
  let isVisiting = false;

  const notice = statusPart("notice aside");
  const undo = part("board-tools");
  const buttons = part(
    "board-tools",
    button("Clear", () => change({ squares: [] }), "quiet"),
    button("Restore", restore, "quiet"),
    button("Share", share, "quiet"),
  );

  /** @param {Setup} next */
  function show(next, words = "") {
    setup = next;
    notice.textContent = words;
    onChange(setup);
  }

  /** @returns {Linked} without the settings that the page has anyway */
  function write() {
    const changed = Object.entries(setup.settings).filter(([name, it]) => it !== offered[name][0]);
    return { squares: writeSquares(setup.squares), settings: Object.fromEntries(changed) };
  }

  /** @type {(text: Linked, isOwn: boolean) => Setup | string} A string says what is wrong. */
  function read(text, isOwn) {
    const squares = readSquares(text.squares);
    if (!squares) return "squares run from 1,1 to 8,8";
    const settings = { ...original.settings };
    for (const [name, values] of Object.entries(offered)) {
      settings[name] = text.settings[name] ?? settings[name];
      if (!values.includes(settings[name])) return `this page has no “${name}=${settings[name]}”`;
    }
    return { squares, settings, isOwn };
  }

  function remembered() {
    const { squares, settings, own } = memory.load();
    const kept = read({ squares: String(squares), settings: Object(settings) }, own === true);
    return typeof kept === "string" ? undefined : kept;
  }

  /** @param {Linked | null} text */
  function record(text) {
    if (!isVisiting) memory.save(text && { ...text, own: setup.isOwn });
    const boards = boardsInAddress();
    if (text) boards.set(widget, text);
    else boards.delete(widget);
    window.history.replaceState(window.history.state, "", linkTo(boards));
  }

  /** Call it before something takes the place of the stored board. */
  function offerUndo(kept = remembered()) {
    const goBack = () => {
      isVisiting = false;
      undo.replaceChildren();
      show(kept ?? original);
      record(write());
      widget.focus({ preventScroll: true });
    };
    if (kept?.isOwn) undo.replaceChildren(button("Back to my board", goBack, "quiet"));
  }

  /** @param {Partial<Pick<Setup, "squares" | "settings">>} edit */
  function change({ squares, settings }) {
    if (squares) placed.add(squares);
    isVisiting &&= !squares;
    show({
      squares: squares ?? setup.squares,
      settings: { ...setup.settings, ...settings },
      isOwn: setup.isOwn || squares !== undefined,
    });
    record(write());
  }

  function restore() {
    offerUndo();
    show(original);
    record(null);
  }

  async function share() {
    const link = linkTo([[widget, write()]]);
    const field = element("input", { readonly: "", value: link, "aria-label": "Link" });
    let words = "Link copied.";
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      words = "Copy this link.";
    }
    notice.replaceChildren(words, field);
    field.select();
  }

  /** @param {boolean} isArriving whether the reader has just come by the link */
  function followLink(isArriving) {
    const text = linkedTo(widget);
    if (text === undefined) return;
    const linked = text === "stray" ? "it names no board on this page" : read(text, false);
    unfoldTo(widget);
    if (typeof linked === "string") {
      notice.textContent = `The board in this link cannot be read: ${linked}.`;
    } else {
      // After an edit the address is a link too. Back, a reload or another tab must not disown it.
      const [kept, { squares }] = [remembered(), linked];
      const isKept = kept !== undefined && `${kept.squares}` === `${squares}`;
      const isFind = rememberedBoards(widget, "finds").has(squares);
      show({ ...linked, isOwn: (isKept && kept.isOwn) || placed.has(squares) || isFind });
      isVisiting = !isKept;
      if (isVisiting) offerUndo();
    }
    if (!isArriving) return;
    widget.scrollIntoView();
    widget.focus({ preventScroll: true });
  }

  return {
    tools: [buttons, undo, notice],
    now: () => setup,
    change,

    /** Shows the first board. Call it once the widget is in the page. */
    start() {
      const kept = remembered();
      show(
        kept ?? original,
        kept && "This is as you left it. Restore brings back the page’s board.",
      );
      const [visit] = performance.getEntriesByType("navigation");
      followLink(visit?.toJSON().type !== "reload");
      window.addEventListener("hashchange", () => followLink(true));
    },
  };
}
