// What a mesh with relief draws: a copy of its geometry, with the vertices and triangles that the
// shell adds. The original is called the source. It gets nothing of ours, since other meshes may use it.
import { BackSide, BufferAttribute, BufferGeometry } from "three";
import { fitCurvature } from "./curvature.js";
import { Part } from "./part.js";
import { firstEquals, readVertices, woundLikeNormals } from "./triangles.js";

// The five vectors of the curvature. To save an attribute, the first three have the tags in w.
const SHAPE_ATTRIBUTES = ["sdDu", "sdDv", "sdDuu", "sdDuv", "sdDvv"];
const GETTERS = ["getX", "getY", "getZ", "getW"];
const SETTERS = ["setX", "setY", "setZ", "setW"];

const versionOf = (attribute) => (attribute.isInterleavedBufferAttribute ? attribute.data : attribute).version;

// A list that changes whenever the geometry does.
function stampOf({ index, attributes, groups, drawRange }) {
  const stamp = [index, index?.version, drawRange.start, drawRange.count];
  for (const attribute of Object.values(attributes)) {
    if (!attribute.isInstancedBufferAttribute) stamp.push(attribute, versionOf(attribute));
  }
  for (const { start, count, materialIndex } of groups) stamp.push(start, count, materialIndex);
  return stamp;
}

function indicesOf({ index, attributes, drawRange }, { start, count } = drawRange) {
  const first = Math.max(start, drawRange.start);
  const end = Math.min(start + count, drawRange.start + drawRange.count, (index ?? attributes.position).count);
  const length = Math.max(end - first, 0);
  return Array.from({ length: length - length % 3 }, (_, i) => (index ? index.getX(first + i) : first + i));
}

function computeTangents({ position, normal, uv }, indices) {
  const scratch = new BufferGeometry().setIndex(indices);
  scratch.attributes = { position, normal, uv };
  scratch.computeTangents();
  return scratch.attributes.tangent;
}

// `read(vertex, component)` gives each value.
function createAttribute(vertices, size, read) {
  const values = new Float32Array(size * vertices.length);
  vertices.forEach((vertex, i) => {
    for (let k = 0; k < size; k++) values[size * i + k] = read(vertex, k);
  });
  return new BufferAttribute(values, size);
}

function sideOf(material) {
  if (!material?.isReliefMaterial) return "plain";
  return material.side === BackSide ? "back" : "front";
}

// All that a shell depends on in a mesh's materials. Slots that hold one material get one shell.
function layoutOf(material) {
  if (!Array.isArray(material)) return { firstSlots: null, sides: [sideOf(material)] };
  return { firstSlots: firstEquals(material), sides: material.map(sideOf) };
}

export class ShellGeometry extends BufferGeometry {
  static #made = new WeakMap(); // by source, and then by layout

