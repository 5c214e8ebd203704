// Building the page. Strings only ever become text nodes, so nothing a reader types can become markup.
/* exported element, svgElement, part, span, statusPart, paragraph, aside, asides, all, one, button, choices, checkbox, verdict, plural */
"use strict";

/** @typedef {Record<string, string | number | EventListener>} Attributes `onclick` and its like take a listener. */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {(classes: string, ...children: (Node | string)[]) => HTMLElement} */
const part = (classes, ...children) => element("div", { class: classes }, ...children);

/** @type {typeof part} */
const span = (classes, ...children) => element("span", { class: classes }, ...children);

/** @param {string} classes of a part whose changes a screen reader announces */
const statusPart = (classes) => element("div", { class: classes, role: "status" });

/** @param {(Node | string)[]} children */
const paragraph = (...children) => element("p", {}, ...children);

/** @param {string} text */
const aside = (text) => element("p", { class: "aside" }, text);

/** @param {(string | false | undefined)[]} texts only the strings are shown */
const asides = (texts) => texts.flatMap((text) => (text ? [aside(text)] : []));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** @type {(selector: string, within?: ParentNode) => HTMLElement} For what is sure to be there. */
const one = (selector, within) => all(selector, within)[0];

/** @type {(label: string, onclick: () => void, look?: "primary" | "quiet") => HTMLElement} */
const button = (label, onclick, look) =>
  element("button", { type: "button", class: `control ${look ?? ""}`, onclick }, label);

let radioGroups = 0;

/**
 * A row of radio buttons, drawn as chips.
 * @param {string} legend
 * @param {string[][]} options a value and a label for each
 * @param {(value: string) => void} onChoose
 */
function choices(legend, options, onChoose) {
  const name = `choices-${radioGroups++}`;
  const chips = options.map(([value, label]) => {
    const radio = element("input", { type: "radio", name, value, onchange: () => onChoose(value) });
    return element("label", { class: "chip" }, radio, label);
  });
  const root = element("fieldset", { class: "choices" }, element("legend", {}, legend), ...chips);
  const show = (/** @type {string} */ chosen) =>
    root.querySelectorAll("input").forEach((radio) => (radio.checked = radio.value === chosen));
  return { root, show };
}

/** A switch, which starts on. */
function checkbox(/** @type {string} */ label, onchange = () => {}) {
  const input = element("input", { type: "checkbox", role: "switch", checked: "", onchange });
  return { root: element("label", { class: "chip" }, input, label), input };
}

/** @typedef {"good" | "bad" | "neutral"} Tone */

/**
 * A short judgement. Each tone has its own sign as well as its own colour.
 * @type {(tone: Tone, text: Node | string) => HTMLElement}
 */
const verdict = (tone, text) => span(`verdict ${tone}`, text);

/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
