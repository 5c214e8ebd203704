// Play, pause, step and scrub through moments numbered from 0.
/* exported createPlayer */
"use strict";

/** @typedef {{ moment: number, name: string }} Stop A named place on the timeline. */

/** Steps a second. */
const SPEEDS = { Slow: 2, Steady: 8, Fast: 60, Fastest: 1500 };

let players = 0;

/**
 * @param {(moment: number) => string} show draws a moment, and returns it in words
 * @param {(moment: number) => boolean} stopsAt whether playing should pause there
 */
function createPlayer(show, stopsAt = () => false) {
  let moment = 0;
  let last = 0;
  /** @type {number | undefined} */
  let timer;

  const play = button("Play", () => (timer === undefined ? start() : jumpTo(moment)), "primary");
  const ticks = element("datalist", { id: `ticks-${players++}` });
  const slider = element("input", { type: "range", min: 0, list: ticks.id, "aria-label": "Step" });
  const speed = menu("Speed", () => timer !== undefined && start());
  speed.append(...Object.entries(SPEEDS).map(([name, value]) => new Option(name, `${value}`)));
  speed.selectedIndex = window.matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
  const stopMenu = menu("Go to a stop", () => jumpTo(Number(stopMenu.value || moment)));
  const [position, announcer] = [span("position aside"), statusPart("unseen")];
  const back = [
    iconButton("To the start", "M3 3h2v10H3zM13 3v10L6 8z", () => jumpTo(0)),
    iconButton("Step back", "M10.5 2.5L12 4L8 8l4 4l-1.5 1.5L5 8z", () => jumpTo(moment - 1)),
  ];
  const forward = [
    iconButton("Step forward", "M5.5 2.5L4 4l4 4l-4 4l1.5 1.5L11 8z", () => jumpTo(moment + 1)),
    iconButton("To the end", "M11 3h2v10h-2zM3 3v10l7-5z", () => jumpTo(last)),
  ];

  /** @param {number} next */
  function moveTo(next) {
    moment = Math.max(0, Math.min(next, last));
    const words = show(moment);
    slider.value = String(moment);
    position.textContent = `${moment.toLocaleString("en-GB")} of ${last.toLocaleString("en-GB")}`;
    stopMenu.value = String(moment);
    if (stopMenu.value === "") stopMenu.selectedIndex = 0;
    slider.setAttribute("aria-valuetext", words);
    // A `disabled` button would drop the keyboard's focus.
    for (const each of back) each.setAttribute("aria-disabled", String(moment === 0));
    for (const each of forward) each.setAttribute("aria-disabled", String(moment === last));
    return words;
  }

  function stopTimer() {
    window.clearInterval(timer);
    timer = undefined;
    play.textContent = "Play";
  }

  /** @param {number} next */
  function jumpTo(next) {
    stopTimer();
    announcer.textContent = moveTo(next);
  }

  // Nothing is announced while it plays: a screen reader could not keep up.
  function start() {
    stopTimer();
    if (moment === last) moveTo(0);
    play.textContent = "Pause";
    const stride = Math.ceil(Number(speed.value) / 60);
    const tick = () => {
      let next = moment + 1;
      while (next < moment + stride && !stopsAt(next)) next += 1;
      (next >= last || stopsAt(next) ? jumpTo : moveTo)(next);
    };
    timer = window.setInterval(tick, (1000 * stride) / Number(speed.value));
  }

  slider.addEventListener("input", () => {
    stopTimer();
    moveTo(slider.valueAsNumber);
  });

  const buttons = part("row", ...back, play, ...forward);
  return {
    root: part("row player", buttons, slider, ticks, position, stopMenu, speed, announcer),
    jumpTo,
    moment: () => moment,
    /** @param {HTMLElement[]} more */
    addButtons: (...more) => buttons.after(part("row", ...more)),
    /** Steps on the left and right arrows, unless a board or a text box has a use for them. */
    onKey(/** @type {KeyboardEvent} */ event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = Object(event.target).matches("[type=text], [type=radio], [role=gridcell]");
      if (!step || isTaken || event.altKey || event.metaKey) return;
      event.preventDefault();
      jumpTo(moment + step);
    },
    /**
     * Begins a new run, paused.
     * @param {number} length its last moment
     * @param {number} first the moment to show
     * @param {Stop[]} stops
     */
    load(length, first, stops = []) {
      stopTimer();
      last = length;
      slider.max = String(last);
      stopMenu.hidden = stops.length === 0;
      const options = () => stops.map((stop) => new Option(stop.name, `${stop.moment}`));
      stopMenu.replaceChildren(new Option("Go to…", ""), ...options());
      // The slider is drawn to a tick, so a crowd of them would leave no place between.
      ticks.replaceChildren(...(stops.length <= 20 ? options() : []));
      moveTo(first);
    },
  };
}

/** @type {(label: string, onchange: () => void) => HTMLSelectElement} */
const menu = (label, onchange) =>
  element("select", { class: "control", "aria-label": label, onchange });

/** @type {(label: string, outline: string, onPress: () => void) => HTMLElement} */
function iconButton(label, outline, onPress) {
  const shape = svgElement("path", { d: outline, fill: "currentColor" });
  const icon = svgElement("svg", { width: 16, height: 16, "aria-hidden": "true" }, shape);
  return furnish(button("", onPress), { title: label, "aria-label": label }, [icon]);
}
