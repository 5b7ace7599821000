// The three.js material in ordinary scenes, with its default settings, against a cast on the CPU.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { closeBrowser, inPage, openBrowser } from "./browser.js";

before(() => openBrowser(32)); // so that a texel is wider than a pixel, and no mip level is read
after(closeBrowser);

async function measure(t, ...call) {
  const count = await inPage("/scenes.js", ...call);
  t.diagnostic(JSON.stringify(count));
  return count;
}

for (const name of ["a box", "a box with no lift", "a box from packed maps", "a box with no cones", "a small box with no cones",
  "a box from packed maps with no flipY, as glTF has them",
  "a box whose depth is a share of a tile", "a box whose map is turned and mirrored", "instances of a box, scaled unevenly",
  "two boxes that share a material", "a box that is edited after it was drawn", "a room that is a box with BackSide",
  "a box whose attribute is kept, and edited each frame", "a box with half of its faces wound against their normals",
  "a box whose material has hooks of its own", "a prop on a floor", "paving 1 cm over plain ground"]) {
  test(name, async (t) => {
    const count = await measure(t, "scoreSolid", name);
    assert.ok(count.hits > 8000);
    assert.equal(count.holes, 0);
    const most = name.includes("small") ? 0.04 : 0.015;
    if (name.includes("packed")) assert.ok(count.misplaced <= 0.005 * count.hits); // cones for the wrong quadrant give more
    if (name === "a box with no cones") assert.ok(count.outlineWrong <= 0.01 * count.outline);
    assert.ok(count.misplaced <= most * count.hits && count.outlineWrong <= most * count.outline);
  });
}

for (const shape of ["cylinder", "cone"]) {
  test(`a ${shape} has the same outline with and without cones`, async (t) => {
    const count = await measure(t, "outlineWithoutCones", shape);
    assert.ok(count.covered > 5000 && count.changed <= 0.005 * count.covered);
  });
}

test("a capped cylinder is closed, and its cap does not overhang", async (t) => {
  const count = await measure(t, "cappedCylinder");
  assert.ok(count.covered > 8000 && count.atRim > 200);
  assert.ok(count.holes <= 0.0005 * count.covered);
  assert.ok(count.overhanging <= 0.03 * count.atRim);
});

test("an icosphere is not torn at its pole", async (t) => {
  const count = await measure(t, "icosphere");
  assert.ok(count.covered > 8000);
  assert.equal(count.holes, 0);
});

test("the thin side of a slab has no specks of shadow", async (t) => {
  const count = await measure(t, "slabSide");
  assert.ok(count.seen > 2000 && count.specks < 0.02 * count.seen);
});

test("a hill has no dark line on its skyline", async (t) => {
  const count = await measure(t, "skyline");
  assert.ok(count.seen > 8000 && count.dark <= 0.0005 * count.seen);
});

test("no sunlight leaks along the joint of a shaded room", async (t) => {
  const count = await measure(t, "shadedJoint");
  assert.equal(count.seen, 4 * 128 * 96);
  assert.equal(count.lit, 0);
});

for (const [light, settings] of [["point", {}], ["spot", {}], ["directional", {}], ["sun", {}], ["point", { tracedShadows: true }]]) {
  test(`shadows are the stock material's, under a ${light} light with ${JSON.stringify(settings)}`, async (t) => {
    const count = await measure(t, "shadowsOf", light, settings);
    assert.ok(count.shaded > 0.05 * count.seen);
    assert.ok(count.wrong < 0.03 * count.seen);
  });
}

test("only a traced shadow has the outline of the relief", async () => {
  const area = (...settings) => inPage("/scenes.js", "shadowArea", ...settings);
  const plain = await area(1, false);
  assert.ok(Math.abs(await area(0, true) / plain - 1) < 0.1);
  assert.ok(Math.abs(await area(1, true) / plain - 1.5 ** 2) < 0.15);
});

test("an atlas's rims are raised, unless that is turned off", async (t) => {
  const raised = await measure(t, "atlasHeights", {});
  assert.ok(raised.seam > 0.99 && raised.middle < 0.01);
  assert.ok(Math.abs((await measure(t, "atlasHeights", { isAtlas: false })).seam) < 0.01);
});
