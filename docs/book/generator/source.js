// The course's files. Paths are relative to its root, with forward slashes.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { posix as path } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export const fullPath = (file) => path.join(root, file);
export const exists = (file) => fs.existsSync(fullPath(file));
export const isFolder = (file) => fs.statSync(fullPath(file)).isDirectory();
export const read = (file) => fs.readFileSync(fullPath(file), "utf8").replaceAll("\r\n", "\n");
export const list = (folder) => fs.readdirSync(fullPath(folder)).sort().map((name) => path.join(folder, name));
export const listDeep = (folder) => list(folder).flatMap((entry) => (isFolder(entry) ? listDeep(entry) : entry));

export const chapterOf = (file) => file.match(/^chapters\/(\d\d_\w+)\//)?.[1];
export const lessonOf = (chapter) => `chapters/${chapter}/README.md`;
export const chapters = list("chapters").map((folder) => path.basename(folder)).filter((name) => exists(lessonOf(name)));
export const titleOf = (file) => read(file).match(/^# (.*)/)?.[1].replaceAll("`", "") ?? file;

// Pictures, models and the like go into the site as they are. Any other file is shown as a listing.
export const isCopied = (file) => /\.(jpe?g|png|svg|gif|exr|pfm|glb|gltf|bin|obj|mtl|fbx|zip)$/.test(file);

// Where a file goes in the site.
export function pageOf(file) {
  if (isCopied(file)) return file;
  return `${file.replace(/README\.md$/, "index").replace(/\.md$/, "")}.html`;
}

export const linkBetween = (from, to) => path.relative(path.dirname(from), pageOf(to));

export function write(site, file, content) {
  fs.mkdirSync(path.dirname(path.join(site, file)), { recursive: true });
  fs.writeFileSync(path.join(site, file), content);
}

// A picture's bytes in another format, after ImageMagick's `options`.
export const convert = (file, options, format) =>
  execFileSync("convert", [fullPath(file), ...options, "-strip", `${format}:-`], { maxBuffer: Infinity });
