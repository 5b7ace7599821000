// What chapters 10 and 16 add to their demos, and the controls that come with a task.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  boxOf, canBeRead, canvasHash, centreOf, DESKTOP, frames, lesson, open, read, root, running, saveCanvas, scrollTo, shots,
  SMALL_PHONE, swipe, textOf, useBrowser, valueOf, waitForText,
} from "./browser.js";

useBrowser();

const TOP = "[data-place=top]";
const choices = (page, name) => page.$$eval(`${TOP} [name=${name}] option`, (options) => options.map(({ value }) => value));

test("the view menu is seen with the picture, and nothing that needs a model is offered", async (t) => {
  const page = await open(t, `${lesson(10)}?shape=model`, { viewport: DESKTOP });
  await waitForText(page, ".status", /cannot be set to shape=model/);
  for (const part of ["canvas", `${TOP} [name=view]`]) assert.ok((await boxOf(page, part)).bottom <= DESKTOP.height, part);
  assert.equal(await valueOf(page, "shape"), "stage");
  assert.ok((await choices(page, "shape")).includes("torus") && !(await choices(page, "shape")).includes("model"));
  assert.deepEqual(await choices(page, "tangents"), []);
});

test("a finger finds the divider, and the figures are under the picture", async (t) => {
  const page = await open(t, `${lesson(10)}?view=error`, { viewport: SMALL_PHONE });
  await running(page);
  assert.match(await textOf(page, ".sides"), /normal: [\d.]+% wrong.*occlusion: [\d.]+% wrong/);
  const picture = await boxOf(page, "canvas");
  assert.ok((await boxOf(page, ".sides")).top >= picture.bottom);
  const [x, y] = centreOf(picture);
  await swipe(page, [x + 19, y], [picture.width / 4 - 19, 0]);
  assert.ok(Math.abs(await valueOf(page, "divider") - 0.75) < 0.01);
});

test("the challenge has its own tiles and report, and the reader's maps come back after it", async (t) => {
  const red = `${shots}/photo.png`;
  execFileSync("convert", ["-size", "16x16", "xc:red", `PNG24:${red}`]);
  const page = await open(t, lesson(10), { viewport: SMALL_PHONE });
  await running(page);
  const redness = async () => {
    await saveCanvas(page, `${shots}/lab.png`);
    return Number(execFileSync("convert", [`${shots}/lab.png`, "-format", "%[fx:mean.r - mean.g]", "info:"]));
  };
  await (await page.$(`${TOP} [type=file]`)).uploadFile(red);
  await waitForText(page, ".refusal", /photo\.png does not say what it holds/);
  assert.doesNotMatch(await textOf(page, ".refusal"), /--/);
  await scrollTo(page, ".refusal");
  await page.screenshot({ path: `${shots}/lab-role.png` });
  await page.tap(".refusal button");
  await waitForText(page, `${TOP} .report`, /photo/);
  const [report, own] = [await textOf(page, `${TOP} .report`), await redness()];
  assert.ok(own > 0.2);

  await scrollTo(page, ".workbench .stage");
  await waitForText(page, ".workbench .report", /green/);
  await page.screenshot({ path: `${shots}/lab-challenge.png` });
  await page.select("[name=picture]", "mine");
  await waitForText(page, ".verdict", /FAIL/);
  assert.ok(await redness() < 0.1);
  assert.equal(await textOf(page, `${TOP} .report`), report);

  await scrollTo(page, `${TOP} .toolbar`);
  await page.waitForSelector(`${TOP} canvas`);
  assert.ok(Math.abs(await redness() - own) < 0.01);
  assert.equal(await textOf(page, `${TOP} .report`), report);
  assert.match(await textOf(page, ".workbench .report"), /green/);
});

