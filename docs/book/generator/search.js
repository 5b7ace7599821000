// A page's sections, as the search index takes them. `defines` holds what a section introduces:
// its bold terms, and the functions that it lists. `kind` says how likely it is to explain a term.
const FUNCTION_HEAD = /^\w[\w *]*?[ *](\w+_\w+)\(/gm; // a one-word name, such as shade, is an ordinary word too
const CODE_PARTS = ["The code", "In your own program"];
const ASIDES = ["Write it yourself", "Run it", "Break it", "Things to try", "Challenge", "References", "What is still wrong"];
const PAGES_OF_FAULTS = ["docs/my-picture-looks-wrong.md", "docs/test-card.md", "docs/draw-check.md"];

function kindOf(file, part) {
  if (ASIDES.includes(part) || PAGES_OF_FAULTS.includes(file)) return "aside";
  if (!file.startsWith("chapters/")) return "manual";
  return CODE_PARTS.includes(part) ? "code" : "explanation";
}

export function sectionsOf(tokens, file) {
  const sections = [];
  let part; // the title of the latest second-level heading
  tokens.forEach((token, i) => {
    if (token.type === "heading_open") {
      const title = tokens[i + 1].content.replaceAll("`", "");
      if (token.tag === "h2") part = title;
      sections.push({ anchor: token.attrGet("id"), title, kind: kindOf(file, part), defines: [], text: "", code: "" });
    }
    const section = sections.at(-1);
    if (!section) return;
    if (token.type === "fence") {
      section.code += ` ${token.content}`;
      for (const [, name] of token.content.matchAll(FUNCTION_HEAD)) section.defines.push(name);
    }
    if (token.type !== "inline") return;
    // Every lesson's key table names the same views, and explains none of them.
    const field = token.meta?.inKeyTable ? "code" : "text";
    token.children.forEach((child, j) => {
      if (child.type === "text" || child.type === "code_inline") section[field] += ` ${child.content}`;
      if (child.type === "strong_open") section.defines.push(token.children[j + 1].content);
    });
  });
  return sections;
}
