// Makes a mesh draw the shell of its geometry, and behave as the plain geometry in every other way.
import { DoubleSide, Mesh, MeshDepthMaterial, MeshDistanceMaterial, Sphere } from "three";
import { addUniforms, beforeDraw, drawOf, tracesShadows, uvTransformOf } from "./draw.js";
import { editDepthShader } from "./shader_edits.js";
import { ShellGeometry } from "./shell_geometry.js";

const MITRE_LIMIT = 5; // as in the GLSL

const prepared = new WeakSet();
const materialIn = (mesh, slot = 0) => (Array.isArray(mesh.material) ? mesh.material[slot] : mesh.material);

function tracing(depthMaterial) {
  depthMaterial.onBeforeCompile = (shader) => {
    addUniforms(shader, depthMaterial);
    if (depthMaterial.defines?.SD_TRACED) editDepthShader(shader, drawOf(depthMaterial).material);
  };
  return depthMaterial;
}

const TRACED_PASSES = {
  customDepthMaterial: tracing(new MeshDepthMaterial()),
  customDistanceMaterial: tracing(new MeshDistanceMaterial()),
};

function refuseUnsupported({ isBatchedMesh, isSkinnedMesh, geometry }) {
  const unsupported = {
    "a BatchedMesh. Use an InstancedMesh": isBatchedMesh,
    "a SkinnedMesh": isSkinnedMesh,
    "morph targets": Object.keys(geometry.morphAttributes).length > 0,
    "an InstancedBufferGeometry. Use an InstancedMesh": geometry.isInstancedBufferGeometry,
  };
  for (const [what, isUsed] of Object.entries(unsupported)) {
    if (isUsed) throw new Error(`ReliefMaterial: it does not work with ${what}`);
  }
}

// Catches up with any change to the mesh's geometry or materials.
function refresh(mesh) {
  const reliefs = [mesh.material].flat().filter((material) => material?.isReliefMaterial);
  if (mesh.geometry.isShellGeometry) mesh.geometry.update();
  if (reliefs.length > 0) {
    refuseUnsupported(mesh);
    const shell = ShellGeometry.of(mesh.geometry, mesh.material);
    if (shell !== mesh.geometry) shell.update();
    mesh.geometry = shell;
  } else if (mesh.geometry.isShellGeometry) {
    mesh.geometry = mesh.geometry.source;
  }
  for (const [name, pass] of Object.entries(TRACED_PASSES)) {
    if (reliefs.some(tracesShadows)) mesh[name] = pass;
    else if (mesh[name] === pass) mesh[name] = undefined;
  }
}

// How far the shell may stand out from the mesh, in the world. `scale` is the mesh's largest.
function reachOf(material, part, scale) {
  let { depth } = material;
  if (material.heightScale !== null) {
    const moments = part.tileMoments(uvTransformOf(material)).elements;
    depth = material.heightScale * scale * Math.sqrt(moments[0] + moments[4] + moments[8]);
  }
  return material.lift * depth * (part.shellMap ? MITRE_LIMIT : 1);
}

function boundsOfShell(mesh) {
  const { geometry } = mesh;
  if (!geometry.boundingSphere) geometry.computeBoundingSphere();
  if (mesh.boundingSphere === null) mesh.computeBoundingSphere(); // an InstancedMesh has its own
  const sphere = new Sphere().copy(mesh.boundingSphere ?? geometry.boundingSphere).applyMatrix4(mesh.matrixWorld);
  const scale = sphere.radius / geometry.boundingSphere.radius || 0; // no instance is larger than all together
  sphere.radius += Math.max(0, ...[...geometry.parts].map(([slot, part]) => reachOf(materialIn(mesh, slot), part, scale)));
  return sphere;
}

function withPlainGeometry(mesh, action) {
  refresh(mesh);
  const drawn = mesh.geometry;
  mesh.geometry = drawn.isShellGeometry ? drawn.source : drawn;
  try {
    return action();
  } finally {
    mesh.geometry = drawn;
  }
}

// Each replaces a method of the mesh, and gets the old one as `inherited`.
const METHODS = {
  // three.js calls this at the start of each frame.
  updateMatrixWorld(mesh, inherited, force) {
    refresh(mesh);
    inherited(force);
  },
  intersectsFrustum: (mesh, inherited, frustum) =>
    (mesh.geometry.isShellGeometry ? frustum.intersectsSphere(boundsOfShell(mesh)) : inherited(frustum)),
  onBeforeShadow(mesh, inherited, ...parameters) {
    const [renderer, , , , geometry, depthMaterial, group] = parameters;
    if (Object.values(TRACED_PASSES).includes(depthMaterial)) {
      const material = materialIn(mesh, group?.materialIndex);
      const part = geometry.parts.get(group?.materialIndex ?? 0);
      const isTraced = Boolean(part) && tracesShadows(material);
      if (isTraced) depthMaterial.side = DoubleSide;
      beforeDraw(renderer, depthMaterial, material, isTraced ? part : null);
    }
    inherited(...parameters);
  },
  raycast: (mesh, inherited, raycaster, found) => withPlainGeometry(mesh, () => inherited(raycaster, found)),
  toJSON: (mesh, inherited, meta) => withPlainGeometry(mesh, () => inherited(meta)),
  clone: (mesh, inherited, recursive) => prepareMesh(inherited(recursive)),
};

// Prepares any Mesh or InstancedMesh for a ReliefMaterial, which it may get now or later. Returns it.
export function prepareMesh(mesh) {
  if (!mesh.isMesh) throw new Error(`prepareMesh: this ${mesh.type} is not a mesh. Call it for each mesh inside`);
  refresh(mesh);
  if (prepared.has(mesh)) return mesh;
  prepared.add(mesh);
  for (const [name, method] of Object.entries(METHODS)) {
    const inherited = mesh[name].bind(mesh);
    mesh[name] = (...parameters) => method(mesh, inherited, ...parameters);
  }
  return mesh;
}

export class ReliefMesh extends Mesh {
  constructor(geometry, material) {
    super(geometry, material);
    this.castShadow = true;
    this.receiveShadow = true;
    prepareMesh(this);
  }
}
