// What turns three.js's own shaders into traced ones. The trace works in world space.
import { ShaderChunk } from "three";
import library from "./surface_detail_glsl.js";

const VARYINGS = `
varying vec3 sdPosition, sdNormal, sdAlongU, sdAlongV, sdBendUu, sdBendUv, sdBendVv;
varying vec4 sdTangent;
varying vec2 sdUv;
`;

const VERTEX_HEAD = `
#define SURFACE_DETAIL_VERTEX
${library}${VARYINGS}
#ifndef USE_TANGENT
attribute vec4 tangent;
#endif
attribute vec3 sdDu, sdDv, sdDuu, sdDuv, sdDvv;
uniform mat3 sdUvTransform;

void sdPassSurface() {
  mat4 model = modelMatrix;
#ifdef USE_INSTANCING
  model = model * instanceMatrix;
#endif
  mat3 linear = mat3(model);
  sdPosition = (model * vec4(position, 1.0)).xyz;
  sdNormal = normalize(transpose(inverse(linear)) * normal);
  sdTangent = sd_transform_tangent(model, tangent);
  sdUv = (sdUvTransform * vec3(uv, 1.0)).xy;

  // One unit of the map's u is a in the mesh's own UVs, and one of its v is b.
  mat2 back = inverse(mat2(sdUvTransform));
  vec2 a = back[0], b = back[1];
  sdAlongU = linear * (sdDu * a.x + sdDv * a.y);
  sdAlongV = linear * (sdDu * b.x + sdDv * b.y);
  sdBendUu = linear * (sdDuu * a.x * a.x + sdDuv * 2.0 * a.x * a.y + sdDvv * a.y * a.y);
  sdBendUv = linear * (sdDuu * a.x * b.x + sdDuv * (a.x * b.y + a.y * b.x) + sdDvv * a.y * b.y);
  sdBendVv = linear * (sdDuu * b.x * b.x + sdDuv * 2.0 * b.x * b.y + sdDvv * b.y * b.y);
}
`;

const FRAGMENT_HEAD = `
${library}${VARYINGS}
uniform mat4 projectionMatrix;
uniform sampler2D sdHeightMap, sdConeMap, sdDetailMap;
uniform float sdDepth, sdDetailRepeats, sdDetailStrength;
uniform int sdLayers, sdSearch, sdShadowSteps;
uniform bool sdIsPacked;

SdHit sdHit;
vec3 sdEntry; // where the light being worked on came into the relief

SdRelief sdRelief() {
  return SdRelief(sdDepth, sdLayers, sdSearch, true);
}

void sdTrace() {
  SdCurvature shape = SdCurvature(sdNormal, sdAlongU, sdAlongV, sdBendUu, sdBendUv, sdBendVv);
  SdSurface surface = sd_curved_surface(sdPosition, sdUv, sdTangent, shape);
  mat4 camera = inverse(viewMatrix);
  vec4 viewer = projectionMatrix[2][3] == 0.0 ? camera[2] : camera[3];
  sdHit = sd_colour_pass(sdHeightMap, sdConeMap, sdRelief(), surface, viewer, gl_FrontFacing);
  gl_FragDepth = sd_hit_window_depth(sdHit, projectionMatrix * viewMatrix);
}
`;

const LIGHTING_HEAD = `
#if NUM_SPOT_LIGHT_COORDS > 0
uniform mat4 spotLightMatrix[NUM_SPOT_LIGHT_COORDS];
#endif
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
uniform mat4 directionalShadowMatrix[NUM_DIR_LIGHT_SHADOWS];
#endif
#if defined(USE_SHADOWMAP) && NUM_POINT_LIGHT_SHADOWS > 0
uniform mat4 pointShadowMatrix[NUM_POINT_LIGHT_SHADOWS];
#endif

// The march answers for the relief nearby, and three.js's shadow map for all beyond the entry.
float sdOwnShadow(vec3 toLightInView) {
  vec3 toLight = toLightInView * mat3(viewMatrix);
  sdEntry = sd_light_entry(sdHit, sdRelief(), toLight) + sdHit.axes[2] * 0.2 * sdDepth;
  return sd_relief_shadow(sdHeightMap, sdRelief(), sdHit, toLight, sdShadowSteps);
}
`;

