// The diagrams' sums, with no browser. Each must give its lesson's worked example, so every figure
// expected here must be printed in the lesson too.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { chapters, read, root } from "./browser.js";

const folder = `${root}docs/book/site/diagrams`;
const names = fs.readdirSync(folder).filter((file) => file.endsWith(".js")).map((file) => file.slice(0, -3));
const diagrams = Object.fromEntries(await Promise.all(names.map(async (name) => [name, (await import(`${folder}/${name}.js`)).default])));

function valuesOf(name, changes) {
  const state = { ...diagrams[name].start, ...changes };
  return { ...state, ...diagrams[name].compute(state) };
}

const readoutOf = (name, changes) => diagrams[name].readout(valuesOf(name, changes)).map(([, line]) => line).join("\n");
const figuresIn = (text) => (text.replaceAll("−", "-").match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

function lessonText(name) {
  const chapter = `chapters/${chapters.find((chapterName) => chapterName.startsWith(name.slice(0, 2)))}`;
  return fs.readdirSync(root + chapter).filter((file) => file.endsWith(".md")).map((file) => read(`${chapter}/${file}`)).join("\n");
}

// [diagram, changes to its first state, what it must say]
const EXAMPLES = [
  ["00_gamma", {}, ["sent as 0.735, which is the byte 188"]],
  ["00_gamma", { light: 0.216 }, ["byte 128"]],
  ["00_gamma", { light: 0.428 }, ["sent as 0.686"]],
  ["00_halfway", {}, ["(0.6, 1.8, 0), whose length is 1.897", "0.949 to the power 40 = 0.12"]],
  ["01_lambert", {}, ["= 0.864", "0.1 + 0.864 × 0.9 = 0.88"]],
  ["01_lambert", { angle: 75 }, ["= 0.259", "= 0.33"]],
  ["01_lambert", { angle: 115.6 }, ["= −0.432", "= 0.1"]],
  ["01_stretch", {}, ["MT = (2, −1)", "MN = (2, 1), and MN · MT = 3", "GN · MT = 0"]],
  ["02_encoding", {}, ["(0.6, 0, 0.8)", "(0.8, 0.5, 0.9)", "(204, 128, 230)"]],
  ["02_encoding", { x: 0 }, ["(128, 128, 255)"]],
  ["02_encoding", { turn: 90 }, ["zN = (0.8, 0, −0.6)"]],
  ["03_uv_triangle", {}, ["= 0.5", "D = (4, 0, 0)", "D = (1, 2, 0)", "w = 1"]],
  ["03_uv_triangle", { uv1: [-0.5, 0] }, ["w = −1"]],
  ["03_uv_triangle", { uv1: [0, 0.5] }, ["degenerate"]],
  ["03_gram_schmidt", {}, ["N · T = 0.6", "(0.64, 0, −0.48)", "T′ = (0.8, 0, −0.6)"]],
  ["04_slope", {}, ["= 10.24", "= 0.82", "(−0.63, 0, 0.77)", "39°"]],
  ["05_offset", {}, ["0.707 × 0.1 = −0.1", "× 0.5"]],
  ["05_offset", { angle: -75, offset: "limited" }, ["0.097"]],
  ["06_layers", {}, ["0.3, 0.235, 0.13, 0.03, −0.01", "depth 0.5"]],
  ["07_interpolation", {}, ["= 0.25", "0.5 − 0.25 × 0.125 = 0.469"]],
  ["08_shadow", {}, ["−0.0225 / 0.3375 = −0.067", "smoothstep(−0.3, 0.3, −0.067) = 0.34"]],
  ["08_shadow", { softness: 0 }, [") = 0"]],
  ["09_cones", {}, ["k = 0.01 and m = 150", "0.4 / (1 + 1.5) = 0.16"]],
  ["10_square", {}, ["top − bottom = 2 − 1 = 1", "right − left = 2 − 1 = 1", "green is up"]],
  ["10_square", { green: "down" }, ["top − bottom = 2 − 1 = 1", "(−1) = −1", "green is down"]],
  ["11_hit", {}, ["0.75 × 0.16 / 0.6 = 0.2", "polygon 0.723, water 0.738, hit 0.75", "is water"]],
  ["11_hit", { water: -0.13 }, ["is stone"]],
  ["12_bend", {}, ["z′ = 2.8 and z″ = −9.216", "hit at t = 0.179", "t = 0.304, depth 0.425, and is out at 0.608"]],
  ["12_bend", { ground: 0.234 }, ["bent: a hit at t = 0.1"]],
  ["13_short_normal", {}, ["0.04 / 0.96 = 0.0417", "0.0025 + 0.0417 = 0.0442", "22.6, with a peak of 3.9, down from 64"]],
  ["14_slopes", {}, [
    "add: (−1.2, 0, 1.6), which leans by 36.9°", "whiteout: (−1.2, 0, 0.64), which leans by 61.9°",
    "reoriented: (−0.96, 0, 0.28), which leans by 73.7°", "gradient: (−1.5, 0, 1), which leans by 56.3°",
  ]],
  ["15_entry", {}, ["0.1 / 0.6 = 0.167", "(0.133, 0, 0.1)"]],
  ["16_block", {}, ["(170 − 100) / 7 = 10 apart", "148 becomes 150", "none can be over 5"]],
  ["17_mitre", {}, ["(0.8, 1.6) / 1.6 = (0.5, 1)"]],
  ["17_mitre", { angle: 90 }, ["/ 1 = (1, 1)"]],
  ["17_corner", {}, ["0.1 − 0.25 = −0.15", "0.7 − 0.5 = 0.2", "is air"]],
];

for (const [name, changes, phrases] of EXAMPLES)
  test(`${name} gives the lesson's numbers at ${JSON.stringify(changes)}`, () => {
    const readout = readoutOf(name, changes);
    const printed = figuresIn(lessonText(name));
    for (const phrase of phrases) {
      assert.ok(readout.includes(phrase), `"${phrase}" is not in:\n${readout}`);
      for (const figure of figuresIn(phrase)) assert.ok(printed.includes(figure), `the lesson does not print ${figure}`);
    }
  });

test("every lesson has a diagram, and every diagram an example", () => {
  const shown = new Set(EXAMPLES.map(([name]) => name));
  assert.deepEqual([...shown].sort(), names.sort());
  assert.deepEqual(chapters.filter((chapter) => !names.some((name) => name.startsWith(chapter.slice(0, 2)))), []);
});

// Seeded drags and slides, to places inside and outside the picture.
function* wander(name, count) {
  let seed = 1;
  const random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
  const { panes, inputs = [] } = diagrams[name];
  let changes = {};
  for (let i = 0; i < count; i++) {
    for (const { box: [left, bottom, right, top], handles = [] } of panes)
      for (const handle of handles) {
        const point = [left + (right - left) * (1.4 * random() - 0.2), bottom + (top - bottom) * (1.4 * random() - 0.2)];
        changes = { ...changes, ...handle.move(point, valuesOf(name, changes)) };
      }
    for (const { name: input, choices, min, max, step } of inputs)
      changes[input] = choices ? choices[Math.floor(random() * choices.length)] : min + step * Math.round(random() * (max - min) / step);
    yield changes;
  }
}

function checkingPen(box) {
  const check = (...given) => assert.ok(given.flat(2).every((part) => typeof part !== "number" || Number.isFinite(part)), String(given));
  const curve = (height, from, to) => check(height(from), height(to));
  return { box, curve, line: check, area: check, paint: check, dot: check, arrow: check, label: check };
}

for (const name of names)
  test(`${name} stays finite, with its handles in the picture, wherever they are dragged`, () => {
    for (const changes of wander(name, 60)) {
      const values = valuesOf(name, changes);
      assert.doesNotMatch(readoutOf(name, changes), /NaN|Infinity|undefined/);
      for (const { box: [left, bottom, right, top], draw, handles = [] } of diagrams[name].panes) {
        draw(checkingPen([left, bottom, right, top]), values);
        for (const [x, y] of handles.map((handle) => handle.at(values)))
          assert.ok(x >= left && x <= right && (y - bottom) * (y - top) <= 0, `a handle is at ${x}, ${y}`);
      }
    }
  });

test("a normal through the inverse transpose is always perpendicular", () => {
  for (const changes of wander("01_stretch", 60)) assert.match(readoutOf("01_stretch", changes), /GN · MT = 0$/);
});

test("cone leaps never pass the hit", () => {
  for (const changes of wander("09_cones", 200)) {
    const { reached, ray } = valuesOf("09_cones", changes);
    assert.ok(reached <= ray.trueDepth + 1e-9, JSON.stringify(changes));
  }
});
