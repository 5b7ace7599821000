// Makes a mesh draw the shell of its geometry, and behave as the plain geometry in every other way.
//
// - An edit to the attributes of mesh.geometry or of its source reaches both. It rebuilds the shell,
//   which is too slow to animate a large mesh. To merge, export or change groups, use the source.
// - Raycasts meet the plain mesh, and so does a pass with an override material, such as OutlinePass.
// - Your own onBeforeCompile and onBeforeRender run before the material's, so add-ons such as CSM work.
// - The shader depends on the mesh. To compile it ahead, draw one frame: renderer.compile cannot do it.
import { DoubleSide, Mesh, MeshDepthMaterial, MeshDistanceMaterial, Sphere } from "three";
import { addUniforms, beforeDraw, drawOf, hasHeightScale, tracesShadows, uvTransformOf } from "./draw.js";
import { keepOurHooks } from "./hooks.js";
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

const tracedDepth = tracing(new MeshDepthMaterial());
const tracedDistance = tracing(new MeshDistanceMaterial()); // for point lights

// None while the geometry is still empty.
function reliefsOf({ geometry, material }) {
  if (!geometry.hasAttribute("position")) return [];
  return (Array.isArray(material) ? material : [material]).filter((each) => each?.isReliefMaterial);
}

function refuseUnsupported({ isBatchedMesh, isSkinnedMesh, geometry }) {
  const unsupported = {
    "a geometry that lacks normals or UVs": !geometry.hasAttribute("normal") || !geometry.hasAttribute("uv"),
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
  const reliefs = reliefsOf(mesh);
  reliefs.forEach(keepOurHooks);
  if (mesh.geometry.isShellGeometry) mesh.geometry.update();
  if (reliefs.length > 0) {
    const shell = ShellGeometry.of(mesh.geometry, mesh.material);
    if (shell !== mesh.geometry) {
      refuseUnsupported(mesh);
      shell.update();
      mesh.geometry = shell;
    }
  } else if (mesh.geometry.isShellGeometry) {
    mesh.geometry = mesh.geometry.source;
  }
  if (reliefs.some(tracesShadows)) {
    mesh.customDepthMaterial = tracedDepth;
    mesh.customDistanceMaterial = tracedDistance;
  } else if (mesh.customDepthMaterial === tracedDepth) {
    mesh.customDepthMaterial = undefined;
    mesh.customDistanceMaterial = undefined;
  }
}

// How far the shell may stand out from the mesh, in the world. `scale` is the mesh's largest.
function reachOf(material, part, scale) {
  let { depth } = material;
  if (hasHeightScale(material)) {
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
  let reach = 0;
  for (const [slot, part] of geometry.parts) reach = Math.max(reach, reachOf(materialIn(mesh, slot), part, scale));
  sphere.radius += reach;
  return sphere;
}

function withPlainGeometry(mesh, action) {
  const drawn = mesh.geometry;
  if (!drawn.isShellGeometry) return action();
  drawn.update();
  mesh.geometry = drawn.source;
  try {
    return action();
  } finally {
    mesh.geometry = drawn;
  }
}

// Each replaces a method of the mesh, and gets the old one as `inherited`.
const METHODS = {
  // three.js calls this at the start of each frame. The shell waits for the first, since until then
  // a geometry may be edited with no `needsUpdate`.
  updateMatrixWorld(mesh, inherited, force) {
    refresh(mesh);
    inherited(force);
  },
  intersectsFrustum(mesh, inherited, frustum) {
    if (!mesh.geometry.isShellGeometry) refresh(mesh); // in a scene whose matrices are not updated
    return mesh.geometry.isShellGeometry ? frustum.intersectsSphere(boundsOfShell(mesh)) : inherited(frustum);
  },
  onBeforeShadow(mesh, inherited, ...parameters) {
    const [renderer, , , , geometry, depthMaterial, group] = parameters;
    if (depthMaterial === tracedDepth || depthMaterial === tracedDistance) {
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
  if (reliefsOf(mesh).length > 0) refuseUnsupported(mesh);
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