const NORMAL = `
vec2 sdSlope = vec2(0.0);
#ifdef USE_NORMALMAP
  vec3 sdTexel = sd_read_hit(normalMap, sdHit, 1.0);
  vec3 sdMean = sdIsPacked ? sd_rebuild_normal(sdTexel.rg) : sd_decode_normal(sdTexel);
  sdSlope = normalScale * sd_slope_of(sdMean);
  // Rounding to 8 bits shortens a normal a little, and that is no roughness.
  roughnessFactor = sqrt(sd_widened_alpha(roughnessFactor * roughnessFactor, length(sdMean) + 0.005));
#endif
sdSlope += sdDetailStrength * sd_slope_of(sd_rebuild_normal(sd_read_hit(sdDetailMap, sdHit, sdDetailRepeats).rg));
normal = mat3(viewMatrix) * sd_hit_normal(sdHit, sdSlope);
`;

// A change in three.js must not pass in silence.
function edit(text, before, after) {
  const edited = text.replaceAll(before, after);
  if (edited === text) throw new Error(`ReliefMaterial: this version of three.js has no "${before}" in its shaders`);
  return edited;
}

// Everything of ours goes before three.js's chunks, whose macros could otherwise catch our names.
function addTrace(shader, head) {
  shader.vertexShader = VERTEX_HEAD + edit(shader.vertexShader, "void main() {", "$&\nsdPassSurface();");
  const traced = edit(shader.fragmentShader, "void main() {", "$&\nsdTrace();");
  shader.fragmentShader = FRAGMENT_HEAD + head + traced.replace(/\}\s*$/, "if (sdHit.missed) discard;\n}");
}

export function editDepthShader(shader) {
  addTrace(shader, "");
}

function lightsAtTheHit() {
  let text = edit(ShaderChunk.lights_fragment_begin, "- vViewPosition", "(viewMatrix * vec4(sdHit.position, 1.0)).xyz");
  text = edit(text, /get\w+LightInfo\(.*directLight \);/g, "$&\ndirectLight.color *= sdOwnShadow(directLight.direction);");
  text = edit(text, "vDirectionalShadowCoord[ i ]", "(directionalShadowMatrix[ i ] * vec4(sdEntry, 1.0))");
  text = edit(text, "vPointShadowCoord[ i ]", "(pointShadowMatrix[ i ] * vec4(sdEntry, 1.0))");
  return edit(text, "vSpotLightCoord[ i ]", "(spotLightMatrix[ i ] * vec4(sdEntry, 1.0))");
}

export function editColourShader(shader) {
  addTrace(shader, LIGHTING_HEAD);
  const chunks = {
    normal_fragment_maps: NORMAL,
    lights_fragment_begin: lightsAtTheHit(),
    shadowmap_pars_fragment: ShaderChunk.shadowmap_pars_fragment.replaceAll("vSunShadowWorldPosition.xyz", "sdEntry"),
  };
  for (const map of ["map", "roughnessmap", "metalnessmap", "emissivemap", "aomap"]) {
    const name = `${map}_fragment`;
    chunks[name] = edit(ShaderChunk[name], /texture2D\( (\w+), \w+ \)/g, "vec4(sd_read_hit($1, sdHit, 1.0), 1.0)");
  }
  // A packed roughness map has only red.
  chunks.roughnessmap_fragment = edit(chunks.roughnessmap_fragment, "texelRoughness.g", "texelRoughness[sdIsPacked ? 0 : 1]");
  for (const [name, text] of Object.entries(chunks)) {
    shader.fragmentShader = edit(shader.fragmentShader, `#include <${name}>`, () => text);
  }
}
