// The test card in Khronos's validator, and in three.js in Chromium. CARD_FOLDER holds the exported files.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import validator from "gltf-validator";
import puppeteer from "puppeteer-core";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = process.env.CARD_FOLDER;
const imports = { three: "/node_modules/three/build/three.module.js", "three/addons/": "/node_modules/three/examples/jsm/" };

const server = http.createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://test");
  const file = pathname.startsWith("/card/") ? folder + pathname.slice("/card".length) : here + pathname;
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    return response.end(`<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`);
  response.setHeader("content-type", file.endsWith(".js") ? "text/javascript" : "application/octet-stream");
  return response.end(fs.readFileSync(file));
});
let browser;
let page;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await puppeteer.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  });
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
});

after(async () => {
  await browser?.close();
  server.close();
});

const readCard = (options) => page.evaluate(async (all) => (await import("/scene.js")).readCard(all), options);

const CORNERS = [[55, 25], [-30, 45], [30, -45], [-35, -55]];
const MANY_LIGHTS = [...CORNERS, [0, 0], [70, 40], [-70, 10], [0, 75]];

// three.js leaves the determinant's sign out of its bitangent, and the card says so. This puts it in.
const WITH_SIGN = ["* tangent.w", "* tangent.w * sign(determinant(mat3(modelMatrix)))"];

test("Khronos's validator has no error, warning or hint", async () => {
  const { issues } = await validator.validateBytes(new Uint8Array(fs.readFileSync(`${folder}/card.glb`)));
  assert.deepEqual(issues.messages, []);
});

for (const [name, options] of Object.entries({
  "the glTF": { edits: [WITH_SIGN] },
  "the glTF with parallax": { edits: [WITH_SIGN], parallax: true },
  "the OBJ, with no tangents": { format: "obj" },
})) {
  test(`${name} shows only MAP ON, under any light`, async () => {
    assert.deepEqual(await readCard({ ...options, lights: MANY_LIGHTS, levels: 2 }), MANY_LIGHTS.map(() => []));
  });
}

const edit = (right, wrong) => ({ edits: [WITH_SIGN, [right, wrong]], parallax: true });
const FAULTS = [
  ["the map is not read", ["NO MAP"], edit("tbn * mapN", "tbn[2]")],
  ["the map is sRGB", ["DECODE"], { edits: [WITH_SIGN], normalMap: { colorSpace: "srgb" } }],
  ["there is no * 2 - 1", ["DECODE"], edit(".xyz * 2.0 - 1.0", ".xyz")],
  ["the image is flipped", ["UPSIDE DOWN"], { edits: [WITH_SIGN], normalMap: { flipY: true } }],
  ["TBN is transposed", ["TRANSPOSED"], edit("tbn * mapN", "mapN * tbn")],
  ["green is flipped", ["GREEN"], edit("*= normalScale", "*= vec2(1.0, -1.0)")],
  ["B is cross(T, N)", ["GREEN", "RAY Y"], edit("cross( vNormal, vTangent )", "cross( vTangent, vNormal )")],
  ["red is flipped", ["RED"], edit("*= normalScale", "*= vec2(-1.0, 1.0)")],
  ["both are flipped", ["GREEN", "RED"], edit("*= normalScale", "*= -1.0")],
  ["w is ignored", ["MIRROR"], edit("* tangent.w", "")],
  ["normals take the model matrix", ["NORMAL MATRIX"], edit("normalMatrix * transformedNormal", "mat3(modelViewMatrix) * transformedNormal")],
  ["the tangent is not transformed", ["TURN TANGENT"], edit("modelViewMatrix * vec4( transformedTangent", "viewMatrix * vec4( transformedTangent")],
  ["the determinant is ignored, as three.js ships", ["NEG SCALE"], {}],
  ["heights are read as depths", ["DEPTH"], edit("1.0 - texture2D(heightMap", "texture2D(heightMap")],
  ["the ray's x is reversed", ["RAY X"], edit("(-view_ts.x,", "(view_ts.x,")],
  ["the ray's y is reversed", ["RAY Y"], edit(" view_ts.y)", " -view_ts.y)")],
];

for (const [fault, first, options] of FAULTS) {
  test(`${first.join(", ")} comes first when ${fault}`, async () => {
    const readings = await readCard({ ...options, lights: CORNERS, levels: 3 });
    assert.deepEqual(readings.map((words) => words.slice(0, first.length)), CORNERS.map(() => first));
  });
}

test("when T and B are swapped, MIRROR comes first, and then GREEN or RED", async () => {
  const readings = await readCard({ ...edit("tbn * mapN", "tbn * mapN.yxz"), lights: CORNERS, levels: 3 });
  for (const words of readings) assert.match(words.join(), /^MIRROR,(GREEN|RED)/);
});