  // Meshes that share a geometry share its shell too.
  static of(geometry, material) {
    const source = geometry.isShellGeometry ? geometry.source : geometry;
    if (!ShellGeometry.#made.has(source)) ShellGeometry.#made.set(source, new Map());
    const byLayout = ShellGeometry.#made.get(source);
    const layout = layoutOf(material);
    const key = `${layout.firstSlots} ${layout.sides}`;
    if (!byLayout.has(key)) byLayout.set(key, new ShellGeometry(source, layout));
    return byLayout.get(key);
  }

  isShellGeometry = true;
  parts = new Map(); // by the material's slot
  #layout;
  #stamp = [];
  #copies = new Map(); // of the source's attributes, by name

  constructor(source, layout) {
    super();
    Object.assign(this, { source, name: source.name, userData: source.userData, parameters: source.parameters });
    this.boundingBox = source.boundingBox?.clone() ?? null;
    this.#layout = layout;
    source.addEventListener("dispose", () => this.dispose());
  }

  // Builds the shell if it is out of date.
  update() {
    this.#passEditsToSource();
    const stamp = stampOf(this.source);
    if (stamp.length === this.#stamp.length && stamp.every((value, i) => value === this.#stamp[i])) return;
    this.#build();
    this.#stamp = stamp;
  }

  // The source's vertices come first here, so an edit to `mesh.geometry.attributes` is one to them.
  #passEditsToSource() {
    for (const name in this.source.attributes) {
      const original = this.source.attributes[name];
      const copy = this.attributes[name];
      if (!copy || copy === original || copy.version === 0 || !this.#stamp.includes(original)) continue;
      for (let i = 0; i < original.count; i++) {
        for (let k = 0; k < original.itemSize; k++) original[SETTERS[k]](i, copy.getComponent(i, k));
      }
      original.needsUpdate = true;
      copy.version = 0;
    }
  }

  // The triangles of each distinct material, by its first slot.
  #trianglesBySlot() {
    const { firstSlots } = this.#layout;
    if (!firstSlots) return new Map([[0, indicesOf(this.source)]]);
    return new Map(firstSlots.map((slot) => [slot, this.source.groups
      .filter((group) => firstSlots[group.materialIndex] === slot)
      .flatMap((group) => indicesOf(this.source, group))]));
  }

  #build() {
    const { attributes } = this.source;
    if (!attributes.normal || !attributes.uv) throw new Error("ReliefMesh: the geometry has lost its normals or its UVs");
    if (Math.min(attributes.normal.count, attributes.uv.count) < attributes.position.count) {
      throw new Error("ReliefMesh: the positions, normals and UVs differ in length. Size new attributes by mesh.geometry.source");
    }
    const mesh = { vertices: readVertices(attributes), indices: indicesOf(this.source) };
    if (!mesh.indices.every((index) => index < mesh.vertices.length)) {
      throw new Error("ReliefMesh: the geometry has an index past its last vertex");
    }
    this.dispose();
    this.parts.clear();
    this.groups = [];

    const vertices = mesh.vertices.map((_, source) => ({ source, tags: [] }));
    const indices = [];
    const mayBeAtlas = !this.parameters?.shapes; // the UVs of an extruded shape are its coordinates, and tile
    for (const [slot, own] of this.#trianglesBySlot()) {
      const side = this.#layout.sides[slot];
      const part = side === "plain" ? null
        : new Part(woundLikeNormals({ vertices: mesh.vertices, indices: own }), side === "back", mayBeAtlas);
      const drawn = part?.indices ?? own;
      const addedBefore = vertices.length - mesh.vertices.length;
      if (this.#layout.firstSlots) super.addGroup(indices.length, drawn.length, slot);
      for (const index of drawn) indices.push(index < mesh.vertices.length ? index : index + addedBefore);
      for (const vertex of part?.addedVertices ?? []) vertices.push(vertex);
      if (part) this.parts.set(slot, part);
    }
    super.setIndex(indices);
    this.#fillAttributes(mesh, vertices);
    this.boundingBox &&= this.boundingBox.setFromBufferAttribute(this.attributes.position);
    this.boundingSphere = null;
  }

  // A program may keep an attribute and edit it each frame, so a rebuild fills the same one again.
  #copyOf(name, original, vertices) {
    const fresh = createAttribute(vertices, original.itemSize, ({ source }, k) => original[GETTERS[k]](source));
    const kept = this.#copies.get(name) ?? fresh;
    this.#copies.set(name, kept);
    const { array, count, itemSize } = fresh;
    if (kept.array.length === array.length) kept.array.set(array);
    else kept.array = array;
    return Object.assign(kept, { count, itemSize, version: 0 });
  }

  #fillAttributes(mesh, vertices) {
    const { attributes } = this.source;
    const tangent = attributes.tangent ?? computeTangents(attributes, mesh.indices);
    this.attributes = {};
    for (const [name, original] of Object.entries({ ...attributes, tangent })) {
      this.attributes[name] = original.isInstancedBufferAttribute ? original : this.#copyOf(name, original, vertices);
    }
    // A vertex that cannot be fitted gets zeros, which the shader takes for a flat surface.
    const curvatures = fitCurvature(mesh, tangent);
    SHAPE_ATTRIBUTES.forEach((name, term) => {
      const read = ({ source, tags }, k) => (k < 3 ? curvatures[source]?.[term][k] : tags[term]) ?? 0;
      this.attributes[name] = createAttribute(vertices, term < 3 ? 4 : 3, read);
    });
  }

  // rotateX, scale, translate and the like all end here.
  applyMatrix4(matrix) {
    this.#passEditsToSource();
    this.source.applyMatrix4(matrix);
    this.update();
    return this;
  }

  setAttribute(name, attribute) {
    this.#passEditsToSource();
    this.source.setAttribute(name, attribute);
    this.attributes[name] ??= attribute; // until the next frame makes a copy
    return this;
  }

  dispose() {
    for (const part of this.parts.values()) part.dispose();
    super.dispose();
  }

  // Whatever else changes or copies a geometry is done to the source.
  static {
    for (const name of ["addGroup", "clearGroups", "clone", "computeTangents", "computeVertexNormals", "copy",
      "deleteAttribute", "setDrawRange", "setIndex", "toJSON", "toNonIndexed"]) {
      ShellGeometry.prototype[name] = function forward(...parameters) {
        this.#passEditsToSource();
        return this.source[name](...parameters);
      };
    }
  }
}