test("a passing challenge is drawn alike whatever was set before, and the reader's settings come back", async (t) => {
  const stored = { "surface-detail/10_material_lab/challenge.glsl": read("tests/answers/challenges/10_material_lab.glsl") };
  const page = await open(t, `${lesson(10)}#challenge`, { viewport: SMALL_PHONE, stored });
  async function goTo(panel) {
    await scrollTo(page, `${panel} .stage`);
    await running(page);
    await page.waitForSelector(`${panel} canvas`);
    await frames(page);
  }
  async function checkedPicture() {
    await scrollTo(page, ".check");
    await page.tap(".check");
    await waitForText(page, ".verdict", /PASS/);
    return canvasHash(page);
  }
  await goTo(".workbench");
  const clean = await checkedPicture();
  await page.select(".workbench [name=heights]", "depth");
  assert.notEqual(await canvasHash(page), clean);
  assert.equal(await checkedPicture(), clean, "with a correction tried in the challenge");

  await page.select(".workbench [name=red]", "left");
  await goTo(TOP);
  const own = { heights: "depth", green: "down", right: "steep" };
  for (const [name, value] of Object.entries(own)) await page.select(`${TOP} [name=${name}]`, value);
  await goTo(".workbench");
  assert.equal(await checkedPicture(), clean, "with corrections for the reader's maps");
  await page.waitForFunction(() => location.search.includes("heights=depth"), { polling: 50 });
  await goTo(TOP);
  for (const [name, value] of Object.entries({ ...own, red: "right" })) assert.equal(await valueOf(page, name), value, name);
});

test("on a phone, lesson 16's halves have their labels, and its exercise can show the views that it names", async (t) => {
  const page = await open(t, `${lesson(16)}?hud=off`, { viewport: SMALL_PHONE });
  await running(page);
  const labels = () => page.$$eval(`${TOP} .sides span`, (sides) => sides.map((side) => side.textContent));
  assert.deepEqual(await labels(), ["normals alone", "with heights made from them"]);
  await page.select(`${TOP} [name=storage]`, "compressed");
  await waitForText(page, ".sides", /^plainBC5 and BC4\n.* \d\.\d\d degrees/);
  assert.ok(await canBeRead(page, ".sides"));
  await page.screenshot({ path: `${shots}/sides.png` });

  const panel = "[data-place=answer]";
  await scrollTo(page, `${panel} .stage`);
  await page.waitForSelector(`${panel} canvas`);
  assert.ok(await canBeRead(page, `${panel} [name=view]`));
  await page.select(`${panel} [name=view]`, "misfit");
  await waitForText(page, `${panel} .captions`, /^misfit: /);
  await page.screenshot({ path: `${shots}/task-controls.png` });
});

test("a task that says to press a key has that key's control, and the rest in a fold", async (t) => {
  const page = await open(t, `${lesson(14)}#write-it-yourself`, { viewport: SMALL_PHONE });
  await scrollTo(page, "[data-place=answer] .stage");
  await running(page);
  const namesIn = (place) => page.$$eval(`[data-place=answer] .controls > ${place} [name]`, (inputs) => inputs.map(({ name }) => name));
  assert.deepEqual(await namesIn("div"), ["view", "mapping"]);
  assert.ok((await namesIn("details")).includes("scene"));
});

test("the reader's maps are examined, and a broken one is named", async (t) => {
  const flipped = `${shots}/my wall_Normal.png`;
  execFileSync("convert", [`${root}assets/bricks/normal.png`, "-scale", "256x256", "-channel", "G", "-negate", flipped]);
  const page = await open(t, lesson(10));
  await running(page);
  await (await page.$(`${TOP} [type=file]`)).uploadFile(flipped);
  await waitForText(page, ".report", /green=down/);
  assert.doesNotMatch(await textOf(page, ".report"), /dropped\//);

  // No driver can drag a file in from the desktop.
  await page.$eval("canvas", (canvas) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["not a picture"], "broken_height.png"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await waitForText(page, ".refusal", /broken_height\.png/);
  assert.match(await textOf(page, ".report"), /green=down/);
});
