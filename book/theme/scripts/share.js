// A board as a link: `page.html#hunt=3,6+5,4&bug=off`. Contributing gives the format.
/* exported widgetName, linkTo, linkedTo */
"use strict";

/**
 * What a link says of one widget, still as text.
 * @typedef {object} Linked
 * @property {string} squares such as `3,6 5,4`
 * @property {Record<string, string>} settings
 */

const QUEEN_WIDGETS = ["board", "stepper", "race", "hunt"];
const SHARING_WIDGETS = [...QUEEN_WIDGETS, "moves"];

/** @param {string[]} kinds */
function widgetsOf(kinds) {
  return all(kinds.map((kind) => `[data-widget="${kind}"]`).join());
}

/**
 * `stepper` for the page's first stepper, `stepper-2` for its second.
 * @param {HTMLElement} widget
 */
function widgetName(widget) {
  const kind = widget.dataset.widget ?? "";
  const place = widgetsOf([kind]).indexOf(widget);
  return place === 0 ? kind : `${kind}-${place + 1}`;
}

/** The address's `name=value` pairs. A heading's anchor, such as `#board`, has none. */
function pairsInAddress() {
  // Mail and chat programs escape any sign, sometimes twice. `decodeURIComponent` would throw on a stray `%`.
  const text = window.location.hash
    .slice(1)
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .toLowerCase();
  return text.includes("=") ? [...new URLSearchParams(text)] : [];
}

/** The boards in the page's address. A setting belongs to the board before it. */
function boardsInAddress() {
  /** @type {Map<HTMLElement, Linked>} */
  const boards = new Map();
  /** @type {Record<string, string>} */
  let settings = {};
  for (const [name, value] of pairsInAddress()) {
    const kind = name.replace(/-\d+$/, "");
    if (!SHARING_WIDGETS.includes(kind)) {
      settings[name] = value;
      continue;
    }
    settings = {};
    // An old link may name a widget that the page has since lost.
    const takers = widgetsOf(QUEEN_WIDGETS.includes(kind) ? QUEEN_WIDGETS : [kind]);
    const widget = takers.find((each) => widgetName(each) === name) ?? takers.at(0);
    if (widget && !boards.has(widget)) boards.set(widget, { squares: value, settings });
  }
  return boards;
}

/**
 * What the page's address holds for this widget. The first widget hears of a link that fits none.
 * @param {HTMLElement} widget
 * @returns {Linked | "stray" | undefined}
 */
function linkedTo(widget) {
  const boards = boardsInAddress();
  const isStray = boards.size === 0 && pairsInAddress().length > 0;
  return isStray && widget === widgetsOf(SHARING_WIDGETS)[0] ? "stray" : boards.get(widget);
}

/**
 * The page's address, with these boards in it.
 * @param {Iterable<[HTMLElement, Linked]>} boards
 */
function linkTo(boards) {
  const pairs = [...boards].flatMap(([widget, { squares, settings }]) => [
    [widgetName(widget), squares.replaceAll(" ", "+")],
    ...Object.entries(settings),
  ]);
  const link = new URL(window.location.href);
  link.search = "";
  link.hash = pairs.map((pair) => pair.join("=")).join("&");
  return link.href;
}
