// Markdown to tokens and tokens to HTML, with the same anchors as a repository's page has.
import katexPlugin from "@vscode/markdown-it-katex";
import MarkdownIt from "markdown-it";
import Token from "markdown-it/lib/token.mjs";
import { displayedFormula } from "./formulas.js";
import { listing } from "./listings.js";
import { markTables } from "./tables.js";

const markdown = new MarkdownIt({ html: true }).use(katexPlugin.default, { throwOnError: true });
Object.assign(markdown.renderer.rules, {
  fence: (tokens, i) => listing(tokens[i].content, tokens[i].info.trim()),
  math_block: (tokens, i) => displayedFormula(tokens[i].content),
  table_open: (tokens, i, options) => `<div class="scroll">${markdown.renderer.renderToken(tokens, i, options)}`,
  table_close: () => "</table></div>",
  td_open(tokens, i, options) {
    const head = tokens[i].meta?.head;
    const label = head ? `<span class="head">${markdown.renderer.renderInline(head.children, options, {})}: </span>` : "";
    return markdown.renderer.renderToken(tokens, i, options) + label;
  },
});

export const escapeHtml = markdown.utils.escapeHtml;
export const html = (content) => Object.assign(new Token("html_block", "", 0), { content });
export const render = (tokens) => markdown.renderer.render(tokens, markdown.options, {});

export function parse(text) {
  const tokens = markdown.parse(text, {});
  const uses = new Map();
  tokens.forEach((token, i) => {
    if (token.type !== "heading_open") return;
    const anchor = tokens[i + 1].content.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-");
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    token.attrSet("id", earlier ? `${anchor}-${earlier}` : anchor);
  });
  markTables(tokens);
  return tokens;
}

// The image of the paragraph that opens at `i`, if it holds nothing else.
export function loneImage(tokens, i) {
  const children = tokens[i].type === "paragraph_open" ? tokens[i + 1].children : [];
  return children.length === 1 && children[0].type === "image" ? children[0] : undefined;
}

// Where the section with this title starts, and where the next of its level or above does.
export function findSection(tokens, title) {
  const start = tokens.findIndex((token, i) => token.type === "heading_open" && tokens[i + 1].content === title);
  if (start < 0) return undefined;
  const end = tokens.findIndex((token, i) => i > start && token.type === "heading_open" && token.tag <= tokens[start].tag);
  return { start, end: end < 0 ? tokens.length : end };
}
