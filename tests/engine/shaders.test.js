// Draws with the exported GLSL and HLSL: each switch, and every function. The HLSL is translated back for that.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { closeBrowser, here, inPage, openBrowser, root, scratch } from "./browser.js";

before(() => openBrowser(32));
after(closeBrowser);

const SWITCHES = ["CLIP_DEPTH_FROM_ZERO", "V_GROWS_DOWN", "GREEN_POINTS_DOWN", "FLIP_BITANGENT", "CONES_ARE_PACKED"];
const DIRECT3D = { CLIP_DEPTH_FROM_ZERO: true, V_GROWS_DOWN: true, CONES_ARE_PACKED: true };
const ROUNDING = 0.001; // the share of pixels in which it may tip a ray over a stone's edge

// Defining the switches as uniforms lets one program try them all.
const DEFINES = SWITCHES.map((name) => `#define SD_${name} (is_${name} != 0)\n`).join("");
const DECLARATION = `int ${SWITCHES.map((name) => `is_${name}`).join(", ")};`;

function translateBack(head, stage, entry) {
  fs.writeFileSync(`${scratch}/all/test.hlsl`, head + fs.readFileSync(`${here}shell_pass.hlsl`, "utf8"));
  execFileSync("glslangValidator", ["-D", "-V", "-S", stage, "-e", entry, "-o", `${scratch}/test.spv`, `${scratch}/all/test.hlsl`]);
  const varyings = [...Array(10).keys()].flatMap((i) => ["--rename-interface-variable", stage === "vert" ? "out" : "in", `${i}`, `passed${i}`]);
  const glsl = execFileSync("spirv-cross", ["--es", "--version", "300", "--glsl-emit-ubo-as-plain-uniforms", ...varyings, `${scratch}/test.spv`],
    { encoding: "utf8", maxBuffer: Infinity });
  let named = glsl.replace("#version 300 es", "").replaceAll("precision mediump float", "precision highp float")
    .replace("out vec3 passed9", "flat $&") // the tags: WebGL wants them marked at both ends
    .replaceAll(/SPIRV_Cross_Combined(\w+?)(smooth|blocky|SPIRV_Cross_DummySampler)\b/g, "$1");
  for (const [, type, name] of glsl.matchAll(/^uniform (Scene|Switches) (\w+);/gm)) {
    named = named.replaceAll(new RegExp(`\\b${name}\\b`, "g"), type.toLowerCase());
  }
  const declared = new Set(); // a texture is declared once for each sampler that reads it
  return named.replaceAll(/^uniform .*\n/gm, (line) => (declared.has(line) ? "" : declared.add(line) && line));
}

const hlslShaders = (head) => ({ vertexShader: translateBack("", "vert", "vertex_main"), fragmentShader: translateBack(head, "frag", "pixel_main") });

async function expectSwitchesToWork(t, shaders) {
  const off = Object.fromEntries(SWITCHES.map((name) => [name, false]));
  for (const name of SWITCHES) {
    const engine = { ...off, V_GROWS_DOWN: name === "CONES_ARE_PACKED", [name]: true };
    const right = await inPage("/shaders.js", "differenceFromOurs", shaders, engine, engine);
    const wrong = await inPage("/shaders.js", "differenceFromOurs", shaders, engine, { ...engine, [name]: false });
    t.diagnostic(`${name}: ${right.toFixed(4)} of the pixels differ with it, and ${wrong.toFixed(4)} without`);
    assert.ok(right < ROUNDING && wrong > 2 * ROUNDING, name);
  }
}

test("each switch of the GLSL suits its convention", async (t) =>
  expectSwitchesToWork(t, await inPage("/shaders.js", "glslShaders", `uniform highp ${DECLARATION}\n${DEFINES}`)));

test("so does each switch of the HLSL", (t) => expectSwitchesToWork(t, hlslShaders(`cbuffer Switches { ${DECLARATION} };\n${DEFINES}`)));

test("the HLSL's defaults suit Direct3D and packed maps", async (t) => {
  const share = await inPage("/shaders.js", "differenceFromOurs", hlslShaders(""), DIRECT3D);
  t.diagnostic(`${share} of the pixels differ`);
  assert.ok(share < ROUNDING);
});

test("the passes, a derived tangent and the lessons' functions give what the maths does", async (t) => {
  const shares = await inPage("/shaders.js", "flatViews");
  t.diagnostic(shares.map((share) => share.toFixed(4)).join(" "));
  shares.forEach((share, view) => assert.ok(share < 0.02, `view ${view}`));
});

const withoutComments = (text) => text.replaceAll(/\/\/.*/g, "");
const bodiesIn = (file) => new Map([...withoutComments(fs.readFileSync(`${scratch}/all/${file}`, "utf8"))
  .matchAll(/^\w+ (sd_\w+)\([^{]*\{(.*?)^\}/gms)].map(([, name, body]) => [name, body]));

test("every exported function is reached from a shader that a test draws with", () => {
  const callsIn = (text) => text.match(/\bsd_\w+(?=\()/g) ?? [];
  const bodies = bodiesIn("surface_detail.glsl");
  const drawn = [`${here}shell_vertex.glsl`, `${here}shell_fragment.glsl`, `${here}flat_fragment.glsl`, `${root}common/three/shader_code.js`];
  const reached = new Set(drawn.flatMap((file) => callsIn(withoutComments(fs.readFileSync(file, "utf8")))));
  for (const name of reached) for (const called of callsIn(bodies.get(name))) reached.add(called);
  assert.deepEqual([...bodies.keys()].sort(), [...reached].sort());
});
