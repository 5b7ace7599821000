// The editor, the verdict, and what is kept of them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import {
  boxOf, canvasHash, DESKTOP, frames, isFirefox, lesson, noDemo, open, openBeside, read, root, running, scrollTo, shots,
  SMALL_PHONE, textOf, useBrowser, waitForText, withControl,
} from "./browser.js";

useBrowser();

const BENCH = "[data-task=answer]";
const VERDICT = `${BENCH} .verdict`;
const KEY = "surface-detail/02_normal_mapping/answer.glsl";
const MARK = "nav [data-progress^='02'] .mark";
const RIGHT = read("tests/answers/normal_map.glsl");

const savedText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const shownText = (page) => page.$$eval(`${BENCH} .cm-line`, (lines) => lines.map((line) => line.textContent).join("\n"));

async function clickEditor(page) {
  await scrollTo(page, `${BENCH} .editor`);
  await page.waitForSelector(`${BENCH} .cm-line`);
  await page.click(`${BENCH} .cm-scroller`);
}

async function openEditor(t, options) {
  const page = await open(t, lesson(2), options);
  await clickEditor(page);
  return page;
}

async function check(page, expected) {
  await withControl(page, "Enter");
  await waitForText(page, VERDICT, /^(?!Not checked|Checking)/);
  assert.match(await textOf(page, VERDICT), expected);
}

test("the editor takes keys, colours and undoes them, and is wide and beside its picture", async (t) => {
  const page = await openEditor(t, { viewport: DESKTOP });
  await withControl(page, "Home");
  await page.keyboard.type("mat3 queer; ");
  assert.equal(await savedText(page), `mat3 queer; ${read("chapters/02_normal_mapping/exercise.glsl")}`);
  assert.equal(await textOf(page, `${BENCH} .tok-typeName`), "mat3");
  const letter = (await boxOf(page, `${BENCH} .tok-typeName`)).width / 4;
  assert.ok((await boxOf(page, `${BENCH} .cm-line`)).width / letter >= 100);
  const [editor, stage] = [await boxOf(page, `${BENCH} .editor`), await boxOf(page, `${BENCH} .stage`)];
  assert.ok(stage.bottom - editor.top < DESKTOP.height - 52);
  for (let i = 0; i < 12; i++) await withControl(page, "z");
  assert.equal(await savedText(page), read("chapters/02_normal_mapping/exercise.glsl"));
});

test("an error is marked at its line", async (t) => {
  const page = await openEditor(t, { stored: { [KEY]: `// one\n// two\nfloat f() { return oops; }\n${RIGHT}` } });
  await check(page, /answer\.glsl:3:.*oops/);
  assert.equal(await textOf(page, `${BENCH} .cm-line:has(.cm-lintRange-error)`), "float f() { return oops; }");
});

test("a verdict is kept over a reload, and only for the text in the editor", async (t) => {
  const page = await openEditor(t, { stored: { [KEY]: RIGHT } });
  assert.equal(await textOf(page, MARK), "○");
  await check(page, /PASS/);

  page.withheld.add("demos/02_normal_mapping/files.json"); // so the demo cannot be what shows it
  await page.setCacheEnabled(false);
  await page.reload();
  assert.match(await textOf(page, VERDICT), /PASS/);
  assert.equal(await textOf(page, MARK), "✓");
  await clickEditor(page);
  await page.keyboard.type("x");
  assert.doesNotMatch(await textOf(page, VERDICT), /PASS/);
  assert.equal(await textOf(page, MARK), "○");
  await withControl(page, "z");
  assert.match(await textOf(page, VERDICT), /PASS/);
  await page.click(`${BENCH} .restart`);
  await frames(page);
  assert.doesNotMatch(await textOf(page, VERDICT), /PASS/);
  assert.equal(await savedText(page), read("chapters/02_normal_mapping/exercise.glsl"));
});

test("an answer that was stored with no verdict opens whole, and is graded", async (t) => {
  const stored = `// </textarea><b>é\n${read("tests/book/released-answer.glsl")}`;
  const page = await openEditor(t, { stored: { [KEY]: stored } });
  assert.equal(await shownText(page), stored);
  await check(page, /PASS/);
  assert.equal(await savedText(page), stored);
});

