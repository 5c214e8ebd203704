// The board on which a reader places queens.
/* exported createEditor, widgetHeading */
"use strict";

/**
 * @param {HTMLElement} widget
 * @param {Record<string, string[]>} offered as for `createSetup`
 * @param {(setup: Setup) => void} onChange
 */
function createEditor(widget, offered, onChange) {
  const setup = createSetup(widget, offered, onChange);
  const board = liveBoard("places or removes a queen", (square) =>
    setup.change({ squares: toggled(setup.now().squares, square) }),
  );

  return {
    ...setup,
    root: part("editor", board.root, ...setup.tools),
    board: board.root,

    /**
     * Draws the queens over a scene.
     * @param {Scene} scene
     * @param {(square: Square) => string | undefined} [detail] more to say about a square
     */
    show(scene, detail) {
      const queens = setup.now().squares;
      board.show({ ...scene, queens }, (square) => {
        const holds = queens.includes(square) ? "queen" : "empty";
        return [squareInWords(square), holds, detail?.(square)].filter(Boolean).join(", ");
      });
    },
  };
}

/** @type {(title: string, hint: string) => HTMLElement} */
function widgetHeading(title, hint) {
  return part("widget-heading", element("p", { class: "widget-title" }, title), aside(hint));
}
