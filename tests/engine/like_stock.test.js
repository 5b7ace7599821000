// Whatever people do with MeshStandardMaterial works with ours, or throws an error that names the cause.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { closeBrowser, inPage, openBrowser } from "./browser.js";

before(() => openBrowser(32));
after(closeBrowser);

for (const name of ["a rotation on every map", "a negative repeat on every map", "a transform on the heightMap alone",
  "a repeat and its wrapping on the heightMap alone", "a map that opts out of the heightMap's repeat",
  "maps that clamp, mirrored where the faces grow",
  "a transform for each map", "maps on a second UV channel", "BackSide", "alphaTest", "the cheap setting", "an array of materials",
  "a copy of a loaded material", "a mesh that went through JSON", "16 attributes",
  "anisotropy", "hooks of its own", "polygonOffset"]) {
  test(`it draws as the stock material does with ${name}`, async (t) => {
    const share = await inPage("/like_stock.js", "differenceFromStock", name);
    t.diagnostic(`${share.toFixed(4)} of the pixels differ`);
    assert.ok(share < 0.01);
  });
}

for (const flipY of [true, false]) {
  test(`packed maps draw as their sources do, with a repeat, no RGTC and a flipY of ${flipY}`, async (t) => {
    const share = await inPage("/like_stock.js", "differenceOfPacked", flipY);
    t.diagnostic(`${share.toFixed(4)} of the pixels differ`);
    assert.ok(share < 0.02);
  });
}

test("an atlas's rims are raised once for each height map", async () => {
  assert.equal(await inPage("/like_stock.js", "uploadsForTwoAtlases"), 0);
});

test("the mesh's geometry keeps its bounds, and shows a new attribute at once", async () => {
  assert.deepEqual(await inPage("/like_stock.js", "keptByTheShell"), { corner: [1, 1, 1], colours: 24 });
});

test("the cheap setting writes no depth and discards nothing", async () => {
  const preprocessed = async (settings) => execFileSync("glslangValidator", ["-E", "--stdin", "-S", "frag"],
    { input: await inPage("/like_stock.js", "fragmentSource", settings), encoding: "utf8" });
  const [usual, cheap] = [await preprocessed({}), await preprocessed({ cheap: true })];
  for (const word of [/gl_FragDepth/, /discard/]) {
    assert.ok(word.test(usual));
    assert.ok(!word.test(cheap));
  }
});

for (const [fault, cause] of Object.entries({
  "a plain Mesh": /prepareMesh/,
  "a BatchedMesh": /BatchedMesh/,
  "a SkinnedMesh": /SkinnedMesh/,
  "no UVs": /UVs/,
  "no heightMap": /needs a heightMap/,
  "a displacementMap": /displacementMap/,
  "a negative depth": /negative depth/,
  flatShading: /flatShading.*toNonIndexed/,
  "packed cones that lie unlike their heights": /flipY/,
  "positions for every vertex of the shell": /differ in length.*source/,
  "a missing albedo": /packed\/albedo.jpg: missing/,
  "a missing folder": /nothing\/\w+.dds: the server answered 404/,
})) {
  test(`${fault} throws an error that names the cause`, () => assert.rejects(inPage("/like_stock.js", "commit", fault), cause));
}