// These keys and this JSON are what released books have stored. They must never be edited to suit the code.
test("stored answers and verdicts open whole, with their marks", async (t) => {
  const [answer, challenge] = [read("tests/book/released-answer.glsl"), "// begun\n"];
  const stored = {
    "surface-detail/02_normal_mapping/answer.glsl": answer,
    "surface-detail/02_normal_mapping/answer.glsl.verdict": JSON.stringify({ text: answer, passed: true, message: "PASS: well done" }),
    "surface-detail/02_normal_mapping/challenge.glsl": challenge,
  };
  const page = await openEditor(t, { stored, prepare: noDemo });
  assert.equal(await shownText(page), answer);
  assert.equal(await textOf(page, VERDICT), "PASS: well done");
  assert.match(await textOf(page, "[data-task=challenge] .editor"), /\/\/ begun/);
  assert.deepEqual(await page.$$eval(MARK, (marks) => marks.map((mark) => mark.textContent)), ["✓", "○"]);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored);
});

async function typeFirstLine(page, text) {
  await clickEditor(page);
  await withControl(page, "Home");
  await page.keyboard.down("Shift");
  await page.keyboard.press("End");
  await page.keyboard.up("Shift");
  await page.keyboard.type(text);
}

const WITH_ROOM = { [KEY]: `// first\n${RIGHT}` };
const NEWER = `// newer\n${RIGHT}`;

test("a tab takes up what another has typed, and neither Undo nor Check loses it", async (t) => {
  const stale = await open(t, lesson(2), { stored: WITH_ROOM });
  await typeFirstLine(stale, "older");
  await typeFirstLine(await openBeside(t, stale, lesson(2)), "// newer");
  await stale.bringToFront();
  await waitForText(stale, `${BENCH} .cm-line`, /newer/);
  assert.match(await textOf(stale, `${BENCH} .result`), /This is the newer one/);
  await clickEditor(stale);
  await withControl(stale, "z");
  assert.equal(await shownText(stale), NEWER);
  await check(stale, /PASS/);
  assert.equal(await savedText(stale), NEWER);
});

// A page hears nothing of its own writes, so one stands in for a change that has not been announced yet.
test("a page that was never told of a newer answer does not write over it", async (t) => {
  const page = await openEditor(t);
  const storeQuietly = (text) => page.evaluate((key, value) => localStorage.setItem(key, value), KEY, text);
  await storeQuietly(RIGHT);
  await check(page, /PASS/);
  assert.equal(await savedText(page), RIGHT);
  await storeQuietly("// newer still");
  await page.keyboard.type("x");
  assert.deepEqual([await savedText(page), await shownText(page)], ["// newer still", "// newer still"]);
});

test("a page that Back restores shows the answer typed since", async (t) => {
  const page = await openEditor(t, { stored: WITH_ROOM, prepare: noDemo });
  await page.evaluate(() => (window.isOldPage = true));
  await page.goto(`${page.base}${lesson(2)}?again`);
  await typeFirstLine(page, "// newer");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => location.search === "", { polling: 50 });
  assert.ok(isFirefox || await page.evaluate(() => window.isOldPage)); // Firefox's driver loads it anew
  await clickEditor(page);
  assert.equal(await shownText(page), NEWER);
  await page.keyboard.type(" ");
  assert.equal((await savedText(page)).length, NEWER.length + 1);
});

test("an int where the browser wants a float is explained, and no other error is", async (t) => {
  const page = await open(t, lesson(2), { stored: WITH_ROOM });
  for (const [code, expected] of [
    ["vec3 f(vec3 texel) { return texel * 2 - 1; }", /^Line 1 mixes an int with a float.*write 2\.0 for 2/],
    ["float f(float x) { return max(x, 0); }", /^Line 1 may mix.*write 0\.0 for 0/],
    ["float f() { return 1; }", /^Line 1 may mix.*write 1\.0 for 1/],
    ["float f(int steps) { return 1.0 / steps; }", /^Line 1 mixes.*write float\(steps\) for steps/],
    ["vec3 f(vec2 v) { return v * vec3(1, 2, 3); }", /^(?!Line)[^]*answer\.glsl:1:/],
  ]) {
    await typeFirstLine(page, code);
    await check(page, expected);
  }
});

