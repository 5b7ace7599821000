// Links to sections and to files, the skip link, and the listings' Copy buttons.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import { test } from "node:test";
import {
  boxOf, canBeRead, DESKTOP, frames, isFirefox, isOnScreen, lesson, noDemo, open, read, root, running, scrollTo, shots,
  SMALL_PHONE, swipeUp, textOf, useBrowser, waitForText,
} from "./browser.js";

useBrowser();

const HEADING_TOP = 16 * (3.2 + 1); // the header's height, and a margin

// The demo loads only when the test lets it, long after the browser has scrolled to the section.
function holdDemoBack() {
  const { fetch } = window;
  const released = new Promise((resolve) => (window.letDemoLoad = resolve));
  window.fetch = async (url) => {
    if (String(url).endsWith("files.json")) await released;
    return fetch(url);
  };
}

async function loadDemo(page) {
  await page.evaluate(() => window.letDemoLoad());
  await running(page);
  await frames(page);
}

async function openAt(t, number, section) {
  const page = await open(t, lesson(number), { viewport: SMALL_PHONE, prepare: holdDemoBack }); // the demo at the top starts to load
  await page.evaluate((hash) => (location.hash = hash), section);
  await frames(page);
  return page;
}

async function assertAtTop(page, section) {
  const { top } = await boxOf(page, section);
  assert.ok(Math.abs(top - HEADING_TOP) < 3, `${section} is at ${top}`);
}

test("a link to the section after the demo stays there when the demo loads", async (t) => {
  const page = await open(t, `${lesson(9)}#break-it`, { viewport: SMALL_PHONE, prepare: holdDemoBack });
  await loadDemo(page);
  await assertAtTop(page, "#break-it");
});

test("so does a link within the page, in a browser with no scroll anchoring", async (t) => {
  const page = await openAt(t, 2, "#limits-and-cost");
  await page.addStyleTag({ content: "* { overflow-anchor: none }" });
  await loadDemo(page);
  await assertAtTop(page, "#limits-and-cost");
});

test("a reader who has scrolled on is not pulled back", { skip: isFirefox }, async (t) => {
  const page = await openAt(t, 2, "#limits-and-cost");
  await swipeUp(page, "#limits-and-cost + *");
  const { top } = await boxOf(page, "#limits-and-cost");
  assert.ok(top < HEADING_TOP - 30);
  await loadDemo(page);
  assert.ok(Math.abs((await boxOf(page, "#limits-and-cost")).top - top) < 3);
});

test("the first Tab shows a link that skips the header and the contents", async (t) => {
  const page = await open(t, lesson(2), { viewport: DESKTOP, prepare: noDemo });
  assert.ok(!await isOnScreen(page, ".skip"));
  await page.keyboard.press("Tab");
  assert.ok(await canBeRead(page, ".skip:focus"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.ok(await page.$("main :focus"));
});

const STEP = "chapters/00_first_window/1-a-triangle";
const LISTING = ".listing:has(.hljs-meta)";
const listingInStep = read(`${STEP}.md`).match(/^```c\n(#[^]*?)\n```/m)[1];

test("Copy takes a listing exactly as the lesson has it", { skip: isFirefox }, async (t) => {
  const page = await open(t, `${STEP}.html`, { viewport: SMALL_PHONE });
  await page.browserContext().overridePermissions(new URL(page.base).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  assert.equal((await page.$$(".listing .copy")).length, (await page.$$("main pre")).length);
  await scrollTo(page, `${LISTING} .copy`);
  await page.screenshot({ path: `${shots}/copy.png` });
  await page.tap(`${LISTING} .copy`);
  await waitForText(page, `${LISTING} .copy`, /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), listingInStep);
});

test("with no clipboard, Copy selects the listing", async (t) => {
  const page = await open(t, `${STEP}.html`, { prepare: () => Object.defineProperty(navigator, "clipboard", { value: undefined }) });
  await page.focus(`${LISTING} .copy`);
  await page.keyboard.press("Enter");
  assert.equal(await textOf(page, `${LISTING} .copy`), "Selected");
  assert.equal(await page.evaluate(() => getSelection().toString().trimEnd()), listingInStep);
});

test("a link to a map saves the whole file, and the lesson stays open", { skip: isFirefox }, async (t) => {
  const downloadPath = fs.mkdtempSync(`${os.tmpdir()}/book-`);
  t.after(() => fs.rmSync(downloadPath, { recursive: true }));
  const page = await open(t, lesson(2), { prepare: noDemo });
  const session = await page.createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, eventsEnabled: true });
  const saved = new Promise((resolve) => session.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && resolve()));
  await page.click("a[download][href$='bricks/normal.png']");
  await saved;
  assert.ok(fs.readFileSync(`${downloadPath}/normal.png`).equals(fs.readFileSync(`${root}assets/bricks/normal.png`)));
  assert.equal(page.url(), page.base + lesson(2));
});
