// A picture of a board, with a grid over it for the pointer, the keyboard and screen readers.
/* exported stillBoard, liveBoard */
"use strict";

/** A board to look at. In its place, a screen reader says a description, and names the queens. */
function stillBoard() {
  const root = element("div", { class: "board", role: "img" });
  /** @type {(scene: Scene, description?: string) => void} */
  const show = (scene, description = "") => {
    const queens = scene.queens && `Queens: ${scene.queens.map(squareText).join(" ") || "none"}.`;
    root.setAttribute("aria-label", `${description} ${queens ?? ""}`.trim());
    root.replaceChildren(drawScene(scene));
  };
  return { root, show };
}

/**
 * A board whose squares can be picked. It is one stop for the Tab key; the arrows move within it.
 * @param {string} purpose what picking a square does
 * @param {(square: Square) => void} onPick
 */
function liveBoard(purpose, onPick) {
  const cells = ALL_SQUARES.map((square) =>
    element("div", { role: "gridcell", tabindex: square === 0 ? 0 : -1 }),
  );
  const rows = Array.from({ length: SIZE }, (_, row) =>
    element("div", { role: "row" }, ...cells.slice(row * SIZE, (row + 1) * SIZE)),
  );
  const label = `Chessboard. Arrow keys move; Enter or Space ${purpose}.`;
  const grid = element("div", { role: "grid", "aria-label": label }, ...rows);
  const drawing = element("div");

  cells.forEach((cell, square) => {
    cell.addEventListener("click", () => onPick(square));
    cell.addEventListener("focus", () => {
      for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
    });
    cell.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = squareAfterKey(square, event.key);
      if (next !== undefined) cells[next].focus();
      else if (event.key === "Enter" || event.key === " ") onPick(square);
      else return;
      event.preventDefault();
    });
  });

  return {
    root: part("board", drawing, grid),
    /** @type {(scene: Scene, describe: (square: Square) => string) => void} */
    show(scene, describe) {
      drawing.replaceChildren(drawScene(scene));
      cells.forEach((cell, square) => cell.setAttribute("aria-label", describe(square)));
    },
  };
}

/** @type {(square: Square, key: string) => Square | undefined} */
function squareAfterKey(square, key) {
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -SIZE, PageDown: SIZE }[key] ?? 0;
  const across = { ArrowLeft: -1, ArrowRight: 1, Home: -SIZE, End: SIZE }[key] ?? 0;
  const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, SIZE - 1));
  if (down || across) return within(rowOf(square) + down) * SIZE + within(colOf(square) + across);
}
