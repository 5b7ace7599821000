// Marks the places of the interactive diagrams. site/diagrams/07_name.js takes over chapter 07's
// figures/name.svg. Every picture that is no link already becomes one to itself, to enlarge it.
import { posix as path } from "node:path";
import { escapeHtml, html, loneImage } from "./markdown.js";
import { chapterOf, list } from "./source.js";

const diagrams = new Set(list("docs/book/site/diagrams").filter((file) => file.endsWith(".js")).map((file) => path.parse(file).name));

export function addDiagrams(tokens) {
  for (let i = 0; i < tokens.length; i++) {
    const image = loneImage(tokens, i);
    if (!image?.meta) continue;
    const { target } = image.meta;
    tokens[i + 1].children = [html(`<a class="enlarge" href="${escapeHtml(image.attrGet("src"))}">`), image, html("</a>")];
    if (!target.endsWith(".svg")) continue;
    const name = `${chapterOf(target)?.slice(0, 2)}_${path.parse(target).name}`;
    tokens[i] = html(diagrams.has(name) ? `<figure class="diagram" data-diagram="${name}">` : '<figure class="diagram">');
    tokens[i + 2] = html("</figure>");
  }
}
