// Coloured code, one element a line, so that a line which must wrap is indented under its own start.
import hljs from "highlight.js";
import { escapeHtml } from "markdown-it/lib/common/utils.mjs";

const DIFF_LABELS = { "-": "right", "+": "wrong" };

// A comment's colour may run over several lines, so each line closes its spans and the next reopens them.
function colouredLines(code, language) {
  const html = hljs.highlight(code, { language: hljs.getLanguage(language) ? language : "plaintext" }).value;
  const open = [];
  return html.split("\n").map((line) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(/<span[^>]*>|<\/span>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return reopened + line + "</span>".repeat(open.length);
  });
}

function diff(code) {
  const rows = code.split("\n").map((line) => {
    const label = DIFF_LABELS[line[0]] ?? "";
    return `<div class="${label}"><b>${label && `${line[0]} ${label}`}</b><code>${escapeHtml(label ? line.slice(1).replace(/^ /, "") : line)}</code></div>`;
  });
  return `<div class="diff">${rows.join("")}</div>\n`;
}

export function listing(text, language) {
  const code = text.replace(/\n$/, "");
  if (language === "diff") return diff(code);
  const indents = code.split("\n").map((line) => line.match(/^ */)[0].length);
  const lines = colouredLines(code, language).map((line, i) => `<span class="line" style="--indent:${indents[i]}">${line}\n</span>`);
  return `<div class="listing"><pre><code>${lines.join("")}</code></pre></div>\n`;
}
