// What the demos download: each chapter's program and still picture, the maps that it uses, and the shaders' text.
import fs from "node:fs";
import { posix as path } from "node:path";
import { transformSync } from "esbuild";
import { firstPictureOf, stillOf } from "./lesson.js";
import { chapterOf, chapters, convert, fullPath, isFolder, list, listDeep, read, write } from "./source.js";

const MAP_SIDE = 512;
const STAGE_MATERIALS = ["bricks", "cobbles"];
const UNUSED_MAPS = JSON.parse(read("docs/book/unused-maps.json"));
const PLOT_FONT = "docs/book/node_modules/katex/dist/fonts/KaTeX_SansSerif-Regular.ttf"; // small, and here already

// stb_image knows a file by its content, so colours can travel as JPEG under a PNG's name. Heights keep
// 12 bits, about what the half floats hold in which WebGL2 gets them.
const KINDS = {
  normal: { format: "png", options: [] },
  height: { format: "png", options: ["-evaluate", "And", String(0xFFF0), "-define", "png:bit-depth=16"] },
  roughness: { format: "jpg", options: ["-quality", "75"] },
  colour: { format: "jpg", options: ["-quality", "88", "-sampling-factor", "1x1"] },
};

function shrink(map, site) {
  const { format, options } = KINDS[path.parse(map).name] ?? KINDS.colour;
  const url = map.replace(/png$/, format);
  const small = convert(map, ["-scale", `${MAP_SIDE}x${MAP_SIDE}>`, ...options], format);
  write(site, `demos/${url}`, small);
  return { path: map, url, size: small.length };
}

// A chapter's own files, the common ones, and every chapter's shaders, since it or an answer may use any.
function textsOf(chapter) {
  const isText = (file) => /\.(glsl|vert|frag|txt)$/.test(file) && !/CMakeLists|\/(figures|standalone)\//.test(file);
  const isShader = (file) => !/(\.txt|\/exercise\.glsl|\/challenge\.glsl)$/.test(file);
  return ["chapters", "common"].flatMap(listDeep)
    .filter((file) => isText(file) && (file.startsWith("common/") || chapterOf(file) === chapter || isShader(file)));
}

// From each folder of assets/ that the chapter's C names, or that the stage uses for it: the three usual
// maps, and any other picture that the C names too.
function mapsOf(chapter) {
  const code = list(`chapters/${chapter}`).filter((file) => file.endsWith(".c")).map(read).join("")
    .replace(/\.name = "\w+"/g, ""); // a control may be named like a material
  const isNamed = (material) => code.includes(`"${material}"`) || code.includes(`assets/${material}/`) ||
    (STAGE_MATERIALS.includes(material) && /\bstage_(init|plans)/.test(code));
  const isWanted = (file) => /\/(albedo|normal|height)\.png$/.test(file) || code.includes(`${path.basename(file)}"`) ||
    (file.endsWith("/roughness.png") && code.includes("relief_maps_load"));
  return list("assets").filter((folder) => isFolder(folder) && isNamed(path.basename(folder))).flatMap(list)
    .filter((file) => /\.(png|jpg)$/.test(file) && isWanted(file) && !UNUSED_MAPS[chapter]?.includes(file));
}

export function writeDemos(site, programs) {
  const maps = new Map([...new Set(chapters.flatMap(mapsOf))].map((map) => [map, shrink(map, site)]));

  const font = fs.readFileSync(fullPath(PLOT_FONT));
  write(site, "demos/font.ttf", font);

  for (const chapter of chapters) {
    const [script, binary] = ["js", "wasm"].map((extension) => fs.readFileSync(`${programs}/${chapter}.${extension}`));
    write(site, `demos/${chapter}/program.js`, transformSync(script, { minify: true }).code);
    write(site, `demos/${chapter}/program.wasm`, binary);
    write(site, stillOf(chapter), convert(firstPictureOf(chapter).file, ["-resize", "896x", "-quality", "65", "-sampling-factor", "2x2"], "jpg"));
    write(site, `demos/${chapter}/files.json`, JSON.stringify({
      program: { url: `${chapter}/program.wasm`, size: binary.length },
      files: [...mapsOf(chapter).map((map) => maps.get(map)), { path: "font.ttf", url: "font.ttf", size: font.length }],
      texts: Object.fromEntries(textsOf(chapter).map((file) => [file, read(file)])),
    }));
  }
}
