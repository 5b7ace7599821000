// Every chapter's demo, against the native program. It needs those built, and ImageMagick.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { chapters, open, read, root, running, saveCanvas, scrollTo, shots, textOf, useBrowser, valueOf, waitForText } from "./browser.js";

useBrowser();

const MOST_BYTES = 3e6;
const MOST_BYTES_OF = { "10_material_lab": 3.7e6, "17_corners": 4.2e6 }; // the lab reads more files, and 17 has three materials
const WANTED = new RegExp(process.env.BOOK_CHAPTERS ?? "");

// Notes which files of the demo's file system are opened, and what had been downloaded by its first picture.
function prepare() {
  window.opened = [];
  let load;
  Object.defineProperty(window, "loadChapter", {
    set(value) {
      load = value;
    },
    get: () => async (options) => {
      const module = await load(options);
      const { callMain, FS } = module;
      module.callMain = (flags) => {
        const openFile = FS.open;
        FS.open = (path, ...rest) => window.opened.push(path) && openFile(path, ...rest);
        return callMain(flags);
      };
      return module;
    },
  });
}

function rightAnswers(chapter) {
  const technique = fs.readdirSync(`${root}tests/answers`).find((file) => file.endsWith(".glsl") && fs.existsSync(`${root}chapters/${chapter}/${file}`));
  const files = Object.entries({ answer: `tests/answers/${technique}`, challenge: `tests/answers/challenges/${chapter}.glsl` });
  return files.filter(([, file]) => fs.existsSync(root + file)).map(([task, file]) => [task, read(file)]);
}

async function differenceFromNative(page, chapter, settings) {
  const [web, native] = ["web", "native"].map((kind) => `${shots}/${chapter}-${kind}.png`);
  await saveCanvas(page, web);
  const size = await page.$eval("canvas", ({ width, height }) => `${width}x${height}`);
  execFileSync(`${root}build/bin/${chapter}`, ["--size", size, ...settings.flatMap((setting) => ["--set", setting]), "--screenshot", native]);
  // At a quarter of the size, since the book's textures are smaller.
  return Number(execFileSync("convert", [web, native, "-alpha", "off", "-resize", "25%",
    "-metric", "RMSE", "-compare", "-format", "%[distortion]", "info:"]));
}

for (const chapter of chapters.filter((name) => WANTED.test(name)))
  test(`${chapter} is light, resembles the native picture, and takes keys and answers`, async (t) => {
    const answers = rightAnswers(chapter);
    const stored = Object.fromEntries(answers.map(([task, text]) => [`surface-detail/${chapter}/${task}.glsl`, text]));
    const page = await open(t, `chapters/${chapter}/index.html?hud=off`, { stored, prepare });
    await running(page);

    const bytes = [...page.served.values()].reduce((sum, size) => sum + size);
    t.diagnostic(`${chapter}: ${(bytes / 1e6).toFixed(2)} MB`);
    assert.ok(bytes < (MOST_BYTES_OF[chapter] ?? MOST_BYTES), `${bytes} bytes`);
    const opened = (await page.evaluate(() => window.opened)).join();
    for (const file of page.served.keys())
      if (file.startsWith("demos/assets/")) assert.ok(opened.includes(file.slice("demos/".length, -"png".length)), `${file} is not used`);

    const first = JSON.parse(execFileSync(`${root}build/bin/${chapter}`, ["--controls"])).find(({ keys }) => keys === "QE");
    await page.focus("canvas");
    await page.keyboard.press("r");
    await valueOf(page, first.name);
    await page.keyboard.press("e");
    const value = await valueOf(page, first.name);
    assert.ok(Number(value) > first.default);
    const difference = await differenceFromNative(page, chapter, [`${first.name}=${value}`]);
    assert.ok(difference < 0.025, `the pictures differ by ${difference}`);

    for (const [task] of answers) {
      const bench = `[data-task=${task}]`;
      await scrollTo(page, `${bench} .check`);
      await page.waitForSelector(`${bench} .cm-line`);
      await page.click(`${bench} .check`);
      await waitForText(page, `${bench} .verdict`, /^(?!Not checked|Checking)/);
      assert.ok(await page.$(`${bench} [data-passed=true]`), await textOf(page, `${bench} .verdict`));
    }
  });
