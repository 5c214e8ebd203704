// Building the page. Strings only ever become text nodes, so nothing a reader types can become markup.
/* exported element, svgElement, part, paragraph, aside, asides, all, one, button, choices, showChoice, checkbox, verdict, plural */
"use strict";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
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

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {"plain" | "primary" | "quiet"} look
 */
function button(label, onPress, look = "plain") {
  const node = element("button", { type: "button", class: `control ${look}` }, label);
  node.addEventListener("click", onPress);
  return node;
}

let radioGroups = 0;

/**
 * A row of radio buttons, drawn as chips.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
function choices(legend, options, chosen, onChoose) {
  const name = `choices-${radioGroups++}`;
  const chips = options.map(([value, label]) => {
    const radio = element("input", { type: "radio", name, value });
    radio.checked = value === chosen;
    radio.addEventListener("change", () => onChoose(value));
    return element("label", { class: "chip" }, radio, label);
  });
  return element("fieldset", { class: "choices" }, element("legend", {}, legend), ...chips);
}

/**
 * @param {HTMLElement} group made by `choices`
 * @param {string} chosen
 */
function showChoice(group, chosen) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === chosen;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
function checkbox(label, checked, onChange) {
  const box = element("input", { type: "checkbox", role: "switch" });
  box.checked = checked;
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", { class: "switch" }, box, label);
}

/** @typedef {"good" | "bad" | "neutral"} Tone */

/**
 * A short judgement. Each tone has its own sign as well as its own colour.
 * @param {Tone} tone
 * @param {Node | string} text
 */
function verdict(tone, text) {
  return element("span", { class: `verdict ${tone}` }, text);
}

/**
 * @param {number} count
 * @param {string} noun
 */
function plural(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}
