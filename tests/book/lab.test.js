// What chapter 10 adds to its demo.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  boxOf, centreOf, DESKTOP, lesson, open, PHONE, root, running, saveCanvas, scrollTo, shots, swipe, textOf, useBrowser, valueOf, waitForText,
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
  const page = await open(t, `${lesson(10)}?view=error`, { viewport: { ...PHONE, deviceScaleFactor: 1 } });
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
  const page = await open(t, lesson(10), { viewport: { ...PHONE, deviceScaleFactor: 1 } });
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
