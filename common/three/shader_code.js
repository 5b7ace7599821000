// The GLSL that joins the library to three.js's shaders. The trace works in world space.
import library from "./surface_detail_glsl.js";

const SHARED = `
${library}
varying vec3 sdPosition, sdNormal, sdAlongU, sdAlongV, sdBendUu, sdBendUv, sdBendVv;
varying vec4 sdTangent;
varying vec2 sdUv;
flat varying vec4 sdTagsAndDepth;
uniform mat3 sdUvTransform;
uniform float sdLift;
#ifdef SD_SHELL
flat varying mat3x4 sdWorldToMeshRows;
#endif
uniform sampler2D sdShellMap;
`;

export const VERTEX_HEAD = `
#define SURFACE_DETAIL_VERTEX
${SHARED}
#ifndef USE_TANGENT
attribute vec4 tangent;
#endif
attribute vec4 sdDu, sdDv, sdDuu;
attribute vec3 sdDuv, sdDvv;
uniform float sdDepth;
uniform mat3 sdTileMoments;

float sdWorldDepth(mat3 linear) {
#ifdef SD_HEIGHT_SCALE
  mat3 moments = linear * sdTileMoments * transpose(linear);
  return sdDepth * sqrt(moments[0].x + moments[1].y + moments[2].z);
#else
  return sdDepth;
#endif
}

// The shape and the tangent frame, for the height map's UVs and not the mesh's.
void sdPassShape(SdCurvature shape, vec4 meshTangent) {
  // One unit of the map's u is a in the mesh's own UVs, and one of its v is b.
  mat2 back = inverse(mat2(sdUvTransform));
  vec2 a = back[0], b = back[1];
  sdNormal = shape.normal;
  sdAlongU = shape.du * a.x + shape.dv * a.y;
  sdAlongV = shape.du * b.x + shape.dv * b.y;
  sdBendUu = shape.duu * a.x * a.x + shape.duv * 2.0 * a.x * a.y + shape.dvv * a.y * a.y;
  sdBendUv = shape.duu * a.x * b.x + shape.duv * (a.x * b.y + a.y * b.x) + shape.dvv * a.y * b.y;
  sdBendVv = shape.duu * b.x * b.x + shape.duv * 2.0 * b.x * b.y + shape.dvv * b.y * b.y;

  // The frame turns and mirrors with the map. glTF's bitangent runs against v.
  vec3 bitangent = cross(shape.normal, meshTangent.xyz) * meshTangent.w;
  vec3 towardV = dot(bitangent, shape.dv) < 0.0 ? -bitangent : bitangent;
  vec2 share = a * max(vec2(length(shape.du), length(shape.dv)), 1e-9);
  sdTangent = vec4(normalize(meshTangent.xyz * share.x + towardV * share.y), meshTangent.w * sign(determinant(back)));
}

// Passes on the surface, and returns the lifted position in the mesh's own space.
vec3 sdLiftVertex() {
  mat4 model = modelMatrix;
#ifdef USE_INSTANCING
  model = model * instanceMatrix;
#endif
#ifdef SD_INSIDE_OUT
  const float side = -1.0;
#else
  const float side = 1.0;
#endif
#ifdef SD_SHELL
  vec3 tags = vec3(sdDu.w, sdDv.w, sdDuu.w);
  sdWorldToMeshRows = mat3x4(transpose(inverse(model)));
#else
  const vec3 tags = vec3(0.0);
#endif
  mat3 linear = mat3(model), toMesh = inverse(linear);
  float depth = sdWorldDepth(linear), height = sdLift * depth;
  SdLiftedVertex lifted = sd_lift_vertex(sdShellMap, tags, mat4(linear), position, side * normal, uv, height);
  sdPosition = lifted.position + model[3].xyz;
  sdUv = (sdUvTransform * vec3(lifted.uv, 1.0)).xy;
  sdTagsAndDepth = vec4(tags, depth);

  SdCurvature shape = SdCurvature(side * normal * toMesh, linear * sdDu.xyz, linear * sdDv.xyz,
                                  linear * sdDuu.xyz, linear * sdDuv, linear * sdDvv);
  sdPassShape(sd_lift_curvature(shape, height), sd_transform_tangent(model, vec4(tangent.xyz, side * tangent.w)));
  return toMesh * lifted.position;
}
`;

