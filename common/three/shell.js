// Prepares a mesh for relief that stands on it and turns its corners. A port of sd_build_shell in
// surface_detail.h, which says what the map and the tags hold.
import { findEdges, findFaces } from "./faces.js";
import {
  NONE, cornersOf, cross, difference, firstEquals, isSameWay, isZero, nextCorner, previousCorner, triangleOf, vertexAt,
} from "./triangles.js";
import { findTwins } from "./twins.js";

const MOST_TEXELS = 2 ** 24; // a float can count no further
const [ON_TOP, TOP_OF_SKIRT, FOOT_OF_SKIRT, IN_LINING] = [0, 1, 2, 3];

// The corners that meet at one place and are joined by edges, found by going round both ways.
function listFan(twins, first) {
  const fan = [];
  let corner = first;
  do {
    fan.push(corner);
    if (twins[corner] === corner) return fan;
    corner = twins[corner] === NONE ? NONE : nextCorner(twins[corner]);
  } while (corner !== NONE && corner !== first);
  if (corner === first) return fan;
  for (corner = twins[previousCorner(first)]; corner !== NONE; corner = twins[previousCorner(corner)]) fan.push(corner);
  return fan;
}

// The normal that is furthest from `from`, measured along `way` or, with none, in any direction.
function furthestNormal(normals, from, way) {
  let [furthest, most] = [from, 0];
  for (const normal of normals) {
    const offset = difference(normal, from);
    const distance = !way || isZero(way) ? offset.lengthSq() : Math.abs(offset.dot(way));
    if (distance > most && !isZero(normal) && normal.dot(from) > -0.9) [furthest, most] = [normal, distance];
  }
  return furthest;
}

class ShellBuilder {
  map = [0, 0, 0, 0]; // so that 0 can mean none
  addedVertices = [];
  indices = [];

  // Places in the map.
  faceTexels = new Map(); // by face
  mitreTexels = new Map(); // by corner

  constructor(mesh) {
    this.mesh = mesh;
    this.twins = findTwins(mesh);
    this.faceOf = findFaces(mesh, this.twins);
  }

  get texelCount() {
    return this.map.length / 4;
  }

  addTexel(x, y, z = 0, w = 0) {
    if (this.texelCount === MOST_TEXELS) throw new Error("ReliefMesh: over half a million triangles have a hard edge");
    this.map.push(x, y, z, w);
  }

  addRows(...rows) {
    for (const { gradient, offset } of rows) this.addTexel(gradient.x, gradient.y, gradient.z, offset);
  }

  // Adds a face to the map when it is first asked for, so that a smooth mesh leaves the map empty.
  faceTexel(face) {
    if (!this.faceTexels.has(face)) {
      this.faceTexels.set(face, this.texelCount);
      this.addRows(face.height, face.u, face.v);
      this.addTexel(0, 0); // no edges yet
    }
    return this.faceTexels.get(face);
  }

  addEdges(face) {
    const edges = findEdges(this.mesh, this.twins, this.faceOf, face);
    if (edges.length === 0) return;
    const own = this.faceTexel(face);
    const neighbours = edges.map((edge) => this.faceTexel(edge.neighbour));
    this.map[4 * (own + 3)] = this.texelCount;
    edges.forEach((edge, i) => {
      this.addRows(edge.neighbour.height);
      this.addTexel(neighbours[i], edge.isConvex ? 1 : -1);
      this.addRows(edge.along);
    });
    this.map[4 * (own + 3) + 1] = this.texelCount;
    this.map[4 * (own + 3) + 2] = edges.filter((edge) => !edge.isConvex).length;
  }

