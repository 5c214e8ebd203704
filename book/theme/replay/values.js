// Values, calls and steps, in words.
/* exported callsView, callsInView, stepInWords */
"use strict";

/** @type {Record<string, string>} */
const NO_VALUE = { unset: "no value yet", moved: "moved", unknown: "not recorded here" };

/**
 * A value as `{:?}` prints it, with the parts marked that differ from `old`.
 * @param {Value | undefined} value
 * @param {Value | undefined} old
 * @param {Grid[]} drawn grids that have a picture, and need no text
 * @returns {HTMLElement}
 */
function valueView(value, old, drawn = [], room = { items: 150 }) {
  const tag = value === old ? "span" : "mark";
  if (value === null || value === undefined) return element("i", {}, "not recorded");
  if (typeof value === "string") return element(tag, {}, value);
  const { kind, name = "", fields, items } = value;
  if (kind === "square") return element(tag, {}, `[${items.map((index) => Number(index) + 1)}]`);
  const grid = drawn.find((each) => each.value === value && each.rows * each.cols > 16);
  if (grid && !grid.listed) return element("i", {}, `${grid.rows} × ${grid.cols} grid`);

  const [open, close] = fields
    ? [" { ", " }"]
    : ({ list: "[]", board: "[]", tuple: "()" }[kind] ?? "{}");
  const olds = itemsOf(old);
  const view = element("span", {}, name, open);
  for (const [index, item] of items.entries()) {
    if (index > 0) view.append(", ");
    if (room.items-- <= 0) return (view.append(`… ${items.length - index} more${close}`), view);
    // The items of a set, or of a queue that has lost its front, have changed places.
    const hasShifted = kind === "set" || kind === "map" || olds.length > items.length;
    const was = hasShifted && olds.includes(item) ? item : olds[index];
    const [label, shown, wasShown] =
      kind === "map"
        ? [valueText(itemsOf(item)[0]), itemsOf(item)[1], itemsOf(was)[1]]
        : [fields?.[index], item, was];
    view.append(label ? `${label}: ` : "", valueView(shown, wasShown, drawn, room));
  }
  view.append(close);
  return view;
}

/** @type {(value?: Value) => string} */
function valueText(value) {
  if (typeof value === "string") return value;
  return valueView(value, value, [], { items: 16 }).textContent ?? "";
}

/** As in `fill(grid, row = 2) → true`. A long argument has only its name. */
function callText(/** @type {Call} */ { name, given, result }) {
  const parts = given.map(([name, value]) =>
    value && valueText(value).length <= 20 ? `${name} = ${valueText(value)}` : name,
  );
  const returns = result === undefined || result === "()" ? "" : ` → ${valueText(result)}`;
  return (name.endsWith(")") ? name : `${name}(${parts.join(", ")})`) + returns;
}

/** The innermost call first. A deep recursion loses its middle. */
function callsInView(/** @type {Now} */ { calls }) {
  return (calls.length > 24 ? [calls[0], ...calls.slice(-20)] : [...calls]).reverse();
}

/** @type {(now: Now, lineNumber: (line: number) => number, drawn: Grid[]) => HTMLElement[]} */
function callsView(now, lineNumber, drawn) {
  const variableView = (/** @type {Variable} */ variable) => {
    const { owner, path, state, value } = resolve(now, variable);
    const isNew = !now.before.has(variable.id);
    const old = isNew ? undefined : valueAt(owner && now.before.get(owner.id), path);
    const missing = element("i", {}, NO_VALUE[state] ?? "no longer in use");
    const name = element(value === old || !value ? "span" : "mark", {}, variable.name);
    const shown = value === undefined ? missing : valueView(value, old, drawn);
    return [element("dt", {}, name), element("dd", {}, shown)];
  };
  const views = callsInView(now).map((call) => {
    const unshadowed = new Map([...call.variables].map((each) => [each.name, each]));
    const line = element("span", {}, `line ${lineNumber(call.line)}`);
    const rows = [...unshadowed.values()].flatMap(variableView);
    const hasResult = call.lastCall && call.lastCall.result !== "()";
    const returned = call.lastCall && hasResult && `Last call: ${callText(call.lastCall)}`;
    return element(
      "li",
      {},
      element("p", { class: "call" }, element("b", {}, callText(call)), line),
      rows.length > 0 ? element("dl", {}, ...rows) : "",
      returned ? element("p", { class: "returned" }, returned) : "",
    );
  });
  const hidden = now.calls.length - views.length;
  if (hidden > 0) views.splice(-1, 0, element("li", {}, `… ${plural(hidden, "more call")}`));
  return views;
}

/** As in `game.cells[2][5]`, by the name that the innermost call has for it. */
function partText(/** @type {Now} */ now, /** @type {Part} */ { var: id, path = [] }) {
  const isAlias = (/** @type {Variable} */ { to }) => to?.var === id && !to.path?.length;
  const owner = now.variables.get(id);
  const name = ([...(now.calls.at(-1)?.variables ?? [])].find(isAlias) ?? owner)?.name;
  const parts = path.map((index, depth) => {
    const { kind, fields } = Object(valueAt(owner?.value, path.slice(0, depth)));
    if (fields || kind === "tuple") return `.${fields?.[index] ?? index}`;
    return `[${index > Number.MAX_SAFE_INTEGER ? "below zero" : index}]`;
  });
  return name + parts.join("");
}

/** @param {Now} now */
function stepInWords(now) {
  const { line, call, touch, changes = [], print, frame, panic } = now.step ?? { line: 0 };
  const [where, innermost] = [`Line ${line}`, now.calls.at(-1)];
  if (touch?.how === "outside") return `${where} leaves the grid, at \`${partText(now, touch)}\`.`;
  if (panic !== undefined) return `${where} panics: ${panic}`;
  if (frame) return `${where} adds the frame “${frame.caption}”: ${valueText(frame.value)}`;
  if (innermost && call) return `\`${callText(innermost)}\` starts.`;
  if (innermost?.result !== undefined) return `\`${callText(innermost)}\` returns.`;
  if (touch) {
    const { path = [], how } = touch;
    const whole = now.variables.get(touch.var);
    const [part, value] = [`\`${partText(now, touch)}\``, valueAt(whole?.value, path)];
    if (whole?.state !== "current") return `${where} ${how}s ${part}.`;
    if (how === "write") return `${where} writes \`${valueText(value)}\` to ${part}.`;
    if (!isBoardSquare(whole.value, path))
      return `${where} reads ${part}: \`${valueText(value)}\`.`;
    const square = `[${path.slice(-2).map((index) => index + 1)}]`;
    return `${where} looks at ${square}, which ${value === "true" ? "holds a queen" : "is empty"}.`;
  }
  const sets = changes.flatMap((it) => (it.op === "set" && now.variables.has(it.var) ? [it] : []));
  const texts = sets.slice(0, 3).map((it) => `\`${partText(now, it)} = ${valueText(it.value)}\``);
  if (print) return `${where} prints.`;
  return texts.length > 0 ? `${where} sets ${texts.join(", ")}.` : `${where}.`;
}
