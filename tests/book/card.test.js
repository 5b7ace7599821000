// The live test card.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, canBeRead, DESKTOP, frames, open, scrollTo, shots, SMALL_PHONE, useBrowser, waitForText } from "./browser.js";

useBrowser();

const CAPTION = ".card .caption";
const switchFor = (cause) => `.card fieldset ::-p-text(${cause}) input`;

async function openCard(t, viewport) {
  const page = await open(t, "docs/test-card.html", { viewport });
  await waitForText(page, CAPTION, /MAP ON, and nothing else/);
  return page;
}

test("the live test card spells out a fault, and its files can be downloaded", async (t) => {
  const page = await openCard(t, SMALL_PHONE);
  async function picture() {
    await scrollTo(page, ".card .light");
    return (await page.$("canvas")).screenshot({ encoding: "base64", scrollIntoView: false, captureBeyondViewport: false });
  }
  const right = await picture();
  await page.focus(switchFor("The bitangent is cross"));
  await page.keyboard.press(" ");
  await waitForText(page, CAPTION, /GREEN, RAY Y/);
  assert.notEqual(await picture(), right);
  const model = await page.$eval("a[download][href$='.glb']", async ({ href }) => (await fetch(href)).text());
  assert.match(model, /^glTF/);
});

for (const [device, viewport] of Object.entries({ phone: SMALL_PHONE, "sideways phone": { width: 780, height: 390 }, desktop: DESKTOP }))
  test(`on a ${device}, the card, the fix and the chosen switch are all in view`, async (t) => {
    const page = await openCard(t, viewport);
    // The last switch, and then one with a long listing, which is by then above the screen or under the card.
    for (const cause of ["The eye goes through TBN", "TBN is transposed"]) {
      await page.focus(switchFor(cause));
      await page.keyboard.press(" ");
      await frames(page);
      await page.screenshot({ path: `${shots}/card-${device}.png` });
      for (const part of [".card canvas", `${CAPTION} p`, `${CAPTION} .diff`, ".card input:checked"])
        assert.ok(await canBeRead(page, part), `${cause}: ${part}`);
    }
  });

test("the caption links to the row that says how to fix its fault", async (t) => {
  const page = await openCard(t, SMALL_PHONE);
  for (const [cause, row] of [
    ["The normal map is not read", /^\s*(Word: )?No MAP ON/], ["The bitangent is cross", /GREEN and RAY Y/],
    ["T and B are swapped", /MIRROR, and then GREEN/], ["The tangent is not transformed", /^\s*(Word: )?TURN TANGENT/],
  ]) {
    await page.focus(switchFor(cause));
    await page.keyboard.press(" ");
    await page.tap(`${CAPTION} a`);
    await waitForText(page, "tr:target", row);
    await frames(page);
    assert.ok(await canBeRead(page, "tr:target td"), cause);
    assert.ok((await boxOf(page, "tr:target")).top < 100, cause);
  }
});
