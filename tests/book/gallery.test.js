// The gallery's live cubes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, read, useBrowser } from "./browser.js";

useBrowser();

// Moving a slider draws both sides, and a canvas can be read only just after that.
const picturesOf = (page, place) => page.$eval(place, (found) => {
  found.querySelector("input").dispatchEvent(new Event("input"));
  return [...found.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
});

test("each of the gallery's opening pictures has a live cube with its own fault", async (t) => {
  const names = [...read("docs/my-picture-looks-wrong.md").matchAll(/\[!\[\]\(figures\/own\/(\w+)/g)].map((match) => match[1]);
  assert.equal(names.length, 12);
  const page = await open(t, "docs/my-picture-looks-wrong.html");
  const seen = new Set();
  for (const name of names) {
    const place = `[data-fault=${name}]`;
    await page.waitForSelector(`${place} button`);
    await page.$eval(`${place} button`, (button) => button.focus());
    await page.keyboard.press("Enter");
    await page.waitForSelector(`${place} canvas`);
    for (const picture of await picturesOf(page, place)) seen.add(picture);
  }
  assert.equal(seen.size, 1 + names.length); // one right picture, and a different wrong one for each
});
