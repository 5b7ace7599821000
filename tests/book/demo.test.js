// The demo's controls, keys, pointers, address and downloads.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf, centreOf, drag, frames, isFirefox, isOnScreen, lesson, open, PHONE, running, scrollTo, SMALL_PHONE, swipe, swipeUp,
  textOf, useBrowser, valueOf, waitForText,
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

test("a swipe up scrolls and does nothing else, whatever was done before it", { skip: isFirefox }, async (t) => {
  const page = await open(t, lesson(2), { viewport: SMALL_PHONE });
  await running(page);
  const slider = `${TOP} [name=strength]`;
  const state = async () => Promise.all(["yaw", "pitch", "strength", "light_yaw", "light_pitch"].map((name) => numberOf(page, name)));
  async function onlyScrolls(selector, when) {
    const before = await state();
    assert.ok(await swipeUp(page, selector) > 0, when);
    assert.deepEqual(await state(), before, when);
    await page.evaluate(() => scrollTo(0, 0));
    await frames(page);
  }
  async function dragSidewaysThenUp() {
    const [x, y] = centreOf(await boxOf(page, "canvas"));
    const finger = await page.touchscreen.touchStart(x, y);
    for (const [right, up] of [[20, 0], [40, 0], [40, 30], [40, 60]]) await finger.move(x + right, y - up);
    await finger.end();
    assert.equal(await page.evaluate(() => scrollY), 0);
  }

  const initial = await numberOf(page, "strength");
  await page.tap(slider);
  const tapped = await numberOf(page, "strength");
  assert.ok(tapped > initial);
  await swipe(page, centreOf(await boxOf(page, slider)), [-50, 3]);
  assert.ok(await numberOf(page, "strength") < tapped);
  await onlyScrolls(slider, "on a slider");

  const [pitch, lightPitch] = [await numberOf(page, "pitch"), await numberOf(page, "light_pitch")];
  await dragSidewaysThenUp();
  assert.notEqual(await numberOf(page, "pitch"), pitch);
  await onlyScrolls("canvas", "after an orbit");
  await page.tap("canvas");
  await onlyScrolls("canvas", "after a tap");

  await page.click(`${TOP} .light`);
  await page.waitForSelector(`${TOP} .light[aria-pressed=true]`);
  await dragSidewaysThenUp();
  assert.notEqual(await numberOf(page, "light_pitch"), lightPitch);
  await onlyScrolls("canvas", "with Move light on");
  await scrollTo(page, "[data-place=answer] .stage");
  await page.waitForSelector("[data-place=answer] canvas");
  await onlyScrolls("canvas", "with Move light on, further down");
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
