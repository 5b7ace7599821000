// The pages that run lesson 07's program: the test card's, with its downloads, and the gallery, with its cubes.
import fs from "node:fs";
import { posix as path } from "node:path";
import { WRONG_CALLS } from "../site/card/cube-faults.js";
import { escapeHtml, findSection, html, loneImage } from "./markdown.js";
import { fullPath, read, write } from "./source.js";

const PAGE = "docs/test-card.md";
const GALLERY = "docs/my-picture-looks-wrong.md";
const FOLDER = "check";
const SHADERS = "chapters/07_parallax_occlusion/standalone/parallax";
const DOWNLOADS = {
  [PAGE]: ["card.glb", "card.obj", "card.mtl", "card.h", "albedo.png", "normal.png", "height.png", "depth.png", "surface_detail_check.h"],
  "docs/draw-check.md": ["surface_detail_check.h"],
  "docs/engine.md": ["../surface-detail.zip"], // which build.sh writes
};

const shaders = () => [read(`${SHADERS}.vert`), read(`${SHADERS}.frag`)];

// A picture of the reader's own program is followed by its diff. One in a shader is made just as it is written.
function addCubes(tokens) {
  for (let i = 0; i < tokens.length; i++) {
    const name = loneImage(tokens, i)?.attrGet("src").match(/figures\/own\/(\w+)/)?.[1];
    if (!name) continue;
    const diff = tokens.slice(i).find((token) => token.type === "fence").content;
    const pairs = [...diff.matchAll(/^- (.*)\n\+ (.*)/gm)].map((match) => match.slice(1));
    const edits = pairs.filter(([right]) => shaders().some((text) => text.includes(right)));
    if (WRONG_CALLS[name] || edits.length === pairs.length)
      tokens.splice(i + 3, 0, html(`<div class="card" data-fault="${name}" data-edits="${escapeHtml(JSON.stringify(edits))}"></div>`));
  }
}

function faults() {
  const entries = read("common/tools/check/card/faults.txt").matchAll(/^fault (.*?): (.*)\n- (.*)\n\+ (.*)/gm);
  return [...entries].map(([, words, cause, right, wrong]) => ({ words, cause, right, wrong }));
}

// The card's words in a text, such as GREEN and RAY Y.
const wordsIn = (text) => text.replace("NO MAP", "MAP ON").match(/[A-Z]{2,}(?: [A-Z]+\b)*/g) ?? [];
const keyOf = (words) => [...words].sort().join("-").replaceAll(" ", "-").toLowerCase();

// Gives an id to the table row that says how to fix each fault: the row for just its words, or else
// the first that starts with its first word. Returns the ids, by the faults' words.
function markFixes(tokens) {
  const rows = tokens.flatMap((open, i) => (open.type === "tr_open" ? { open, words: wordsIn(tokens[i + 2].content) } : []));
  return Object.fromEntries(faults().map((fault) => {
    const shown = wordsIn(fault.words);
    const row = rows.find(({ words }) => keyOf(words) === keyOf(shown)) ?? rows.find(({ words }) => words[0] === shown[0]);
    if (!row) throw new Error(`${PAGE} has no table row for ${fault.words}`);
    row.open.attrSet("id", `fix-${keyOf(row.words)}`);
    return [fault.words, row.open.attrGet("id")];
  }));
}

export function addCard(tokens, file) {
  if (file === GALLERY) addCubes(tokens);
  if (!DOWNLOADS[file]) return;
  if (file === PAGE) {
    const { start, end } = findSection(tokens, "Try it");
    const afterHeading = start + 3;
    const fixes = escapeHtml(JSON.stringify(markFixes(tokens)));
    tokens.splice(afterHeading, end - afterHeading, html(`<div class="card" data-fixes="${fixes}"></div>`));
  }
  const links = DOWNLOADS[file].map((name) => `<a download href="${path.relative(path.dirname(file), `${FOLDER}/${name}`)}">${path.basename(name)}</a>`);
  const command = tokens.findIndex((token) => token.type === "fence");
  tokens.splice(command + 1, 0, html(`<p class="downloads">Or download ${links.join(", ")}.</p>`));
}

// `files` is the folder that holds what `./course export check` writes.
export function writeCard(site, files) {
  for (const name of DOWNLOADS[PAGE]) write(site, `${FOLDER}/${name}`, fs.readFileSync(`${files}/${name}`));
  for (const name of ["albedo.png", "normal.png", "height.png"]) write(site, `${FOLDER}/bricks/${name}`, fs.readFileSync(fullPath(`assets/bricks/${name}`)));
  write(site, `${FOLDER}/live.json`, JSON.stringify({ shaders: shaders(), faults: faults() }));
}
