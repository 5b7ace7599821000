// The text: its layout, the diagrams, the search and the menu.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  boxOf, centreOf, DESKTOP, drag, frames, isOnScreen, lesson, noDemo, open, PHONE, read, scrollTo, shots, site, SMALL_PHONE, swipe,
  textOf, useBrowser, waitForText,
} from "./browser.js";

useBrowser();

const prose = fs.readdirSync(site, { recursive: true }).filter((file) => /^(index|docs\/[\w-]+|chapters\/\w+\/[\w-]+)\.html$/.test(file));

function layoutFaults() {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const note = (fault, culprit) => faults.push(`${fault}: ${culprit.textContent.slice(0, 50)}`);
  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide`);
  for (const piece of all(".formula .base")) {
    const [own, room] = [piece, piece.closest(".formula")].map((part) => part.getBoundingClientRect());
    if (own.left < room.left - 1 || own.right > room.right + 1) note("cut formula", piece);
  }
  for (const [tags, count] of [["msup, msub, mfrac, mroot, mover, munder", 2], ["msubsup, munderover", 3]])
    for (const part of all(tags)) if (part.children.length !== count) note("broken formula", part);
  for (const box of all("main pre, .diff, .scroll, .diagram")) if (box.scrollWidth > box.clientWidth + 1) note("overflows", box);
  for (const label of all(".sheet text")) if (label.getBoundingClientRect().height < 13) note("small label", label);
  const isSeen = (part) => part.getBoundingClientRect().width > 0;
  for (const link of all("main th a"))
    if (![...link.closest("table").querySelectorAll("a")].some((other) => other.href === link.href && isSeen(other))) note("hidden link", link);
  for (const head of all(".cards th:has(.katex)"))
    if (![...head.closest("table").querySelectorAll(":is(th, .head) .katex")].some(isSeen)) note("formula not typeset", head);
  return faults;
}

test("formulas, listings, tables, figures and labels fit every page, on a phone and on a desktop", async (t) => {
  const page = await open(t, "", { viewport: SMALL_PHONE, prepare: noDemo });
  const faults = [];
  for (const file of prose) {
    await page.goto(page.base + file);
    await page.waitForFunction(() => !document.querySelector("[data-diagram]:not(.live)"), { polling: 50 });
    await page.evaluate(async () => {
      document.querySelectorAll("main details").forEach((fold) => (fold.open = true));
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    });
    for (const width of [DESKTOP.width, PHONE.width]) {
      await page.setViewport({ ...SMALL_PHONE, width });
      await frames(page);
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${file} at ${width}: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
});

const STRETCH = "[data-diagram='01_stretch']";
const STRETCH_HANDLE = `${STRETCH} [aria-label^='The stretch']`;

async function openStretch(t, viewport) {
  const page = await open(t, lesson(1), { viewport, prepare: noDemo });
  await page.waitForSelector(STRETCH_HANDLE);
  await scrollTo(page, STRETCH_HANDLE);
  const unit = (await boxOf(page, `${STRETCH} .sheet`)).width / 7.4; // the picture is 7.4 units wide
  return { page, unit, handle: centreOf(await boxOf(page, STRETCH_HANDLE)), readout: () => textOf(page, `${STRETCH} output`) };
}

test("a diagram follows the mouse and the arrow keys, and resets", async (t) => {
  const { page, unit, handle, readout } = await openStretch(t, DESKTOP);
  assert.match(await readout(), /MN · MT = 3/);
  await drag(page, handle, [unit, 0]);
  assert.match(await readout(), /MT = \(1, −1\).*MN · MT = 0/);
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  assert.match(await readout(), /MT = \(1.05, −1\)/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await page.click(`${STRETCH} figcaption button`);
  assert.match(await readout(), /MN · MT = 3/);
});

test("a diagram follows a finger, and the page stays still", async (t) => {
  const { page, unit, handle, readout } = await openStretch(t, PHONE);
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, handle, [unit, -80]);
  await frames(page);
  assert.match(await readout(), /MT = \(1, −1\)/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("search leaves the page still, and its results are chosen by keyboard", async (t) => {
  const page = await open(t, lesson(7), { viewport: DESKTOP, prepare: noDemo });
  await scrollTo(page, "#references");
  const before = (await boxOf(page, "#references")).y;
  await page.click("#search");
  await page.keyboard.type("gram schm");
  await page.waitForSelector("#results a");
  assert.ok(Math.abs((await boxOf(page, "#references")).y - before) < 2); // what loads above it may move it by a fraction
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert.match(page.url(), /03_tangent_space.*#gram-schmidt$/);
});

function holdIndexBack() {
  const { fetch } = window;
  const released = new Promise((resolve) => (window.letIndexLoad = resolve));
  window.fetch = async (url) => {
    if (String(url).endsWith("search.json")) await released;
    return fetch(url);
  };
}

test("Enter is kept until the search's index has loaded, and a query stays text", async (t) => {
  const page = await open(t, "", { viewport: DESKTOP, prepare: holdIndexBack });
  await page.click("#search");
  await page.keyboard.type("gram schm\n");
  await Promise.all([page.waitForNavigation(), page.evaluate(() => window.letIndexLoad())]);
  assert.match(page.url(), /#gram-schmidt$/);
  await page.evaluate(() => window.letIndexLoad());
  await page.type("#search", "<b>zzz");
  await waitForText(page, "#results", /^Nothing found/);
});

test("on a phone, a tap enlarges a figure where it was tapped", async (t) => {
  const page = await open(t, lesson(9), { viewport: PHONE, prepare: noDemo });
  const figure = "a[href$='proof.svg']";
  await scrollTo(page, figure);
  const { right, y, height } = await boxOf(page, figure);
  await page.touchscreen.tap(right - 10, y + height / 2);
  await page.waitForSelector("dialog img");
  await page.screenshot({ path: `${shots}/phone-enlarged.png` });
  const large = await boxOf(page, "dialog img");
  assert.ok(large.width >= 720 && Math.abs(large.right - PHONE.width) < 2);
  await page.tap("dialog button");
  await page.waitForSelector("dialog", { hidden: true });
  assert.equal((await boxOf(page, figure)).y, y);
});

test("the contents show the current page", async (t) => {
  const page = await open(t, "docs/setup.html", { viewport: { ...DESKTOP, height: 500 } });
  assert.ok(await isOnScreen(page, "nav [aria-current]"));
  await page.setViewport({ width: PHONE.width, height: 500 });
  await page.reload();
  await page.click("#menu");
  assert.ok(await isOnScreen(page, "nav [aria-current]"));
});

test("a dark page is dark before its scripts have come", async (t) => {
  const page = await open(t, "", { stored: { "surface-detail/theme": "dark" }, without: ["site/book.js"] });
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
});

test("on a phone, the menu closes after a choice", async (t) => {
  const page = await open(t, lesson(2), { viewport: PHONE, prepare: noDemo });
  await page.tap("#menu");
  await page.waitForSelector("nav", { visible: true });
  await page.$eval("nav [aria-current]", (link) => (link.hash = "the-idea")); // a choice that loads no new page
  await page.tap("nav [aria-current]");
  await page.waitForSelector("nav", { hidden: true });
});

test("light and dark both have legible colours, and the choice is kept", async (t) => {
  const page = await open(t, lesson(8), { viewport: PHONE, stored: { "surface-detail/theme": "light" }, prepare: noDemo });
  const luminance = (colour) => colour.match(/\d+/g).slice(0, 3)
    .reduce((sum, byte, i) => sum + [0.2126, 0.7152, 0.0722][i] * ((byte / 255 + 0.055) / 1.055) ** 2.4, 0);
  for (const theme of ["light", "dark"]) {
    await page.waitForSelector(".live");
    await scrollTo(page, ".live");
    await page.screenshot({ path: `${shots}/phone-${theme}.png` });
    const [paper, ...inks] = (await page.evaluate(() => [
      getComputedStyle(document.querySelector(".live")).backgroundColor,
      ...[...document.querySelectorAll(".sheet text, .readout span, main p, main a")].map((text) => getComputedStyle(text).color),
    ])).map(luminance);
    assert.equal(paper > 0.5, theme === "light");
    for (const ink of inks) assert.ok((Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05) >= 4.5, "WCAG's least contrast");
    await page.tap("#theme");
    await frames(page);
    await page.reload();
  }
});

test("without WebGL2 the still picture stays and says why, and the editor is there", async (t) => {
  const page = await open(t, lesson(1), { prepare: noDemo });
  await waitForText(page, ".status", /still picture, because this browser does not offer WebGL2/);
  assert.equal((await boxOf(page, "canvas")).width, 0);
  assert.ok(await page.$eval(".stage img", (still) => still.naturalWidth > 0));
  assert.equal(await textOf(page, ".editor pre"), read("chapters/01_lit_cubes/exercise.glsl"));
  assert.match(await textOf(page, ".verdict"), /course check/);
});
