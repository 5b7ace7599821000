// What the shaders are told before each draw: defines and uniforms, from a ReliefMaterial and a Part.
import { ClampToEdgeWrapping, Matrix3, MirroredRepeatWrapping, ObjectSpaceNormalMap, RepeatWrapping } from "three";

// The maps of MeshStandardMaterial that are read at the hit.
export const MAPS = ["map", "alphaMap", "roughnessMap", "metalnessMap", "normalMap", "emissiveMap", "aoMap", "lightMap"];

const IDENTITY = new Matrix3();
const MOST_ATTRIBUTES = 16;
const OWN_ATTRIBUTES = 9; // position, normal, uv, tangent, and five for the shape

function matrixOf(texture) {
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  return texture.matrix;
}

// From the mesh's UVs to those of the trace.
export function uvTransformOf({ heightMap }) {
  if (!heightMap) throw new Error("ReliefMaterial: it needs a heightMap");
  return matrixOf(heightMap);
}

// If no other map has a repeat, offset or rotation, they all take those of the heightMap.
function sharesTransform(material) {
  const isUnset = (map) => !map || map === material.heightMap || (map.matrixAutoUpdate && matrixOf(map).equals(IDENTITY));
  return MAPS.every((name) => isUnset(material[name]));
}

const movesOtherMaps = (material) => sharesTransform(material) && !uvTransformOf(material).equals(IDENTITY);

const clamps = (map) => !map || (map.wrapS === ClampToEdgeWrapping && map.wrapT === ClampToEdgeWrapping);

// A lifted face grows past its UVs, where maps that clamp, as three.js's do by default, would leave
// streaks. Mirroring them there is seamless whether or not they tile.
function mirrorsPastEdges(material, part) {
  const allClamp = clamps(material.heightMap) && MAPS.every((name) => clamps(material[name]));
  return Boolean(part?.hasEdges) && allClamp && sharesTransform(material) && !material.coneMap && !isAtlas(material, part);
}

const mirroredCopies = new WeakMap();

// A sampler's wrapping belongs to its texture, so the trace gets a copy, which shares the image.
function mirrored(heightMap) {
  if (heightMap.version === 0) return heightMap; // it has not loaded yet
  if (!mirroredCopies.has(heightMap)) {
    const texture = heightMap.clone();
    heightMap.addEventListener("dispose", () => texture.dispose());
    mirroredCopies.set(heightMap, { texture });
  }
  const copy = mirroredCopies.get(heightMap);
  if (copy.version !== heightMap.version) {
    Object.assign(copy.texture.copy(heightMap), { wrapS: MirroredRepeatWrapping, wrapT: MirroredRepeatWrapping });
    copy.version = heightMap.version;
  }
  return copy.texture;
}

// A map that is moved like the heightMap must tile like it, though its own sampler may clamp.
// For u and v: 1 to repeat, 2 to mirror, or 0 to leave it to the sampler.
function sharedWrapping(material, part) {
  if (mirrorsPastEdges(material, part)) return [2, 2];
  if (!movesOtherMaps(material)) return [0, 0];
  const codes = { [RepeatWrapping]: 1, [MirroredRepeatWrapping]: 2 };
  return [codes[material.heightMap.wrapS] ?? 0, codes[material.heightMap.wrapT] ?? 0];
}

// From the UVs of the trace to those of another map.
function transformTo(material, name) {
  if (!material[name] || sharesTransform(material)) return IDENTITY;
  return uvTransformOf(material).clone().invert().premultiply(matrixOf(material[name]));
}

// three.js's own shadow pass knows nothing of a shared transform, so it would cut holes in the wrong places.
export function tracesShadows(material) {
  const hasMovedHoles = material.alphaTest > 0 && movesOtherMaps(material);
  return material.tracedShadows || hasMovedHoles;
}

const hasPackedCones = ({ coneMap }) => Boolean(coneMap?.userData.isPacked);

export const hasHeightScale = ({ heightScale }) => (heightScale ?? null) !== null;
const depthOf = ({ heightScale, depth }) => heightScale ?? depth;

export function refuseUnsupported(renderer, material, object) {
  const channels = new Set(MAPS.map((name) => material[name]?.channel).filter((channel) => channel > 0));
  const forInstances = (object.isInstancedMesh ? 4 : 0) + (object.instanceColor ? 1 : 0);
  const attributes = OWN_ATTRIBUTES + forInstances + (material.vertexColors ? 1 : 0) + channels.size;
  const unsupported = {
    "a logarithmic depth buffer": renderer.capabilities.logarithmicDepthBuffer,
    "a reversed depth buffer": renderer.capabilities.reversedDepthBuffer,
    "a heightMap or normalMap whose channel is not 0": material.heightMap?.channel > 0 || material.normalMap?.channel > 0,
    "a negative depth or heightScale. For a map in which white is deep, invert the image": depthOf(material) < 0,
    "a heightMap whose repeat is 0": uvTransformOf(material).determinant() === 0,
    "a flipY that differs between the coneMap and the heightMap. Set it on every packed map":
      hasPackedCones(material) && material.coneMap.flipY !== material.heightMap.flipY,
    "an object-space normalMap": material.normalMap && material.normalMapType === ObjectSpaceNormalMap,
    "a bumpMap. Give it a normalMap": material.bumpMap && !material.normalMap,
    "a displacementMap. Make that the heightMap": material.displacementMap,
    "flatShading. Give the geometry flat normals, with toNonIndexed() and then computeVertexNormals()": material.flatShading,
    wireframe: material.wireframe,
    "over 16 vertex attributes. Use fewer UV channels or colours": attributes > MOST_ATTRIBUTES,
  };
  for (const [what, isUsed] of Object.entries(unsupported)) {
    if (isUsed) throw new Error(`ReliefMaterial: it does not work with ${what}`);
  }
}

