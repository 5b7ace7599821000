// What the search finds, with no browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFinder } from "../../docs/book/site/search-index.js";
import { site } from "./browser.js";

const find = makeFinder(JSON.parse(fs.readFileSync(`${site}/search.json`, "utf8")));
const urlsOf = (query) => find(query).map(({ url }) => url);

for (const [term, chapter] of [
  ["tangent_frame", "03"], ["TBN", "02"], ["handedness", "03"], ["bitangent", "02"], ["POM", "07"], ["gl_FragDepth", "11"],
  ["acne", "08"], ["Toksvig", "13"], ["triplanar", "14"], ["soft shadows", "08"], ["normal matrix", "01"],
])
  test(`${term} leads to lesson ${chapter}, where it is explained`, () => {
    const [first] = find(term);
    assert.match(`${first.url} ${first.kind}`, new RegExp(`^chapters/${chapter}.* explanation$`));
  });

test("other people's words and spellings find ours", () => {
  for (const [theirs, ours] of [["binormal", "bitangent"], ["gray", "grey"], ["color", "colour"], ["normalized", "normalised"], ["heightmap", "height map"]]) {
    assert.ok(urlsOf(ours).length > 3, ours);
    assert.deepEqual(urlsOf(theirs), urlsOf(ours));
  }
});
