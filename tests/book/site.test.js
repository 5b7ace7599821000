// The built files, with no browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { test } from "node:test";
import { chapters, read, root, site } from "./browser.js";

const pages = fs.readdirSync(site, { recursive: true }).filter((file) => file.endsWith(".html"));
const htmlOf = (file) => fs.readFileSync(`${site}/${file}`, "utf8");

test("every link, anchor and picture leads somewhere", () => {
  assert.ok(pages.length > chapters.length);
  const broken = [];
  for (const file of pages)
    for (const [, link] of htmlOf(file).matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="(?!https?:|data:)([^"]*)/g)) {
      const url = new URL(link, `file://${site}/${file}`);
      const found = fs.existsSync(url) && (!url.hash || fs.readFileSync(url, "utf8").includes(`id="${decodeURI(url.hash.slice(1))}"`));
      if (!found) broken.push(`${file}: ${link}`);
    }
  assert.deepEqual(broken, []);
});

test("every link to a map or a model downloads it", () => {
  const links = pages.flatMap((file) => htmlOf(file).match(/<a [^>]*href="(?!https?:)[^"]*\.(png|glb|obj|zip)"[^>]*>/g) ?? []);
  assert.ok(links.length > 3);
  assert.deepEqual(links.filter((link) => !/ download\b|class="enlarge"/.test(link)), []);
});

test("every diagram has its place in a page", () => {
  const placed = new Set(pages.flatMap((file) => [...htmlOf(file).matchAll(/data-diagram="(\w+)"/g)].map(([, name]) => `${name}.js`)));
  assert.deepEqual([...placed].sort(), fs.readdirSync(`${root}docs/book/site/diagrams`).filter((file) => file.endsWith(".js")).sort());
});

test("every starter has its editor", () => {
  for (const chapter of chapters) {
    const html = pages.filter((file) => file.startsWith(`chapters/${chapter}/`)).map(htmlOf).join("");
    for (const [task, starter] of [["answer", "exercise"], ["challenge", "challenge"]])
      assert.equal(html.includes(`data-task="${task}"`), fs.existsSync(`${root}chapters/${chapter}/${starter}.glsl`), `${chapter}: ${task}`);
  }
});

test("each of the gallery's pictures links to its live mistake", () => {
  const pictures = [...htmlOf("docs/my-picture-looks-wrong.html").matchAll(/(<a [^>]*>)?<img src="[^"]*\/(\w+)\.jpg" alt="The mistake/g)];
  assert.ok(pictures.length > 20);
  for (const [, link, name] of pictures) assert.match(link ?? name, new RegExp(`mistake=${name}\\b`));
});

test("a diff's right line is labelled right, in the lesson and in the gallery", () => {
  const [, right, wrong] = read("chapters/07_parallax_occlusion/experiments.txt").match(/^mistake weight_swapped.*\n- (.*)\n\+ (.*)/m);
  for (const file of ["chapters/07_parallax_occlusion/index.html", "docs/my-picture-looks-wrong.html"]) {
    assert.ok(htmlOf(file).includes(`<b>- right</b><code>${right}</code>`), file);
    assert.ok(htmlOf(file).includes(`<b>+ wrong</b><code>${wrong}</code>`), file);
  }
});

test("a failed npm ends the build with its own message and ours", (t) => {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/book-`);
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(`${folder}/npm`, "#!/bin/sh\necho 'no network' >&2\nexit 1\n", { mode: 0o755 });
  const { status, stderr } = spawnSync(`${root}docs/book/build.sh`, [folder], { env: { PATH: `${folder}:${process.env.PATH}` }, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /no network\n.*could not install the book's packages/);
});