const isAtlas = (material, part) => material.isAtlas ?? (part.hasAtlasLayout && uvTransformOf(material).equals(IDENTITY));

// Each combination is a program of its own, so that nobody pays for what they do not use.
function definesFor(material, part) {
  const hasRims = isAtlas(material, part);
  const conesAreUpsideDown = hasPackedCones(material) && !material.coneMap.flipY;
  return {
    SD_CONES_ARE_PACKED: conesAreUpsideDown,
    SD_V_GROWS_DOWN: conesAreUpsideDown,
    SD_GREEN_POINTS_DOWN: conesAreUpsideDown, // which keeps green along v, as three.js has it
    SD_CHEAP: material.cheap,
    SD_SHELL: Boolean(part.shellMap) && !material.cheap,
    SD_CORNERS: part.hasEdges && !material.cheap,
    SD_INSIDE_OUT: part.isInsideOut,
    SD_ATLAS: hasRims,
    SD_CONES: Boolean(material.coneMap) && !hasRims, // the cones know nothing of the raised rims
    SD_ANISOTROPIC: MAPS.some((name) => material[name]?.anisotropy > 1),
    SD_DETAIL: Boolean(material.detailMap),
    SD_HEIGHT_SCALE: hasHeightScale(material),
    SD_SELF_SHADOWS: material.shadowSteps > 0,
    SD_TRACED_SHADOWS: tracesShadows(material),
  };
}

const draws = new WeakMap();

// The ReliefMaterial and the Part that `target` was last made ready for.
export const drawOf = (target) => draws.get(target);

// `target` is what three.js draws with: `material` itself, or the material of a shadow pass. Such a
// pass gets no `part` for triangles that it is not to trace.
export function beforeDraw(renderer, target, material, part) {
  const defines = { SD_TRACED: Boolean(part), ...(part && definesFor(material, part)) };
  defines.SD_POLYGON_OFFSET = target.polygonOffset;
  const last = draws.get(target);
  const isShadowPassOfAnother = target !== material && last?.material !== material; // whose maps may differ
  if (isShadowPassOfAnother || Object.entries(defines).some(([name, value]) => target.defines?.[name] !== value)) {
    target.defines = { ...target.defines, ...defines };
    target.needsUpdate = true;
  }
  // three.js uploads a material's uniforms again only after a change of program.
  if (last?.part !== part || last.material !== material) renderer.state.useProgram(null);
  let heights = material.heightMap;
  if (defines.SD_ATLAS) heights = part.raisedHeights(heights);
  else if (mirrorsPastEdges(material, part)) heights = mirrored(heights);
  draws.set(target, { material, part, heights });
}

const UNIFORMS = {
  sdUvTransform: ({ material }) => uvTransformOf(material),
  sdWrapping: ({ material, part }) => sharedWrapping(material, part),
  sdHeightMap: ({ heights }) => heights,
  sdConeMap: ({ material }) => material.coneMap,
  sdShellMap: ({ part }) => part?.shellMap,
  sdDepth: ({ material }) => depthOf(material),
  sdTileMoments: ({ material, part }) => part.tileMoments(uvTransformOf(material)),
  sdLift: ({ material }) => (material.cheap ? 0 : material.lift),
  sdPolygonOffset: ({ material }) => [material.polygonOffsetFactor, material.polygonOffsetUnits],
  sdLayers: ({ material }) => material.layers,
  sdShadowSteps: ({ material }) => material.shadowSteps,
  sdDetailMap: ({ material }) => material.detailMap,
  sdDetailRepeats: ({ material }) => material.detailRepeats,
  sdDetailStrength: ({ material }) => material.detailStrength,
  sdIsPacked: ({ material }) => material.isPacked,
  ...Object.fromEntries(MAPS.map((name) => [`sdTo_${name}`, ({ material }) => transformTo(material, name)])),
};

// Each uniform reads the draw when three.js uploads it.
export function addUniforms(shader, target) {
  for (const [name, read] of Object.entries(UNIFORMS)) {
    shader.uniforms[name] = Object.defineProperty({}, "value", { get: () => read(draws.get(target) ?? { material: target }) });
  }
}
