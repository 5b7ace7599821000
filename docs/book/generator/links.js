// Points a page's links at the site's pages, makes those to maps and models download, and gives its pictures their sizes.
import fs from "node:fs";
import { posix as path } from "node:path";
import { imageSize } from "image-size";
import { exists, fullPath, isCopied, linkBetween } from "./source.js";

// Returns the files that the page refers to. Each link and image keeps its own in `meta.target`.
export function relink(tokens, file) {
  const targets = [];
  for (const child of tokens.flatMap((token) => token.children ?? [])) {
    const attribute = { link_open: "href", image: "src" }[child.type];
    if (!attribute || /^(\w+:|#)/.test(child.attrGet(attribute))) continue;
    const [, relative, anchor] = child.attrGet(attribute).match(/^([^#]*)(.*)/);
    const target = path.join(path.dirname(file), decodeURI(relative)).replace(/\/$/, "");
    if (!exists(target)) {
      console.warn(`${file} links to ${target}, which does not exist`);
      continue;
    }
    child.attrSet(attribute, linkBetween(file, target) + anchor);
    child.meta = { target };
    targets.push(target);
    if (child.type === "link_open" && isCopied(target)) child.attrSet("download", "");
    if (child.type === "image") {
      const { width, height } = imageSize(fs.readFileSync(fullPath(target)));
      child.attrs.push(["width", width], ["height", height], ["loading", "lazy"]);
    }
  }
  return targets;
}
