// Serves the built book from below a base path, and opens its pages in a real browser.
// BOOK_BROWSER is "chromium" (the default) or "firefox". BOOK_SITE is another build than build/book.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = process.env.BOOK_SITE ?? `${root}build/book`;
export const shots = `${root}build/book-shots/${process.env.BOOK_BROWSER ?? "chromium"}`;
export const read = (file) => fs.readFileSync(root + file, "utf8");
export const chapters = fs.readdirSync(`${root}chapters`).filter((name) => /^\d\d_/.test(name));
export const lesson = (number) => `chapters/${chapters.find((name) => parseInt(name, 10) === number)}/index.html`;
export const isFirefox = process.env.BOOK_BROWSER === "firefox";

export const DESKTOP = { width: 1280, height: 680 };
export const NARROW = { width: 512, height: 800 }; // few pixels, for a machine that draws without a GPU
export const PHONE = { width: 390, height: 780, deviceScaleFactor: 2, hasTouch: true, isMobile: !isFirefox };
export const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

const BASE_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Only a failing test waits this long. A busy machine with no GPU is very slow.
export const TIMEOUT_MS = 1000 * (process.env.BOOK_TIMEOUT_SECONDS ?? 120);

const LAUNCH = isFirefox
  ? { browser: "firefox", executablePath: "/usr/bin/firefox-esr", headless: false } // WebGL needs a display there
  : {
    executablePath: "/usr/bin/chromium-headless-shell",
    headless: "shell",
    args: [
      "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing", "--disable-gpu-rasterization", // an emulated GPU is a slow way to draw text
      "--enable-bfcache", // so that Back restores a page, as it does for readers
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  };

let browser;
export function useBrowser() {
  before(async () => {
    fs.mkdirSync(shots, { recursive: true });
    browser = await puppeteer.launch({ ...LAUNCH, protocolTimeout: TIMEOUT_MS });
  });
  after(() => browser?.close());
}

// `served` records each file's size. Files in `withheld` get a 404, which is then no failure.
export async function serve(problems) {
  const served = new Map();
  const withheld = new Set();
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://book");
    const file = pathname.slice(BASE_PATH.length) || "index.html";
    const found = pathname.startsWith(BASE_PATH) && fs.existsSync(`${site}/${file}`);
    if (!found) problems.push(`no such file: ${pathname}`);
    if (!found || withheld.has(file)) return response.writeHead(404).end("<h1>Not found</h1>");
    const content = fs.readFileSync(`${site}/${file}`);
    served.set(file, content.length);
    const headers = { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream", "cache-control": "max-age=600" };
    return response.writeHead(200, headers).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, served, withheld, base: `http://127.0.0.1:${server.address().port}${BASE_PATH}` };
}

// Firefox complains of a formula that has only half arrived (reading.test.js checks them once they are
// whole) and of a script that a test withholds. After Back, it asks for an icon that no page names.
function isExpected(problem, withheld) {
  const isWithheld = problem.startsWith("Loading module") && [...withheld].some((file) => problem.includes(file));
  return isFirefox && (isWithheld || /^Invalid markup: Incorrect number of children|\/favicon\.ico$/.test(problem));
}

// Each page has its own server, and so its own storage and cache. The test fails on any script error,
// GL error, missing file or request that leaves the book. Demos start paused, as they do for readers
// who ask for less motion, unless `moving` is set.
export async function open(t, address, { viewport = NARROW, stored = {}, without = [], moving = false, prepare } = {}) {
  const problems = [];
  const { server, served, withheld, base } = await serve(problems);
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    server.closeAllConnections();
    server.close();
    assert.deepEqual(problems.filter((problem) => !isExpected(problem, withheld)), []);
  });
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /INVALID_(OPERATION|ENUM|VALUE)/.test(message.text()) && problems.push(message.text()));
  page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(base) && problems.push(request.url()));
  page.on("dialog", (dialog) => dialog.accept());
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument((entries, still) => {
    if (location.protocol !== "http:") return; // Firefox runs this in blank documents too, which have no storage
    for (const [key, text] of Object.entries(entries)) if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
    const { matchMedia } = window;
    if (still) window.matchMedia = (query) => (query.includes("reduced-motion") ? { matches: true } : matchMedia(query));
  }, stored, !moving);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  without.forEach((file) => withheld.add(file));
  await page.goto(base + address);
  return Object.assign(page, { base, served, withheld });
}

// Another tab on the same server, which therefore shares the first one's storage.
export async function openBeside(t, first, address) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.setViewport(first.viewport());
  await page.evaluateOnNewDocument(noDemo);
  await page.goto(first.base + address);
  return page;
}

// To prepare a page whose test needs no demo, since drawing one without a GPU is slow.
export function noDemo() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

export const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);
export const boxOf = (page, selector) => page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());
export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
export const frames = (page) => page.evaluate(async () => {
  for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
});

export async function scrollTo(page, selector) {
  await page.$eval(selector, (found) => found.scrollIntoView({ block: "center" }));
  await frames(page);
}

export async function waitForText(page, selector, pattern) {
  await page.waitForFunction((where, source) => new RegExp(source).test(document.querySelector(where)?.textContent ?? ""),
    { polling: 50 }, selector, pattern.source);
}

// Waits for the demo's first picture.
export async function running(page) {
  await page.waitForFunction(() => document.querySelector(".light[aria-pressed], .status:not(:empty)"), { polling: 50 });
  assert.equal(await textOf(page, ".status"), "");
}

// A control's value, as the top panel shows it.
export async function valueOf(page, name) {
  await frames(page);
  return page.$eval(`[data-place=top] [name=${name}]`, (input) => input.parentElement.querySelector(".value")?.textContent ?? input.value);
}

async function canvasAsPng(page) {
  const picture = await page.evaluate(() => new Promise((resolve) => {
    dispatchEvent(new Event("resize")); // a paused demo draws only when something changes
    requestAnimationFrame(() => resolve(document.querySelector("canvas").toDataURL()));
  }));
  return Buffer.from(picture.split(",")[1], "base64");
}

export const saveCanvas = async (page, file) => fs.writeFileSync(file, await canvasAsPng(page));
export const canvasHash = async (page) => createHash("sha1").update(await canvasAsPng(page)).digest("hex");

export async function drag(page, [x, y], [right, down], button = "left") {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + right, y + down, { steps: 2 });
  await page.mouse.up({ button });
}

export async function swipe(page, [x, y], [right, down], shares = [0.5, 1]) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (const share of shares) await finger.move(x + right * share, y + down * share);
  await finger.end();
}

// Returns how far the page scrolled. Firefox's driver makes pointer events, which scroll nothing.
export async function swipeUp(page, selector) {
  const start = await page.evaluate(() => scrollY);
  await swipe(page, centreOf(await boxOf(page, selector)), [4, -80], [0.1, 0.25, 0.5, 1]);
  let end;
  while (end !== (end = await page.evaluate(() => scrollY))) await frames(page); // it glides on
  return end - start;
}

export async function withControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

// It is on the screen, and nothing lies over either end of it.
export const canBeRead = (page, selector) => page.$eval(selector, (text) => {
  const { left, top, right, bottom } = text.getBoundingClientRect();
  return [[left + 4, top + 4], [right - 4, bottom - 4]].every((point) => text.contains(document.elementFromPoint(...point)));
});

export async function isOnScreen(page, selector) {
  const { top, bottom, width } = await boxOf(page, selector);
  return width > 0 && top >= 0 && bottom <= page.viewport().height;
}
