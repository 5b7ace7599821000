// Links in the text that set the demo, and the dock that shows it beside them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf, canBeRead, DESKTOP, frames, isOnScreen, lesson, open, running, scrollTo, shots, SMALL_PHONE, textOf, useBrowser, valueOf,
} from "./browser.js";

useBrowser();

const causeOf = (mistake) => `#${mistake} ~ .diff + p`;

async function follow(page, link) {
  await page.$eval(link, (found) => found.scrollIntoView({ block: "end" })); // where the dock will be
  await frames(page);
  await page.click(link);
  await page.waitForSelector("aside .controls label");
  await frames(page);
}

for (const [device, viewport] of Object.entries({ phone: SMALL_PHONE, tablet: { width: 820, height: 600 }, desktop: DESKTOP }))
  test(`on a ${device}, one click shows a mistake live, beside its cause`, async (t) => {
    const page = await open(t, `${lesson(2)}?strength=0.1#green_flipped`, { viewport });
    await follow(page, "a.try[href*=green_flipped]");
    await page.screenshot({ path: `${shots}/dock-${device}.png` });
    assert.equal(await valueOf(page, "mistake"), "green_flipped");
    assert.equal(Number(await valueOf(page, "strength")), 1);
    assert.ok(await isOnScreen(page, "aside canvas"));
    assert.match(await textOf(page, "aside .captions"), /^green_flipped: .*- right.+\+ wrong/);
    assert.ok((await boxOf(page, "aside .captions")).top >= (await boxOf(page, "canvas")).bottom);
    assert.ok(await canBeRead(page, causeOf("green_flipped")));
    await page.click("aside .close");
    assert.equal((await boxOf(page, "aside")).width, 0);
  });

test("a picture in the gallery opens its mistake, live, with its cause in view", async (t) => {
  const page = await open(t, "docs/my-picture-looks-wrong.html", { viewport: SMALL_PHONE });
  await Promise.all([page.waitForNavigation(), page.click("a.picture[href*=green_flipped]")]);
  await page.waitForSelector("aside [name=mistake]");
  assert.equal(await valueOf(page, "mistake"), "green_flipped");
  assert.ok(await isOnScreen(page, "canvas"));
  assert.ok(await canBeRead(page, causeOf("green_flipped")));
});

test("the dock has the sliders that a sentence names, its plot only if asked for, and a link", async (t) => {
  const page = await open(t, lesson(6), {
    viewport: SMALL_PHONE,
    prepare: () => Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => (window.copied = text) } }),
  });
  await running(page);
  const plot = () => page.$eval("aside .plot", (button) => button.getAttribute("aria-pressed"));
  assert.equal(await plot(), "false");

  const link = "a.try[href$='height_scale=0.16']";
  await follow(page, link);
  await page.screenshot({ path: `${shots}/dock-layers.png` });
  assert.equal(Number(await valueOf(page, "height_scale")), 0.16);
  assert.ok(await canBeRead(page, "aside label:has([name=layers])"));
  assert.ok(await canBeRead(page, `p:has(> ${link})`));
  assert.ok(await page.$("aside details [name=light_yaw]"));
  await page.tap("aside .share");
  assert.match(await page.evaluate(() => window.copied), /[?&]height_scale=0\.16(&|$)/);

  for (const [layers, hasPlot] of [["1", "true"], ["12", "false"]]) {
    await scrollTo(page, `a.try[href$='?layers=${layers}']`);
    await page.focus(`a.try[href$='?layers=${layers}']`);
    await page.keyboard.press("Enter");
    assert.equal(await valueOf(page, "layers"), layers);
    assert.equal(await plot(), hasPlot);
  }
});