export const FRAGMENT_HEAD = `
${SHARED}
uniform mat4 projectionMatrix;
uniform sampler2D sdHeightMap;
uniform int sdLayers;
uniform ivec2 sdWrapping;
uniform vec2 sdPolygonOffset; // its factor and its units
#ifdef SD_CONES
uniform sampler2D sdConeMap;
const int sdSearch = SD_SEARCH_EXACT;
#else
#define sdConeMap sdHeightMap
const int sdSearch = SD_SEARCH_LAYERS;
#endif

// What sdTrace finds.
SdRelief sdRelief;
SdShell sdShell;
SdHit sdHit;
int sdFace;
bool sdIsFront;

// On an atlas, no step may be long enough to jump the raised rim of an island.
int sdLayersFor(SdSurface surface, vec4 viewer, float depth) {
#ifdef SD_ATLAS
  const float rimWidth = 0.008;
  float cosine = max(abs(dot(surface.shape.normal, sd_gaze_at(surface.position, viewer))), SD_MIN_COSINE);
  return max(sdLayers, int(min(depth / (length(surface.shape.du) * cosine * rimWidth), 512.0)));
#else
  return sdLayers;
#endif
}

// All that a flat surface needs: there is no second try, and no care for back faces.
SdHit sdOneMarch(SdSurface surface, vec3 direction) {
  SdCurvedRay ray = sd_general_ray(surface, direction, sdRelief.depth);
  SdFocus focus = sd_focus_on(sdHeightMap, sdRelief, surface);
  int steps = sd_step_count(sdHeightMap, sdRelief, surface, ray, focus);
  float travelled = sd_relief_march(sdHeightMap, sdConeMap, ray, 1.001 / ray.velocity.z, steps, sd_uses_cones(sdRelief, focus), focus);
  return sd_hit_after(surface, ray, direction, max(travelled, 0.0), focus);
}

// 'isReversed' says that gl_FrontFacing is true on the side with no relief.
void sdTrace(bool isReversed) {
  sdIsFront = gl_FrontFacing != isReversed;
#ifdef SD_CHEAP
  SdCurvature shape = sd_flat_shape(sdNormal, sdAlongU, sdAlongV); // which no ray can miss
#else
  SdCurvature shape = SdCurvature(sdNormal, sdAlongU, sdAlongV, sdBendUu, sdBendUv, sdBendVv);
#endif
  SdSurface surface = sd_curved_surface(sdPosition, sdUv, sdTangent, shape);
  vec4 backward = vec4(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z, 0.0);
  vec4 viewer = projectionMatrix[2][3] == 0.0 ? backward : vec4(-viewMatrix[3].xyz * mat3(viewMatrix), 1.0);
  sdRelief = SdRelief(sdTagsAndDepth.w, sdLayersFor(surface, viewer, sdTagsAndDepth.w), sdSearch, true);

#if defined(SD_CHEAP)
  sdHit = sdOneMarch(sd_seen_side(surface, sdIsFront), sd_gaze_at(sdPosition, viewer));
#elif defined(SD_SHELL)
  sdShell = SdShell(sdTagsAndDepth.xyz, sdLift, transpose(mat4(sdWorldToMeshRows)), sdUvTransform);
  SdShellHit found = sd_shell_pass(sdHeightMap, sdConeMap, sdShellMap, sdRelief, sdShell, surface, viewer, sdIsFront);
  sdHit = found.hit;
  sdFace = found.face;
#else
  sdHit = sd_colour_pass(sdHeightMap, sdConeMap, sdRelief, surface, viewer, sdIsFront);
#endif
#ifndef SD_CHEAP
  gl_FragDepth = sd_hit_window_depth(sdHit, projectionMatrix * viewMatrix);
#ifdef SD_POLYGON_OFFSET
  // WebGL offsets only a depth that the shader leaves alone. A unit is a step of a 24-bit buffer.
  float slope = max(abs(dFdx(gl_FragCoord.z)), abs(dFdy(gl_FragCoord.z)));
  gl_FragDepth += dot(sdPolygonOffset, vec2(slope, exp2(-24.0)));
#endif
#endif
}

vec3 sdHitInView() {
  return (viewMatrix * vec4(sdHit.position, 1.0)).xyz;
}

// 'wrapping' is 1 to repeat, 2 to mirror, or 0 for neither.
float sdWrap(float coordinate, int wrapping) {
  if (wrapping == 0) return coordinate;
  return wrapping == 1 ? fract(coordinate) : 1.0 - abs(mod(coordinate, 2.0) - 1.0);
}

// 'toMap' takes the UVs of the trace to those of the map.
vec4 sdRead(sampler2D map, mat3 toMap) {
  SdHit hit = sdHit;
  hit.footprint = mat2(toMap) * hit.footprint;
  hit.travel = mat2(toMap) * hit.travel;
  vec2 uv = (toMap * vec3(hit.uv, 1.0)).xy;
  uv = vec2(sdWrap(uv.x, sdWrapping.x), sdWrap(uv.y, sdWrapping.y));
  vec2 size = vec2(textureSize(map, 0));
  float level = sd_hit_level(hit, size);
#ifdef SD_ANISOTROPIC
  // Only gradients get anisotropic filtering. These are the footprint's, cut to that level's length.
  vec2 lengths = vec2(length(hit.footprint[0] * size), length(hit.footprint[1] * size));
  vec2 shares = min(exp2(level) / max(lengths, 1e-10), 1.0);
  return textureGrad(map, uv, hit.footprint[0] * shares.x, hit.footprint[1] * shares.y);
#else
  return textureLod(map, uv, level);
#endif
}

// For a map on another UV channel. Its UVs go on across the triangle, to the point over the hit.
vec4 sdReadChannel(sampler2D map, vec2 uv) {
  mat2x3 steps = mat2x3(dFdx(sdPosition), dFdy(sdPosition));
  vec2 pixels = inverse(transpose(steps) * steps) * ((sdHit.position - sdPosition) * steps);
  mat2 footprint = sd_uv_footprint(uv);
  return textureGrad(map, uv + footprint * pixels, footprint[0], footprint[1]);
}
`;

