// The demo's controls, keys, pointers, address and downloads.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf, centreOf, drag, frames, isFirefox, isOnScreen, lesson, open, PHONE, running, scrollTo, shots, swipe, textOf, useBrowser, valueOf, waitForText,
} from "./browser.js";

useBrowser();

const TOP = "[data-place=top]";
const numberOf = async (page, name) => Number(await valueOf(page, name));
const picture = async (page) => (await page.$("canvas")).screenshot({ encoding: "base64", scrollIntoView: false, captureBeyondViewport: false });

// Three pictures, since the first may be from before the demo was shown. A busy machine may draw them far apart.
async function waitForMotion(page) {
  const seen = new Set();
  const deadline = Date.now() + page.getDefaultTimeout();
  while (seen.add(await picture(page)).size < 3) {
    assert.ok(Date.now() < deadline, "the picture stands still");
    await frames(page);
  }
}

test("a demo starts by itself, moves, and pauses", async (t) => {
  const page = await open(t, lesson(2), { moving: true });
  await running(page);
  await waitForMotion(page);
  await page.click(`${TOP} .pause`);
  await waitForText(page, `${TOP} .pause`, /Play/);
  await frames(page);
  const paused = await picture(page);
  await page.mouse.move(...centreOf(await boxOf(page, "canvas"))); // asks for a frame
  await page.hover(`${TOP} .pause`);
  await frames(page);
  assert.equal(await picture(page), paused);
});

test("a demo moves again after an hour in a hidden tab", async (t) => {
  const page = await open(t, lesson(2), { moving: true });
  await running(page);
  // A hidden tab gets no frames, so all that the page sees is its clock jumping after one of them.
  await page.evaluate(() => new Promise((resolve) => {
    const [gl, now] = [document.querySelector("canvas").getContext("webgl2"), performance.now.bind(performance)];
    gl.drawElements = (...given) => {
      delete gl.drawElements;
      performance.now = () => now() + 3600e3;
      resolve(gl.drawElements(...given));
    };
  }));
  await frames(page);
  await waitForMotion(page);
});

test("the wheel scrolls the page until the picture is clicked, and then zooms", async (t) => {
  const page = await open(t, lesson(2));
  await running(page);
  const distance = await numberOf(page, "distance");
  await page.mouse.move(...centreOf(await boxOf(page, "canvas")));
  await page.mouse.wheel({ deltaY: 60 });
  await page.waitForFunction(() => scrollY > 0, { polling: 50 });
  assert.equal(await numberOf(page, "distance"), distance);
  await page.click("canvas");
  await page.mouse.wheel({ deltaY: 100 });
  await page.waitForFunction(() => location.search.includes("distance"), { polling: 50 });
  assert.ok(await numberOf(page, "distance") > distance);
});

