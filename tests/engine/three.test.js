// Chapter 07 and the whole material, exported into three.js in Chromium, against the course's own program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { closeBrowser, inPage, openBrowser, root, scratch } from "./browser.js";

const size = { width: 320, height: 240 };
const MAP_SIZE = 128;
const MAPS = ["--height", `${scratch}/maps/height.png`, "--normal", `${scratch}/maps/normal.png`];

before(async () => {
  execFileSync(`${root}course`, ["export", "7", scratch]);
  await openBrowser(MAP_SIZE);
});
after(closeBrowser);

// Three floats a pixel, from the bottom row up.
function readFloats(file, { width, height }) {
  return new Float32Array(Uint8Array.from(fs.readFileSync(file).subarray(-12 * width * height)).buffer);
}

function ourPicture(view) {
  const file = `${scratch}/${view}.pfm`;
  execFileSync(`${root}build/bin/standalone_twin`, [...MAPS,
    "--set", `view=${view}`, "--size", `${size.width}x${size.height}`, "--screenshot", file]);
  return readFloats(file, size);
}

// The distances between the two pictures, in rising order, over the pixels of our box.
async function differences(view, options, toOurs) {
  const ours = ourPicture(view);
  const theirs = await inPage("/scene.js", "render", { ...size, ...options, showNormal: view === "normal" });
  const found = [];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const at = 3 * (y * size.width + x);
      const expected = ours.subarray(at, at + 3);
      const from = 4 * (y * size.width + (options.mirrored ? size.width - 1 - x : x));
      const got = toOurs(theirs.slice(from, from + 3));
      if (expected.some((value) => value !== 0)) found.push(Math.hypot(...got.map((value, i) => value - expected[i])));
    }
  }
  assert.ok(found.length > 10000, "the box fills much of the picture");
  return Float64Array.from(found).sort();
}

const same = (value) => value;
const CONVENTIONS = [
  { name: "the course's conventions", options: {}, hit: same, normal: same },
  { name: "UVs from the top left", options: { topLeft: true }, hit: ([u, v, one]) => [u, 1 - v, one], normal: same },
  { name: "a mirrored model", options: { mirrored: true }, hit: same, normal: ([x, y, z]) => [1 - x, y, z] },
];

for (const { name, options, hit, normal } of CONVENTIONS) {
  test(`the hit and the normal are ours, with ${name}`, async (t) => {
    const percentile99 = (sorted) => sorted[Math.floor(0.99 * sorted.length)];
    const texels = MAP_SIZE * percentile99(await differences("hit", options, hit));
    t.diagnostic(`99% of hits are within ${texels.toFixed(3)} texels`);
    assert.ok(texels < 0.25); // two drivers snap vertices and round filtered heights differently

    // Two drivers choose mip levels differently, so normals are held only on the whole.
    const normals = await differences("normal", options, normal);
    const degrees = 2 * normals[normals.length >> 1] * 180 / Math.PI;
    t.diagnostic(`half of the normals are within ${degrees.toFixed(2)} degrees`);
    assert.ok(degrees < 2);
  });
}

const ARCADE = { width: 200, height: 150, yaw: 20, pitch: 18, distance: 5, light_yaw: -50, light_pitch: 25 };

function ourArcade(maps) {
  const { width, height, ...settings } = ARCADE;
  const flags = Object.entries({ ...settings, bays: 1 }).flatMap(([name, value]) => ["--set", `${name}=${value}`]);
  execFileSync(`${root}build/bin/15_renderer`, [...maps, ...flags, "--size", `${width}x${height}`,
    "--set", "view=position", "--screenshot", `${scratch}/position.pfm`,
    "--then", "--set", "view=shadow", "--screenshot", `${scratch}/shadow.pfm`]);
  return ["position", "shadow"].map((view) => readFloats(`${scratch}/${view}.pfm`, ARCADE));
}

// The ring and the floor near it. The browser's scene has no wall and no puddle.
function isShared([x, y, z]) {
  const isWet = y < 0.2 && Math.hypot((x + 1.6) / 2.6, (z - 1.6) / 3.6) < 1;
  return (x !== 0 || z !== 0) && Math.abs(x) < 2.8 && Math.abs(z) < 4 && !isWet;
}

async function expectOurArcade(t, maps, options) {
  const [positions, shadows] = ourArcade(maps);
  const theirs = await inPage("/arcade.js", "render", { ...ARCADE, ...options });
  const count = { compared: 0, misplaced: 0, facing: 0, shaded: 0, mislit: 0 };
  for (let i = 0; i < ARCADE.width * ARCADE.height; i++) {
    const point = Array.from(positions.subarray(3 * i, 3 * i + 3));
    if (!isShared(point)) continue;
    count.compared += 1;
    count.misplaced += !(Math.hypot(...point.map((value, k) => value - theirs.positions[4 * i + k])) < 0.02);
    if (theirs.unshadowed[4 * i] < 0.05) continue;
    count.facing += 1;
    count.shaded += shadows[3 * i] < 0.5;
    count.mislit += !(Math.abs(theirs.lit[4 * i] / theirs.unshadowed[4 * i] - shadows[3 * i]) < 0.5);
  }
  t.diagnostic(JSON.stringify(count));
  assert.ok(count.compared > 5000 && count.shaded > 0.1 * count.facing, "there is much to see, and some is in shadow");
  assert.ok(count.misplaced < 0.01 * count.compared);
  assert.ok(count.mislit < 0.005 * count.facing);
}

test("the whole material has our hits and our shadows, under three.js's own sun", (t) =>
  expectOurArcade(t, [...MAPS, "--set", "search=layers"], {}));

test("so it has from packed maps, with a lamp and a spot light in the shader too", (t) =>
  expectOurArcade(t, ["--packed", `${scratch}/packed`], { packed: true }));
