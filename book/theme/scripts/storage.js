// Records in localStorage. Contributing gives their formats, which never change.
// Each has a key of its own, so two tabs cannot overwrite each other's other work.
/* exported recordStore, readRecord, pageName, widgetMemory, rememberedBoards */
"use strict";

/**
 * Any use of localStorage may throw: it can be forbidden, or full.
 * @type {<T>(work: (storage: Storage) => T, otherwise: T) => T}
 */
function withStorage(work, otherwise) {
  try {
    return work(window.localStorage);
  } catch {
    return otherwise;
  }
}

/** @type {<T>(record: unknown, isSound: (fields: T) => boolean) => T | "newer" | "damaged"} */
function readRecord(record, isSound) {
  const { version, ...fields } = Object(record);
  if (typeof version === "number" && version > 1) return "newer";
  return version === 1 && isSound(fields) ? fields : "damaged";
}

/**
 * The records on one subject, by name. One that this version cannot read is never lost.
 * @template {object} T
 * @param {string} subject
 * @param {(fields: T) => boolean} isSound
 */
function recordStore(subject, isSound) {
  const prefix = `chess-challenges:${subject}:`;

  /** @param {string} name */
  const read = (name) =>
    withStorage((storage) => {
      const text = storage.getItem(prefix + name);
      return text === null ? null : readRecord(JSON.parse(text), isSound);
    }, "damaged");

  /** @param {string} name */
  function load(name) {
    const record = read(name);
    return typeof record === "string" ? null : record;
  }

  /** @type {(name: string, fields: T) => boolean} Says whether it was stored. */
  const save = (name, fields) =>
    withStorage((storage) => {
      if (read(name) === "newer") return false;
      if (read(name) === "damaged") {
        let copy = 1;
        const copyKey = () => `chess-challenges:damaged:${name}:${copy}`;
        while (storage.getItem(copyKey()) !== null) copy++;
        storage.setItem(copyKey(), storage.getItem(prefix + name) ?? "");
      }
      storage.setItem(prefix + name, JSON.stringify({ version: 1, ...fields }));
      return true;
    }, false);

  /** @param {string} name */
  const forget = (name) => load(name) && window.localStorage.removeItem(prefix + name);

  const names = () =>
    withStorage((storage) => Object.keys(storage).sort(), [])
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));

  /** @returns {[string, T][]} */
  const entries = () =>
    names().flatMap((name) => {
      const fields = load(name);
      return fields ? [[name, fields]] : [];
    });

  /**
   * Calls back when another tab changes a record, or the Back button revives this page.
   * @param {() => void} listener
   */
  function onChange(listener) {
    window.addEventListener(
      "storage",
      ({ key }) => (key ?? prefix).startsWith(prefix) && listener(),
    );
    window.addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }

  return { load, save, forget, names, entries, onChange };
}

/** A page's name in storage. A host may serve it without its `.html`, and `index.html` as its folder. */
function pageName(path = window.location.pathname) {
  const root = new URL(path_to_root || ".", window.location.href).pathname;
  return path.slice(root.length).replace(/(\bindex)?(\.html)?$/, "");
}

/**
 * One record for one widget. If storage is forbidden or full, the widget works and forgets.
 * @param {HTMLElement} widget
 * @param {"board" | "finds" | "placed"} subject
 */
function widgetMemory(widget, subject) {
  /** @type {ReturnType<typeof recordStore<Record<string, unknown>>>} */
  const store = recordStore(subject, () => true);
  const name = `${pageName()}#${widgetName(widget)}`;
  return {
    load: () => store.load(name) ?? {},
    /** @param {Record<string, unknown> | null} fields `null` to forget */
    save: (fields) => (fields ? store.save(name, fields) : store.forget(name)),
  };
}

/**
 * A set of the reader's boards. Scores are worked out from them afresh, so that a change to a
 * design cannot leave a false record.
 * @param {HTMLElement} widget
 * @param {"finds" | "placed"} subject
 */
function rememberedBoards(widget, subject, most = Infinity) {
  const memory = widgetMemory(widget, subject);
  /** @type {Set<string>} */
  const known = new Set();
  /** @param {Square[]} queens */
  const inOrder = (queens) => writeSquares([...queens].sort((first, second) => first - second));

  function all() {
    // Another tab may have added to them.
    const { boards } = memory.load();
    if (Array.isArray(boards)) for (const board of boards) known.add(String(board));
    return [...known].map(readSquares).filter((queens) => queens !== null);
  }

  return {
    all,
    /** @param {Square[]} queens */
    has: (queens) => all().map(inOrder).includes(inOrder(queens)),
    /** @param {Square[]} queens */
    add(queens) {
      const others = all()
        .map(inOrder)
        .filter((board) => board !== inOrder(queens));
      known.add(inOrder(queens));
      memory.save({ boards: [...others, inOrder(queens)].slice(-most) });
    },
  };
}
