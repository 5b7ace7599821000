// What the search finds, with no browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFinder } from "../../docs/book/site/search-index.js";
import { site } from "./browser.js";

const find = makeFinder(JSON.parse(fs.readFileSync(`${site}/search.json`, "utf8")));
const urlsOf = (query) => find(query).map(({ url }) => url);

for (const [term, chapter] of [
  ["TBN", "02"], ["handedness", "03"], ["bitangent", "02"], ["POM", "07"], ["gl_FragDepth", "11"],
  ["acne", "(08|15)"], ["Toksvig", "13"], ["triplanar", "14"], ["soft shadows", "08"], ["normal matrix", "01"],
])
  test(`${term} leads to lesson ${chapter}, where it is explained`, () => {
    const [first] = find(term);
    assert.match(`${first.url} ${first.kind}`, new RegExp(`^chapters/${chapter}.* explanation$`));
  });

for (const [query, section] of [
  ["shadow mapping", /^chapters\/15_.*#(the-)?shadow-map/], ["shadow maps", /^chapters\/15_.*#(the-)?shadow-map/],
  ["normal maps", /^chapters\/02_.*#the-problem$/], ["tangent space", /^chapters\/02_.*#whose-x-y-and-z$/],
  ["binormals", /^chapters\/02_.*#whose-x-y-and-z$/], ["height maps", /^chapters\/04_.*#the-problem$/],
  ["heightmaps", /^chapters\/04_.*#the-problem$/], ["normal matrices", /^chapters\/01_.*#normals-need/],
  ["bitangen", /^chapters\/02_.*#whose-x-y-and-z$/], // half typed, and longer than its stem
  ["tangent_frame", /^chapters\/03_.*#the-code$/], ["test card", /^docs\/test-card/], ["setup", /^docs\/setup/],
  ["black", /my-picture-looks-wrong.html#black$/],
])
  test(`${query} leads first to the section that introduces it`, () => assert.match(urlsOf(query)[0], section));

test("The code comes after the explanations that use the same words", () => {
  for (const query of ["shadow map", "tangent space", "normal map", "height map", "layers", "cones"]) {
    const found = find(query);
    const code = found.findIndex(({ url }) => url.endsWith("#the-code"));
    assert.ok(code > 0, query);
    const later = found.slice(code).filter(({ kind, text }) => kind === "explanation" && text.includes(` ${query} `));
    assert.deepEqual(later.map(({ url }) => url), [], query);
  }
});

test("other people's words and spellings find ours", () => {
  for (const [theirs, ours] of [["binormal", "bitangent"], ["gray", "grey"], ["color", "colour"], ["normalized", "normalised"], ["heightmap", "height map"]]) {
    assert.ok(urlsOf(ours).length > 3, ours);
    assert.deepEqual(urlsOf(theirs), urlsOf(ours));
  }
});