export const LIGHTING_HEAD = `
uniform sampler2D sdDetailMap;
uniform float sdDetailRepeats, sdDetailStrength;
uniform int sdShadowSteps;
uniform bool sdIsPacked;
#if NUM_SPOT_LIGHT_COORDS > 0
uniform mat4 spotLightMatrix[NUM_SPOT_LIGHT_COORDS];
#endif
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
uniform mat4 directionalShadowMatrix[NUM_DIR_LIGHT_SHADOWS];
#endif
#if defined(USE_SHADOWMAP) && NUM_POINT_LIGHT_SHADOWS > 0
uniform mat4 pointShadowMatrix[NUM_POINT_LIGHT_SHADOWS];
#endif

// A slope along the axes of a map that is turned or mirrored, as one along those of the hit's frame.
vec2 sdTurnSlope(vec2 slope, mat3 toMap) {
  float vSign = dot(sdHit.frame[1], sdHit.axes[1]) < 0.0 ? -1.0 : 1.0;
  vec2 perUnit = vec2(1.0 / length(sdHit.axes[0]), vSign / length(sdHit.axes[1]));
  mat2 gradients = transpose(mat2(toMap));
  return slope.x * normalize(gradients[0] * perUnit) + vSign * slope.y * normalize(gradients[1] * perUnit);
}

vec3 sdToLight; // of the light that is being worked on

// The march answers for the relief nearby, and three.js's shadow map for everything else.
float sdOwnShadow(vec3 toLightInView) {
  sdToLight = toLightInView * mat3(viewMatrix);
#if !defined(SD_SELF_SHADOWS)
  return sd_faces_light(sdHit, sdToLight);
#elif defined(SD_CORNERS)
  return sd_shell_shadow(sdHeightMap, sdShellMap, sdRelief, sdShell, sdHit, sdFace, sdToLight, sdShadowSteps);
#else
  return sd_relief_shadow(sdHeightMap, sdRelief, sdHit, sdToLight, sdShadowSteps);
#endif
}

// Where to look up a shadow map that looks along 'axis', with texels 'texel' wide in the world. A tilted
// surface rises within the PCF disc and would shade itself, so the point keeps that far above it.
vec4 sdShadowPoint(vec3 axis, float texel, float radius, float normalBias) {
  float sine = length(cross(axis, sdHit.axes[2]));
  float clearance = (radius + 1.5) * texel * max(sine, 0.2);
#if defined(SD_TRACED_SHADOWS) && !defined(SD_CHEAP)
  vec3 point = sd_light_entry(sdHit, sdRelief, sdToLight);
#else
  vec3 point = sd_shadow_map_point(sdHit, sdRelief, sdLift, sdToLight, sdIsFront);
  if (sdIsFront)
    clearance -= max(sdLift - sdHit.depth, 0.0) * sdRelief.depth;
#endif
  return vec4(point + sdHit.axes[2] * (max(clearance, 0.0) + normalBias), 1.0);
}

// For a directional light or a spot light. The matrix takes the world to the map's UVs.
vec4 sdShadowCoord(mat4 toMap, vec2 size, float radius, float normalBias) {
  mat4 rows = transpose(toMap);
  float texel = dot(rows[3], vec4(sdHit.position, 1.0)) / (size.x * length(rows[0].xyz - 0.5 * rows[3].xyz));
  return toMap * sdShadowPoint(normalize(rows[2].xyz), texel, radius, normalBias);
}

// For a point light. The matrix moves the light to the origin.
vec4 sdCubeShadowCoord(mat4 toLight, vec2 size, float radius, float normalBias) {
  float texel = 2.0 * length(sdHit.position + toLight[3].xyz) / size.x;
  return toLight * sdShadowPoint(sdToLight, texel, radius, normalBias);
}
`;

