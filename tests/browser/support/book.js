// The book as `cargo book` serves it, and a browser to read it with.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BOOK = path.join(ROOT, "target/book");
export const FROM_FILES = `${pathToFileURL(BOOK)}/`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const SMALL_SCREENS = [
  { viewport: { width: 375, height: 667 }, hasTouch: true },
  { viewport: { width: 1366, height: 650 } },
];

// On a port of its own, so that it never meets a book that somebody is reading.
const server = spawn("cargo", ["book", "--no-open", "--port", "0"], {
  cwd: ROOT,
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
export const SERVED = await servedAddress();

async function servedAddress() {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = line.match(/http:\S+/);
    if (address) return address[0];
  }
  return assert.fail("`cargo book` did not start");
}

/** Every page's HTML, by its address from the root of the book. */
export const PAGES = new Map(
  readdirSync(BOOK, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html") && !/^(print|toc|404)\.html$/.test(file))
    .sort()
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(path.join(BOOK, file), "utf8")]),
);

/**
 * The first page that matches, so that the tests survive edits to the book.
 * @param {RegExp} pattern
 */
export function pageWith(pattern) {
  const found = [...PAGES].find(([, html]) => pattern.test(html));
  assert.ok(found, `no page of the book matches ${pattern}`);
  return found[0];
}

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {string[]} */
const faults = [];

function findChromium() {
  // The headless shell takes little more than half the time.
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome.exe",
  ];
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("Install Chromium, or set CHROMIUM to it.");
}

before(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});

// Whatever a test does, no script may throw and nothing may be fetched from outside the book.
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  server.kill();
  await browser?.close();
});

/**
 * A fresh reader, with nothing stored. Unless `folds` is set, every page shows all of itself.
 * @param {import("playwright-core").BrowserContextOptions & { base?: string, folds?: boolean }} options
 */
export async function newReader({ base = SERVED, folds = false, ...options } = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const unfold = `addEventListener("DOMContentLoaded", () => document.querySelector(".fold button")?.click())`;
  if (!folds) await context.addInitScript(unfold);
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("response", (reply) => reply.status() < 400 || faults.push(`missing ${reply.url()}`));
  // Not a route, which would hold up every request and turn off the browser's cache.
  context.on("request", (request) => {
    const asked = request.url();
    if (!asked.startsWith(base) && !asked.startsWith("blob:")) faults.push(`asked for ${asked}`);
  });

  return {
    context,
    /**
     * Opens an address in a new tab, or in the tab given.
     * @param {string} address
     * @param {Page} [tab]
     */
    async open(address, tab) {
      const page = tab ?? (await context.newPage());
      await page.goto(new URL(address, base).href);
      return page;
    },
  };
}

/** @typedef {Parameters<typeof newReader>[0]} ReaderOptions */

/**
 * Opens the first widget of a kind.
 * @param {string} kind
 * @param {ReaderOptions & { design?: string, address?: string, hash?: string }} options
 */
export async function openWidget(kind, { design, address, hash = "", ...options } = {}) {
  const attribute = design ? `data-design="${design}"` : `data-widget="${kind}"`;
  const reader = await newReader(options);
  address ??= pageWith(new RegExp(attribute));
  const page = await reader.open(address + hash);
  const widget = page.locator(`.widget.is-live[${attribute}]`).first();
  await widget.waitFor();
  return { reader, page, address, widget };
}

/**
 * Opens the first question of a kind.
 * @param {string} kind
 * @param {ReaderOptions} options
 */
export async function openQuestion(kind, options = {}) {
  const address = pageWith(new RegExp(`data-kind="${kind}"`));
  const reader = await newReader(options);
  const page = await reader.open(address);
  const question = page.locator(`.question[data-kind="${kind}"]`).first();
  const id = (await question.getAttribute("data-question")) ?? "";
  const key = (await question.getAttribute("data-key")) ?? "";
  return { reader, page, address, question, id, key };
}
