// main.js SITE PROGRAMS CARD: writes a page for the README and for everything that can be reached from it.
// PROGRAMS is the folder of the compiled chapters, and CARD that of the test card's files.
// Every link is relative, so the site works under any path.
import fs from "node:fs";
import { posix as path } from "node:path";
import { addCard, writeCard } from "./card.js";
import { writeDemos } from "./demos.js";
import { addDiagrams } from "./diagrams.js";
import { addDemos, tasksOf } from "./lesson.js";
import { relink } from "./links.js";
import { listing } from "./listings.js";
import { escapeHtml, parse, render } from "./markdown.js";
import { writeScripts } from "./scripts.js";
import { sectionsOf } from "./search.js";
import { chapterOf, chapters, fullPath, isCopied, isFolder, lessonOf, linkBetween, list, pageOf, read, titleOf, write } from "./source.js";
import { addTryLinks } from "./try-it.js";

const [site, programs, card] = process.argv.slice(2);
const isMarkdown = (file) => file.endsWith(".md");
const partsOf = (chapter) => list(`chapters/${chapter}`).filter((file) => isMarkdown(file) && file !== lessonOf(chapter));
const lessons = chapters.flatMap((chapter) => [lessonOf(chapter), ...partsOf(chapter)]);
const manual = list("docs").filter(isMarkdown);
const wanted = new Set(["README.md", ...lessons, ...manual]);
const searchIndex = [];

function contents(file) {
  const link = (target, attributes = "") => {
    const current = target === file ? ' aria-current="page"' : "";
    return `<a href="${linkBetween(file, target)}"${current}${attributes}>${escapeHtml(titleOf(target))}</a>`;
  };
  const chapterLinks = (chapter) => [
    link(lessonOf(chapter), ` data-progress="${chapter}" data-tasks="${tasksOf(chapter).map(({ kind }) => kind).join(" ")}"`),
    ...partsOf(chapter).map((part) => link(part, ' class="part"')),
  ];
  return `<h2>Lessons</h2>${chapters.flatMap(chapterLinks).join("")}<h2>Manual</h2>${manual.map((target) => link(target)).join("")}`;
}

function folderBody(folder) {
  list(folder).forEach((file) => wanted.add(file));
  const items = list(folder).map((file) =>
    `<li><a href="${linkBetween(folder, file)}"${isCopied(file) ? " download" : ""}>${escapeHtml(path.basename(file))}</a>`);
  return `<h1>${escapeHtml(folder)}</h1><ul>${items.join("")}</ul>`;
}

function sourceBody(file) {
  const language = path.extname(file).slice(1).replace(/frag|vert/, "glsl");
  return `<h1>${escapeHtml(path.basename(file))}</h1>${listing(read(file), language)}`;
}

function markdownBody(file) {
  const tokens = parse(read(file));
  for (const { anchor, ...section } of sectionsOf(tokens, file))
    searchIndex.push({ id: searchIndex.length, url: `${pageOf(file)}#${anchor}`, page: titleOf(file), ...section });
  relink(tokens, file).forEach((target) => wanted.add(target));
  if (lessons.includes(file)) addDemos(tokens, file);
  addCard(tokens, file);
  addTryLinks(tokens, file);
  addDiagrams(tokens);
  return render(tokens);
}

function bodyOf(file) {
  if (isFolder(file)) return folderBody(file);
  return isMarkdown(file) ? markdownBody(file) : sourceBody(file);
}

function page(file) {
  const parts = {
    title: escapeHtml(isMarkdown(file) ? titleOf(file) : file),
    root: path.relative(path.dirname(file), ".") || ".",
    chapter: lessons.includes(file) ? chapterOf(file) : "",
    contents: contents(file),
    body: bodyOf(file),
  };
  return read("docs/book/page.html").replace(/\{(\w+)\}/g, (_, name) => parts[name]);
}

// The set grows as pages link to more files, and the loop reaches those too.
for (const file of wanted) write(site, pageOf(file), isCopied(file) ? fs.readFileSync(fullPath(file)) : page(file));
write(site, "search.json", JSON.stringify(searchIndex));
writeDemos(site, programs);
writeCard(site, card);
await writeScripts(site);
