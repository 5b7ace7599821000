// Surface Detail's whole material for three.js's WebGLRenderer, under three.js's own lights and shadows.
//
//     const material = new ReliefMaterial({ map, normalMap, roughnessMap, heightMap, depth: 0.05 });
//     scene.add(new ReliefMesh(geometry, material));
import { DoubleSide, Mesh, MeshDepthMaterial, MeshDistanceMaterial, MeshStandardMaterial } from "three";
import { CURVATURE_ATTRIBUTES, addCurvature } from "./curvature.js";
import { editColourShader, editDepthShader } from "./shader_edits.js";

// Beyond those of MeshStandardMaterial. Each may be changed at any time.
const SETTINGS = {
  heightMap: null, // white is high. Every map is read with this one's repeat, offset and rotation
  depth: 0.05, // from the polygon to the lowest ground, in world units
  layers: 48, // steps at the most oblique angle
  shadowSteps: 12, // of the march toward each light
  coneMap: null, // compact cones, for longer steps
  detailMap: null, // a second, finer normal map
  detailRepeats: 5,
  detailStrength: 0.4,
  isPacked: false, // the normal map has two channels, and the roughness map is widened already
};

const SEARCH_LAYERS = 0;
const SEARCH_LEAPS = 1;

function uvTransform({ heightMap }) {
  if (!heightMap) throw new Error("ReliefMaterial: it needs a heightMap");
  if (heightMap.matrixAutoUpdate) heightMap.updateMatrix();
  return heightMap.matrix;
}

// Each uniform reads the material when three.js uploads it.
function addUniforms(shader, material) {
  const readers = {
    sdUvTransform: () => uvTransform(material),
    sdHeightMap: () => material.heightMap,
    sdDepth: () => material.depth,
    sdLayers: () => material.layers,
    sdShadowSteps: () => material.shadowSteps,
    sdConeMap: () => material.coneMap,
    sdSearch: () => (material.coneMap ? SEARCH_LEAPS : SEARCH_LAYERS),
    sdDetailMap: () => material.detailMap,
    sdDetailRepeats: () => material.detailRepeats,
    sdDetailStrength: () => (material.detailMap ? material.detailStrength : 0),
    sdIsPacked: () => material.isPacked,
  };
  for (const [name, get] of Object.entries(readers)) shader.uniforms[name] = Object.defineProperty({}, "value", { get });
}

export class ReliefMaterial extends MeshStandardMaterial {
  constructor(parameters = {}) {
    // Back faces close any gap that a curved ray leaves by mistake.
    super({ side: DoubleSide, shadowSide: DoubleSide });
    Object.assign(this, SETTINGS);
    this.setValues(parameters);
  }

  onBeforeCompile(shader) {
    addUniforms(shader, this);
    editColourShader(shader);
  }

  copy(source) {
    for (const name of Object.keys(SETTINGS)) this[name] = source[name];
    return super.copy(source);
  }
}

// Gives a geometry what the trace needs: an index, tangents and curvature. What it has is kept.
export function prepareGeometry(geometry) {
  const { position, normal, uv, tangent } = geometry.attributes;
  if (!normal || !uv) throw new Error("ReliefMesh: the geometry needs normals and UVs");
  if (!geometry.index) geometry.setIndex(Array.from({ length: position.count }, (_, i) => i));
  if (!tangent) geometry.computeTangents();
  if (!geometry.hasAttribute(CURVATURE_ATTRIBUTES[0])) addCurvature(geometry);
}

// Prepares any mesh that has a ReliefMaterial, and makes its shadow passes trace too.
export function prepareMesh(mesh) {
  prepareGeometry(mesh.geometry);
  mesh.customDepthMaterial = new MeshDepthMaterial();
  mesh.customDistanceMaterial = new MeshDistanceMaterial();
  for (const material of [mesh.customDepthMaterial, mesh.customDistanceMaterial]) {
    material.onBeforeCompile = (shader) => {
      addUniforms(shader, mesh.material);
      editDepthShader(shader);
    };
  }
}

export class ReliefMesh extends Mesh {
  constructor(geometry, material) {
    super(geometry, material);
    this.castShadow = true;
    this.receiveShadow = true;
    if (geometry) prepareMesh(this);
  }

  copy(source, recursive) {
    super.copy(source, recursive);
    prepareMesh(this);
    return this;
  }
}
