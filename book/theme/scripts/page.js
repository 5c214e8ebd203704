// Adjusting mdBook's page: the keyboard, scrolling and the print button.
/* exported addSkipLink, makeSidebarToggleReachable, keepInputFromBook, makeScrollable, bringIntoView, printPageAlone */
"use strict";

/** The first stop for Tab. It leaves the address alone, since that may hold a board. */
function addSkipLink() {
  const text = one("main");
  const link = element(
    "a",
    { class: "skip-link control primary", href: "#mdbook-content" },
    "Skip to the text",
  );
  link.addEventListener("click", (event) => {
    event.preventDefault();
    text.tabIndex = -1;
    text.focus();
    text.addEventListener("blur", () => text.removeAttribute("tabindex"), { once: true });
  });
  document.body.prepend(link);
}

/** mdBook's button for the contents is a label, which only a pointer can press. */
function makeSidebarToggleReachable() {
  const toggle = one("#mdbook-sidebar-toggle");
  toggle.tabIndex = 0;
  toggle.setAttribute("role", "button");
  toggle.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle.click();
  });
}

/**
 * mdBook turns the page on an arrow key, searches on `s`, and opens its sidebar on a swipe.
 * None of that should happen to someone who is moving a queen or marking an answer.
 * @param {HTMLElement} root
 */
function keepInputFromBook(root) {
  // A click on plain text would otherwise leave the focus with the page.
  root.tabIndex = -1;
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") event.stopPropagation();
  });
  root.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
}

/**
 * Lets the arrows scroll a block that is too wide for the page, where they would turn the page.
 * @param {HTMLElement} block
 */
function makeScrollable(block) {
  new ResizeObserver(() => {
    if (block.scrollWidth > block.clientWidth) block.tabIndex = 0;
    else block.removeAttribute("tabindex");
  }).observe(block);

  block.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  });
}

/** @param {HTMLElement} effect what the reader has just caused, which must be on the screen */
const bringIntoView = (effect) => effect.scrollIntoView({ block: "nearest" });

/** mdBook's button prints the whole book. A worksheet or a key is wanted by itself. */
function printPageAlone() {
  const link = one('#mdbook-menu-bar a[href$="print.html"]');
  const name = "Print this page";
  const attributes = { type: "button", class: "icon-button", title: name, "aria-label": name };
  link.replaceWith(
    element("button", { ...attributes, onclick: () => print() }, ...link.childNodes),
  );
}
