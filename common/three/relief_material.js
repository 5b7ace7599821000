// Surface Detail's whole material for three.js's WebGLRenderer, under three.js's own lights and shadows.
//
//     const material = new ReliefMaterial({ map, normalMap, roughnessMap, heightMap, depth: 0.05 });
//     scene.add(new ReliefMesh(geometry, material));
import { BackSide, DoubleSide, MaterialLoader, MeshStandardMaterial } from "three";
import { addUniforms, beforeDraw, refuseUnsupported } from "./draw.js";
import { editColourShader } from "./shader_edits.js";

export { loadPackedMaps } from "./packed_maps.js";
export { ReliefMesh, prepareMesh } from "./relief_mesh.js";

// Beyond those of MeshStandardMaterial. Each may be changed at any time.
// Its `side` starts as DoubleSide, since back faces close any gap that a curved ray leaves. Set
// FrontSide for a cutaway room or a transparent solid.
const SETTINGS = {
  // White is high. If no other map has a repeat, offset or rotation, all take this one's, and tile as
  // it does. To keep a model's own maps in place, set matrixAutoUpdate = false on one of them.
  heightMap: null,
  depth: 0.05, // from the highest ground to the lowest, in world units
  heightScale: null, // the same as a share of a tile's width, as `pack` prints it. It overrides `depth`
  // From 0 for a relief under the mesh to 1 for one that stands on it. A lifted face grows past its
  // UVs. There, maps that clamp are mirrored, and those with RepeatWrapping repeat.
  lift: 1,
  layers: 48, // steps at the most oblique angle, if there are no cones
  coneMap: null, // compact cones, for the exact search
  shadowSteps: 12, // of the march toward each light
  tracedShadows: false, // trace the shadow pass too, so that cast shadows have bumpy outlines
  cheap: false, // write no depth and discard nothing: no lift, silhouettes or corners
  isAtlas: null, // whether to raise the rims of the UV islands. With null, the UVs decide
  detailMap: null, // a second, finer normal map
  detailRepeats: 5,
  detailStrength: 0.4,
  isPacked: false, // the normal map has two channels, and the roughness map is widened already
};

const TEXTURES = ["heightMap", "coneMap", "detailMap"];

export class ReliefMaterial extends MeshStandardMaterial {
  isReliefMaterial = true;

  constructor(parameters = {}) {
    // Back faces close any gap that a curved ray leaves by mistake.
    super({ side: DoubleSide });
    Object.assign(this, SETTINGS);
    this.setValues(parameters);
  }

  onBeforeRender(renderer, scene, camera, geometry, object, group) {
    if (object.isBatchedMesh) throw new Error("ReliefMaterial: it does not work with a BatchedMesh. Use an InstancedMesh");
    const part = geometry.parts?.get(group?.materialIndex ?? 0);
    if (!part && !geometry.hasAttribute("position")) return; // there is nothing to draw
    if (part?.isInsideOut !== (this.side === BackSide)) {
      throw new Error(`ReliefMaterial: the ${object.type} "${object.name}" is not prepared. Use a ReliefMesh, or call prepareMesh(mesh)`);
    }
    refuseUnsupported(renderer, this, object);
    beforeDraw(renderer, this, this, part);
  }

  onBeforeCompile(shader) {
    if (shader.vertexShader.includes("sdLiftVertex")) return; // a program's own hook has called this already
    addUniforms(shader, this);
    editColourShader(shader, this);
  }

  // A source of another kind, such as a glTF file's material, leaves our settings as they are.
  copy(source) {
    if (source.isReliefMaterial) for (const name of Object.keys(SETTINGS)) this[name] = source[name];
    return super.copy(source);
  }

  toJSON(meta) {
    const isRoot = meta === undefined || typeof meta === "string";
    const library = isRoot ? { textures: {}, images: {} } : meta;
    const data = { ...super.toJSON(library), type: "ReliefMaterial" };
    for (const name of Object.keys(SETTINGS)) {
      data[name] = TEXTURES.includes(name) ? this[name]?.toJSON(library).uuid : this[name];
    }
    return isRoot ? { ...data, textures: Object.values(library.textures), images: Object.values(library.images) } : data;
  }

  fromJSON(json, textures) {
    super.fromJSON(json, textures);
    for (const [name, usual] of Object.entries(SETTINGS)) {
      this[name] = (TEXTURES.includes(name) ? textures[json[name]] : json[name]) ?? usual;
    }
    return this;
  }
}

MaterialLoader.registerMaterial("ReliefMaterial", ReliefMaterial);
