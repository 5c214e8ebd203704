// The state of a recorded run after any number of its steps. The `replay-probe` crate defines them.
/* exported createRun, itemsOf, valueAt, resolve */
"use strict";

/**
 * @typedef {string | null | Compound} Value `null` if it could not be recorded. Never mutated.
 * @typedef {{ kind: string, name?: string, fields?: string[], items: Value[] }} Compound
 * @typedef {{ var: number, path?: number[] }} Part A variable, or an item inside it.
 * @typedef {Part & ({ op: "let", name: string } | { op: "set", value: Value } | { op: "end" }
 *   | { op: "splice", at: number, remove: number, insert: Value[] } | { op: "ref", to: Part }
 *   | { op: "state", state: string })} Change
 * @typedef {{ line: number, column?: number, call?: string, return?: Value, changes?: Change[],
 *   touch?: Part & { how: string }, print?: string, panic?: string,
 *   frame?: { caption: string, value: Value } }} Step
 * @typedef {{ id: number, name: string, value: Value, state: string, to?: Part, usedAt: number,
 *   call?: Call, heat: Map<string, { path: number[], count: number }> }} Variable
 * @typedef {{ name: string, line: number, variables: Set<Variable>, given: [string, Value?][],
 *   result?: Value, lastCall?: Call }} Call
 * @typedef {ReturnType<typeof newState>} State
 * @typedef {ReturnType<ReturnType<typeof createRun>>} Now
 */

function newState() {
  return {
    done: 0,
    calls: /** @type {Call[]} */ ([]),
    variables: /** @type {Map<number, Variable>} */ (new Map()),
    looksByLine: /** @type {Map<number, number>} */ (new Map()),
    boardLooks: 0,
    printed: "",
    frames: /** @type {NonNullable<Step["frame"]>[]} */ ([]),
  };
}

/** @param {Step[]} steps */
function createRun(steps) {
  let state = newState();
  /** Going back starts again, which takes a few hundredths of a second at most. */
  const advance = (/** @type {number} */ done) => {
    if (done < state.done) state = newState();
    while (state.done < done) applyStep(state, steps[state.done++]);
  };
  /** The state after `done` steps, and the values after `since`, to tell what has changed. */
  return (/** @type {number} */ done, since = done) => {
    advance(since);
    const before = new Map([...state.variables].map(([id, { value }]) => [id, value]));
    advance(done);
    return { ...state, before, step: /** @type {Step | undefined} */ (steps[done - 1]) };
  };
}

/** @type {(state: State, step: Step) => void} */
function applyStep(state, step) {
  const { calls, variables, looksByLine } = state;
  // A call stays in view for the step at which it returns.
  const ended = calls.at(-1)?.result === undefined ? undefined : calls.pop();
  ended?.variables.forEach(({ id }) => variables.delete(id));
  if (ended && calls.length > 0) calls[calls.length - 1].lastCall = ended;
  if (step.call) calls.push({ name: step.call, line: 0, variables: new Set(), given: [] });

  for (const change of step.changes ?? []) applyChange(state, change);
  const call = calls.at(-1);
  if (call) Object.assign(call, { line: step.line, result: step.return });
  if (call && step.call)
    call.given = [...call.variables].map((each) => [each.name, resolve(state, each).value]);
  state.printed += step.print ?? "";
  if (step.frame) state.frames = [step.frame, ...state.frames.slice(0, 1)];

  if (!step.touch || step.touch.how === "outside") return;
  const { var: id, path = [], how } = step.touch;
  if (how === "read") looksByLine.set(step.line, (looksByLine.get(step.line) ?? 0) + 1);
  const variable = variables.get(id);
  if (!variable) return;
  variable.usedAt = state.done;
  variable.heat.set(`${path}`, { path, count: (variable.heat.get(`${path}`)?.count ?? 0) + 1 });
  if (how === "read" && isBoardSquare(variable.value, path)) state.boardLooks += 1;
}

/** @type {(state: State, change: Change) => void} */
function applyChange({ calls, variables, done }, change) {
  const { var: id, path = [] } = change;
  if (change.op === "let") {
    const [name, call, heat] = [change.name, calls.at(-1), new Map()];
    variables.set(id, { id, name, call, heat, value: null, state: "unset", usedAt: done });
  }
  const variable = variables.get(id);
  if (!variable) return;
  variable.usedAt = done;
  if (change.op === "let") variable.call?.variables.add(variable);
  if (change.op === "end" && variables.delete(id)) variable.call?.variables.delete(variable);
  if (change.op === "state") variable.state = change.state;
  if (change.op === "ref") Object.assign(variable, { to: change.to, state: "current" });
  if (change.op === "set") {
    variable.value = replaced(variable.value, path, change.value);
    if (path.length === 0) Object.assign(variable, { to: undefined, state: "current" });
  }
  if (change.op === "splice") {
    const list = /** @type {Compound} */ (valueAt(variable.value, path));
    const after = list.items.slice(change.at + change.remove);
    const items = list.items.slice(0, change.at).concat(change.insert, after);
    variable.value = replaced(variable.value, path, { ...list, items });
  }
}

/** @type {(whole: Value, path: number[], part: Value) => Value} */
function replaced(whole, [index, ...rest], part) {
  if (index === undefined) return part;
  const items = itemsOf(whole).slice();
  items[index] = replaced(items[index], rest, part);
  return { .../** @type {Compound} */ (whole), items };
}

/** @type {(value?: Value) => Value[]} */
function itemsOf(value) {
  return Object(value).items ?? [];
}

/** @type {(whole: Value | undefined, path: number[]) => Value | undefined} */
function valueAt(whole, path) {
  return path.reduce((value, index) => itemsOf(value)[index], whole);
}

/** @type {(whole: Value, path: number[]) => boolean} */
function isBoardSquare(whole, path) {
  return path.length >= 2 && Object(valueAt(whole, path.slice(0, -2))).kind === "board";
}

/**
 * Follows a reference. There is a value only if it is known to be the current one.
 * @param {State} state
 * @param {Variable} variable
 */
function resolve({ variables }, variable) {
  const owner = variable.to ? variables.get(variable.to.var) : variable;
  const path = variable.to?.path ?? [];
  const state = variable.state === "current" ? (owner?.state ?? "ended") : variable.state;
  return {
    owner,
    path,
    state,
    value: state === "current" ? valueAt(owner?.value, path) : undefined,
  };
}
