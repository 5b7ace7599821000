// What turns three.js's own shaders into traced ones.
import { ShaderChunk } from "three";
import { MAPS } from "./draw.js";
import { FRAGMENT_HEAD, LIGHTING_HEAD, NORMAL, VERTEX_HEAD } from "./shader_code.js";

// A change in three.js, or one by an add-on, must not pass in silence.
function edit(text, before, after) {
  const edited = text.replaceAll(before, after);
  if (edited === text) throw new Error(`ReliefMaterial: the shader has no "${before}". Has this version of three.js, an add-on or onBeforeCompile changed that?`);
  return edited;
}

function replaceChunks(shader, chunks) {
  for (const [name, text] of Object.entries(chunks)) {
    shader.fragmentShader = edit(shader.fragmentShader, `#include <${name}>`, () => text);
  }
}

// The chunk that reads the map of this name, changed to read it at the hit.
function readingAtHit(chunk, name, material) {
  const read = material[name]?.channel > 0 ? `sdReadChannel(${name}, $1)` : `sdRead(${name}, sdTo_${name})`;
  return edit(ShaderChunk[chunk], new RegExp(`texture2D\\( ${name}, (\\w+) \\)`, "g"), read);
}

// Everything of ours goes before three.js's chunks, whose macros could otherwise catch our names.
function addTrace(shader, material, head) {
  shader.vertexShader = VERTEX_HEAD + edit(shader.vertexShader, "#include <begin_vertex>", "$&\ntransformed = sdLiftVertex();");

  // three.js reverses gl_FrontFacing while it draws only back faces.
  const isReversed = shader.flipSided !== Boolean(shader.defines.SD_INSIDE_OUT);
  let text = edit(shader.fragmentShader, "void main() {", `$&\nsdTrace(${isReversed});`);
  // At the end, since three.js takes derivatives on the way there.
  text = edit(text, /\}\s*$/g, "\n#ifndef SD_CHEAP\nif (sdHit.missed) discard;\n#endif\n}");
  shader.fragmentShader = `${FRAGMENT_HEAD}uniform mat3 ${MAPS.map((name) => `sdTo_${name}`).join(", ")};${head}${text}`;
  replaceChunks(shader, {
    clipping_planes_fragment: edit(ShaderChunk.clipping_planes_fragment, "vClipPosition", "-sdHitInView()"),
    map_fragment: readingAtHit("map_fragment", "map", material),
    alphamap_fragment: readingAtHit("alphamap_fragment", "alphaMap", material),
  });
}

export function editDepthShader(shader, material) {
  addTrace(shader, material, "\n");
}

const shadowSettings = (light) => ["shadowMapSize", "shadowRadius", "shadowNormalBias"].map((name) => `${light}.${name}`).join(", ");

function lightsAtHit() {
  let text = edit(ShaderChunk.lights_fragment_begin, "- vViewPosition", "sdHitInView()");
  text = edit(text, /get\w+LightInfo\(.*directLight \);/g, "$&\nif (directLight.visible) directLight.color *= sdOwnShadow(directLight.direction);");
  text = edit(text, "vDirectionalShadowCoord[ i ]", `sdShadowCoord(directionalShadowMatrix[ i ], ${shadowSettings("directionalLightShadow")})`);
  text = edit(text, "vPointShadowCoord[ i ]", `sdCubeShadowCoord(pointShadowMatrix[ i ], ${shadowSettings("pointLightShadow")})`);
  text = edit(text, "vSpotLightCoord[ i ] )", `sdShadowCoord(spotLightMatrix[ i ], ${shadowSettings("spotLightShadow")}))`);
  return edit(text, "vSpotLightCoord[ i ]", "(spotLightMatrix[ i ] * vec4(sdHit.position, 1.0))"); // for the spot's own map
}

export function editColourShader(shader, material) {
  addTrace(shader, material, LIGHTING_HEAD);
  const cascade = "sunShadowMatrix[ cascadeOffset + i ]";
  const roughness = readingAtHit("roughnessmap_fragment", "roughnessMap", material);
  replaceChunks(shader, {
    normal_fragment_maps: NORMAL,
    lights_fragment_begin: lightsAtHit(),
    shadowmap_pars_fragment: edit(ShaderChunk.shadowmap_pars_fragment, `${cascade} * shadowWorldPosition`,
      `sdShadowCoord(${cascade}, ${shadowSettings("sunLightShadow")})`),
    roughnessmap_fragment: edit(roughness, "texelRoughness.g", "texelRoughness[sdIsPacked ? 0 : 1]"), // a packed one has only red
    metalnessmap_fragment: readingAtHit("metalnessmap_fragment", "metalnessMap", material),
    emissivemap_fragment: readingAtHit("emissivemap_fragment", "emissiveMap", material),
    aomap_fragment: readingAtHit("aomap_fragment", "aoMap", material),
    lights_fragment_maps: readingAtHit("lights_fragment_maps", "lightMap", material),
  });
}