test("keys work after a click on a slider, by the letter on them", async (t) => {
  const page = await open(t, lesson(2));
  await running(page);
  const initial = await numberOf(page, "strength");
  await page.click(`${TOP} [name=strength]`);
  const clicked = await numberOf(page, "strength");
  await page.keyboard.press("e");
  assert.ok(await numberOf(page, "strength") > clicked);
  await page.keyboard.press("r");
  assert.equal(await numberOf(page, "strength"), initial);

  // On a French keyboard, Q is where a US one has A. No driver can switch the layout.
  await page.evaluate(() => ["keydown", "keyup"].forEach((type) =>
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: "q", code: "KeyA", bubbles: true }))));
  assert.ok(await numberOf(page, "strength") < initial);

  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press(" ");
  await waitForText(page, `${TOP} .pause`, /Pause/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("a dragged camera is in the address, and the address brings it back", async (t) => {
  const page = await open(t, `${lesson(2)}?view=normal&utm_source=x`);
  await running(page);
  assert.equal(await valueOf(page, "view"), "normal");
  const start = await numberOf(page, "yaw");
  await drag(page, centreOf(await boxOf(page, "canvas")), [100, 0]);
  const yaw = await numberOf(page, "yaw");
  assert.ok(yaw < start);
  await page.waitForFunction((last) => new URL(location).searchParams.get("yaw") === String(last), { polling: 50 }, yaw);
  await page.reload();
  await running(page);
  assert.deepEqual([await valueOf(page, "view"), await numberOf(page, "yaw")], ["normal", yaw]);
});

test("a wrong value in the address is named, as text", async (t) => {
  const page = await open(t, `${lesson(2)}?view=%3Cb%3Enope`);
  await waitForText(page, ".status", /cannot be set to view=<b>nope/);
  assert.equal(await valueOf(page, "view"), "lit");
});

test("fingers turn the camera, zoom, move the light and reset", async (t) => {
  const page = await open(t, lesson(2), { viewport: PHONE });
  await running(page);
  const names = ["yaw", "distance", "light_yaw"];
  const state = async () => Promise.all(names.map((name) => numberOf(page, name)));
  const [yaw, distance, light] = await state();
  assert.equal(await page.$eval("canvas", (canvas) => canvas.width / canvas.clientWidth), 2);
  const [x, y] = centreOf(await boxOf(page, "canvas"));
  await swipe(page, [x - 50, y], [100, 0]);
  assert.ok(await numberOf(page, "yaw") < yaw);

  const fingers = [await page.touchscreen.touchStart(x - 30, y), await page.touchscreen.touchStart(x + 30, y)];
  await fingers[1].move(x + 90, y);
  await frames(page);
  for (const finger of fingers) await finger.end();
  assert.ok(await numberOf(page, "distance") < distance);

  await page.tap(`${TOP} .light`);
  await swipe(page, [x - 50, y], [100, 0]);
  assert.notEqual(await numberOf(page, "light_yaw"), light);
  await page.tap(`${TOP} .reset`);
  assert.deepEqual(await state(), [yaw, distance, light]);
});

// Firefox's driver makes pointer events, which neither scroll nor move a slider.
test("a swipe up scrolls and does nothing else, unless it is to move the light", { skip: isFirefox }, async (t) => {
  const page = await open(t, lesson(2), { viewport: { ...PHONE, deviceScaleFactor: 1 } });
  await running(page);
  const slider = `${TOP} [name=strength]`;
  const state = async () => Promise.all(["yaw", "pitch", "strength", "light_pitch"].map((name) => numberOf(page, name)));
  async function swipeUp(selector) {
    await swipe(page, centreOf(await boxOf(page, selector)), [4, -80], [0.1, 0.25, 0.5, 1]);
    let scrolled;
    while (scrolled !== (scrolled = await page.evaluate(() => scrollY))) await frames(page); // it glides on
    await page.evaluate(() => scrollTo(0, 0));
    await frames(page);
    return scrolled;
  }

  const initial = await numberOf(page, "strength");
  await page.tap(slider);
  const tapped = await numberOf(page, "strength");
  assert.ok(tapped > initial);
  await swipe(page, centreOf(await boxOf(page, slider)), [-50, 3]);
  assert.ok(await numberOf(page, "strength") < tapped);

  const before = await state();
  for (const selector of ["canvas", slider]) {
    assert.ok(await swipeUp(selector) > 0, selector);
    assert.deepEqual(await state(), before, selector);
  }

  await page.click(`${TOP} .light`);
  await page.waitForSelector(`${TOP} .light[aria-pressed=true]`);
  await frames(page);
  assert.equal(await swipeUp("canvas"), 0);
  assert.notEqual(await numberOf(page, "light_pitch"), before.at(-1));
});

test("a wide range is logarithmic, and its slider's keys never stick", async (t) => {
  const page = await open(t, `${lesson(6)}?hud=off`);
  await running(page);
  await page.click(`${TOP} [name=layers]`);
  assert.ok(Math.abs(await numberOf(page, "layers") - Math.sqrt(1 * 512)) < 3);
  await page.keyboard.press("Home");
  assert.equal(await numberOf(page, "layers"), 1);
  await page.keyboard.press("ArrowRight");
  assert.equal(await numberOf(page, "layers"), 2);
});

test("the live test card spells out a fault, and its files can be downloaded", async (t) => {
  const page = await open(t, "docs/test-card.html", { viewport: { ...PHONE, deviceScaleFactor: 1 } });
  await waitForText(page, ".card .caption", /MAP ON, and nothing else/);
  await scrollTo(page, ".card .light");
  const right = await picture(page);
  await page.focus(".card ::-p-text(The bitangent is cross) input");
  await page.keyboard.press(" ");
  await waitForText(page, ".card .caption", /GREEN, RAY Y/);
  await scrollTo(page, ".card .light");
  assert.notEqual(await picture(page), right);
  await page.screenshot({ path: `${shots}/card.png` });
  const model = await page.$eval("a[download][href$='.glb']", async ({ href }) => (await fetch(href)).text());
  assert.match(model, /^glTF/);
});

for (const file of ["02_normal_mapping/files.json", "02_normal_mapping/program.js", "assets/bricks/normal.png"])
  test(`a failed download of ${file} is named, and can be retried`, async (t) => {
    const page = await open(t, lesson(2), { without: [`demos/${file}`] });
    await waitForText(page, ".status", /./);
    assert.equal(await textOf(page, ".status"), `This is a still picture, because ${file} could not be downloaded. Try again`);
    page.withheld.clear();
    await page.click(".status button");
    await running(page);
    assert.ok(await isOnScreen(page, "canvas"));
  });