export const NORMAL = `
vec2 sdSlope = vec2(0.0);
#ifdef USE_NORMALMAP
  vec3 sdTexel = sdRead(normalMap, sdTo_normalMap).rgb;
  #ifdef USE_PACKED_NORMALMAP
    vec3 sdMean = sd_rebuild_normal(sdTexel.rg);
  #else
    vec3 sdMean = sdIsPacked ? sd_rebuild_normal(sdTexel.rg) : sd_decode_normal(sdTexel);
  #endif
  sdSlope = sdTurnSlope(normalScale * sd_slope_of(sdMean), sdTo_normalMap);
  // Where the heights are mirrored, so are their slopes.
  sdSlope *= mix(vec2(1.0), 1.0 - 2.0 * mod(floor(sdHit.uv), 2.0), equal(sdWrapping, ivec2(2)));
  // Rounding to 8 bits shortens a normal a little, and that is no roughness.
  roughnessFactor = sqrt(sd_widened_alpha(roughnessFactor * roughnessFactor, length(sdMean) + 0.005));
#endif
#ifdef SD_DETAIL
  sdSlope += sdDetailStrength * sd_slope_of(sd_rebuild_normal(sd_read_hit(sdDetailMap, sdHit, sdDetailRepeats).rg));
#endif
normal = mat3(viewMatrix) * sd_hit_normal(sdHit, sdSlope);
`;
