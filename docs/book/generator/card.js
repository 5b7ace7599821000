// The test card's page: its files as downloads, and a place for the live card.
import fs from "node:fs";
import { posix as path } from "node:path";
import { findSection, html } from "./markdown.js";
import { read, write } from "./source.js";

const PAGE = "docs/test-card.md";
const FOLDER = "check";
const SHADERS = "chapters/07_parallax_occlusion/standalone/parallax";
const DOWNLOADS = {
  [PAGE]: ["card.glb", "card.obj", "card.mtl", "card.h", "albedo.png", "normal.png", "height.png", "depth.png", "surface_detail_check.h"],
  "docs/draw-check.md": ["surface_detail_check.h"],
};

export function addCard(tokens, file) {
  if (!DOWNLOADS[file]) return;
  if (file === PAGE) {
    const { start, end } = findSection(tokens, "Try it");
    const afterHeading = start + 3;
    tokens.splice(afterHeading, end - afterHeading, html('<div class="card"></div>'));
  }
  const links = DOWNLOADS[file].map((name) => `<a download href="${path.relative(path.dirname(file), FOLDER)}/${name}">${name}</a>`);
  const command = tokens.findIndex((token) => token.type === "fence");
  tokens.splice(command + 1, 0, html(`<p class="downloads">Or download ${links.join(", ")}.</p>`));
}

function faults() {
  const entries = read("common/tools/check/card/faults.txt").matchAll(/^fault (.*?): (.*)\n- (.*)\n\+ (.*)/gm);
  return [...entries].map(([, words, cause, right, wrong]) => ({ words, cause, right, wrong }));
}

// `files` is the folder that holds what `./course export check` writes.
export function writeCard(site, files) {
  for (const name of DOWNLOADS[PAGE]) write(site, `${FOLDER}/${name}`, fs.readFileSync(`${files}/${name}`));
  write(site, `${FOLDER}/live.json`, JSON.stringify({ shaders: [read(`${SHADERS}.vert`), read(`${SHADERS}.frag`)], faults: faults() }));
}