test("the picture is the one that its label names, also after an answer that cannot be drawn", async (t) => {
  const wrong = read("tests/book/released-answer.glsl").replace(" * 2.0 - 1.0", "");
  const page = await open(t, lesson(2), { stored: { [KEY]: `// first\n${wrong}` } });
  await scrollTo(page, `${BENCH} .stage`);
  await running(page);
  await page.waitForSelector(`${BENCH} canvas`);
  const shown = async () => [await page.$eval(`${BENCH} [name=picture]`, ({ value }) => value), await canvasHash(page)];
  const [, own] = await shown();
  for (const [line, verdict] of [
    ["oops", /answer\.glsl:1:/],
    ["float spin(float x) { while (x > -1.0) x += 1.0; return x; }\n#define normalize(v) (normalize(v) * spin(1.0))", /loop/],
  ]) {
    await typeFirstLine(page, "// compiles");
    await check(page, /FAIL/);
    const [label, picture] = await shown();
    assert.ok(label === "mine" && picture !== own);
    await typeFirstLine(page, line);
    await check(page, verdict);
    assert.deepEqual(await shown(), ["finished", own]);
  }
});

test("after Start again and a reload, a tap brings the answer back, until the starter is edited", async (t) => {
  const page = await open(t, lesson(2), { viewport: SMALL_PHONE, stored: { [KEY]: RIGHT }, prepare: noDemo });
  const starter = read("chapters/02_normal_mapping/exercise.glsl");
  const restart = `${BENCH} .restart`;
  async function tap(label) {
    await scrollTo(page, restart);
    await page.waitForSelector(`${BENCH} .cm-line`);
    await scrollTo(page, restart);
    assert.equal(await textOf(page, restart), label);
    await page.tap(restart);
    await frames(page);
  }
  await tap("Start again");
  assert.equal(await savedText(page), starter);
  await page.screenshot({ path: `${shots}/start-again.png` });
  await page.reload();
  await tap("Bring my answer back");
  assert.equal(await savedText(page), RIGHT);

  await tap("Start again");
  await clickEditor(page);
  await page.keyboard.type("x");
  assert.equal(await textOf(page, restart), "Start again");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [KEY]);
});

test("a likely slip is named", async (t) => {
  const page = await openEditor(t, { stored: { [KEY]: read("tests/book/released-answer.glsl").replace(" * 2.0 - 1.0", "") } });
  await check(page, /FAIL[^]*no_decode/);
});

for (const [task, right, command, flag] of [
  ["answer", RIGHT, "./course check 2", "--check"],
  ["challenge", read("tests/answers/challenges/02_normal_mapping.glsl"), "./course check 2 challenge", "--check-challenge"],
])
  test(`a downloaded ${task} comes with its own command, and passes the native check`, async (t) => {
    const bench = `[data-task=${task}]`;
    const page = await open(t, lesson(2), { stored: { [KEY.replace("answer", task)]: right }, prepare: noDemo });
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function keep() {
        window.downloaded = fetch(this.href).then(async (response) => [this.download, await response.text()]);
      };
    });
    await scrollTo(page, `${bench} .download`);
    await page.waitForSelector(`${bench} .cm-line`);
    await page.click(`${bench} .download`);
    const [name, text] = await page.evaluate(() => window.downloaded);
    assert.equal(name, `${task}.glsl`);
    for (const advice of [".verdict", ".result .hint"]) assert.ok((await textOf(page, `${bench} ${advice}`)).endsWith(command), advice);
    fs.writeFileSync(`${shots}/${name}`, text);
    assert.match(execFileSync(`${root}build/bin/02_normal_mapping`, [flag, name], { cwd: shots, encoding: "utf8" }), /PASS/);
  });

test("where nothing can be stored, the reader is told, and answers are still graded", async (t) => {
  const page = await openEditor(t, {
    prepare: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  });
  await page.keyboard.type(" ");
  assert.match(await textOf(page, `${BENCH} .result`), /not saving your answer/);
  await check(page, /FAIL/);
});