  // All of a fan's vertices move alike, so the shell cannot come apart. One move can suit three
  // planes, so where there are more, the three that differ most stand for all.
  addMitres(fan) {
    const vertices = fan.map((corner) => vertexAt(this.mesh, corner));
    const normals = vertices.map((vertex) => vertex.normal);
    const a = furthestNormal(normals, normals[0]);
    const b = furthestNormal(normals, a);
    const c = furthestNormal(normals, a, cross(a, b));
    if (a.distanceToSquared(b) < 1e-10) return;

    // Equal vertices must shift their UVs alike, so they share a mitre. They come one after
    // another, but the fan may have been opened among them.
    const equals = firstEquals(vertices.map(({ position, normal, uv }) => [...position, ...normal, ...uv].join()));
    fan.forEach((corner, i) => {
      const like = equals[i] === equals[i - 1] ? i - 1 : 0;
      if (i > 0 && equals[i] === equals[like]) {
        this.mitreTexels.set(corner, this.mitreTexels.get(fan[like]));
        return;
      }
      const face = this.faceOf[triangleOf(corner)];
      this.mitreTexels.set(corner, this.texelCount);
      for (const normal of [a, b, c]) this.addTexel(...normal);
      this.addRows(face.u, face.v);
    });
  }

  addAllMitres() {
    const isDone = new Uint8Array(this.twins.length);
    for (let corner = 0; corner < isDone.length; corner++) {
      if (isDone[corner]) continue;
      const fan = listFan(this.twins, corner);
      this.addMitres(fan);
      for (const each of fan) isDone[each] = 1;
    }
  }

  // The mesh's own vertex will do if all the tags are zero.
  addVertex(corner, face, part) {
    const source = this.mesh.indices[corner];
    const mitre = this.mitreTexels.get(corner) ?? 0;
    if (mitre === 0 && face === 0) return source;
    this.addedVertices.push({ source, tags: [mitre, face, part] });
    return this.mesh.vertices.length + this.addedVertices.length - 1;
  }

  addTop(corner) {
    const face = this.faceTexels.get(this.faceOf[triangleOf(corner)]) ?? 0;
    const hasArea = this.twins[corner] !== corner; // if not, lifting must not give it one
    this.indices.push(hasArea ? this.addVertex(corner, face, ON_TOP) : this.mesh.indices[3 * triangleOf(corner)]);
  }

  addSkirt(start) {
    const end = nextCorner(start);
    const face = this.faceTexel(this.faceOf[triangleOf(start)]);
    const [topEnd, topStart] = [end, start].map((corner) => this.addVertex(corner, face, TOP_OF_SKIRT));
    const [footStart, footEnd] = [start, end].map((corner) => this.addVertex(corner, face, FOOT_OF_SKIRT));
    this.indices.push(topEnd, topStart, footStart, topEnd, footStart, footEnd);
  }

  // Beside a tip or a hard edge, a curved surface is hard to fit, and a ray may miss it by mistake.
  addLiningIfNeeded(triangle) {
    const corners = cornersOf(triangle);
    const normals = corners.map((corner) => vertexAt(this.mesh, corner).normal);
    const isCurved = normals.some((normal) => !isSameWay(normals[0], normal));
    if (!isCurved || !corners.some((corner) => this.mitreTexels.has(corner))) return;
    const face = this.faceTexel(this.faceOf[triangle]);
    for (const corner of corners) this.indices.push(this.addVertex(corner, face, IN_LINING));
  }
}

// The shell's vertices are the mesh's own, with tags of zero, and then `addedVertices`. `map` has
// four numbers for each texel.
export function buildShell(mesh) {
  const builder = new ShellBuilder(mesh);
  for (const face of new Set(builder.faceOf)) builder.addEdges(face);
  const hasEdges = builder.texelCount > 1;
  builder.addAllMitres();
  for (const corner of mesh.indices.keys()) builder.addTop(corner);
  for (const corner of mesh.indices.keys()) if (builder.twins[corner] === NONE) builder.addSkirt(corner);
  for (const triangle of builder.faceOf.keys()) builder.addLiningIfNeeded(triangle);
  const { addedVertices, indices, map } = builder;
  return { addedVertices, indices, map, hasEdges };
}
