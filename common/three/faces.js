// Joins triangles into flat faces, and finds the hard edges between those. A port of faces.c in
// surface_detail.h.
import { Vector3 } from "three";
import {
  NONE, cornersOf, cross, difference, isSameWay, isZero, nextCorner, positionAt, previousCorner, triangleNormal,
  triangleOf, vertexAt,
} from "./triangles.js";

const MOST_EDGES = 128;

// A row is a quantity that changes evenly across space.
const rowThrough = (gradient, point, value) => ({ gradient, offset: value - gradient.dot(point) });
const rowAt = (row, point) => row.gradient.dot(point) + row.offset;

// The unit vector nearest to `vector` that is square to `normal`, or any such vector if none is nearest.
function perpendicular(vector, normal) {
  const flat = vector.clone().projectOnPlane(normal);
  const axis = Math.abs(normal.x) < 0.9 ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0);
  return (isZero(flat) ? axis.projectOnPlane(normal) : flat).normalize();
}

function faceOfTriangle(mesh, triangle) {
  const [a, b, c] = cornersOf(triangle).map((corner) => vertexAt(mesh, corner));
  const normal = triangleNormal(mesh, 3 * triangle);
  const [toB, toC] = [difference(b.position, a.position), difference(c.position, a.position)];

  // The share of b in a point grows square to the opposite edge, and so does that of c.
  const area = cross(toB, toC).dot(normal) || Infinity;
  const [bShare, cShare] = [cross(toC, normal).divideScalar(area), cross(normal, toB).divideScalar(area)];
  let [u, v] = ["x", "y"].map((axis) =>
    bShare.clone().multiplyScalar(b.uv[axis] - a.uv[axis]).addScaledVector(cShare, c.uv[axis] - a.uv[axis]));

  const spread = u.clone().normalize().cross(v.clone().normalize());
  if (!(spread.lengthSq() > 1e-8)) { // the UVs have no area, so any axes will do
    u = perpendicular(u, normal);
    v = cross(normal, u);
  }
  return {
    height: rowThrough(normal, a.position, 0),
    u: rowThrough(u, a.position, a.uv.x),
    v: rowThrough(v, a.position, a.uv.y),
    corners: cornersOf(triangle),
  };
}

// `seed` is the vertex that the face grew from. Rounding grows with the distance from it.
function fitsFace(face, seed, vertex) {
  const offset = difference(vertex.position, seed.position);
  const { x: u, y: v } = difference(vertex.uv, seed.uv);
  const uvSlack = 1e-3 * (Math.abs(u) + Math.abs(v));
  return Math.abs(face.height.gradient.dot(offset)) <= 1e-3 * offset.length() &&
    Math.abs(face.u.gradient.dot(offset) - u) <= uvSlack &&
    Math.abs(face.v.gradient.dot(offset) - v) <= uvSlack;
}

// The face of each triangle, by a flood fill. A face's list of corners serves as the queue.
export function findFaces(mesh, twins) {
  const faceOf = new Array(mesh.indices.length / 3).fill(null);
  for (let from = 0; from < faceOf.length; from++) {
    if (faceOf[from]) continue;
    const face = faceOfTriangle(mesh, from);
    const seed = vertexAt(mesh, 3 * from);
    faceOf[from] = face;
    for (const corner of face.corners) {
      const triangle = triangleOf(twins[corner]);
      if (twins[corner] === NONE || faceOf[triangle]) continue;
      if (!cornersOf(triangle).every((other) => fitsFace(face, seed, vertexAt(mesh, other)))) continue;
      face.corners.push(...cornersOf(triangle));
      faceOf[triangle] = face;
    }
  }
  return faceOf;
}

function isHardEdge(mesh, corner, twin) {
  const normalAt = (each) => vertexAt(mesh, each).normal;
  return !isSameWay(normalAt(corner), normalAt(nextCorner(twin))) || !isSameWay(normalAt(nextCorner(corner)), normalAt(twin));
}

// A row that runs from 0 to 1 along an edge. It needs ends only if the neighbour's plane goes on
// through the face itself.
function extentOf(mesh, twins, faceOf, face, { neighbour, isConvex }) {
  const along = cross(face.height.gradient, neighbour.height.gradient).normalize();
  let [from, to, within, beyond] = [Infinity, -Infinity, 0, 0];
  for (const corner of face.corners) {
    const [start, end] = [positionAt(mesh, corner), positionAt(mesh, nextCorner(corner))];
    const past = rowAt(neighbour.height, start) * (isConvex ? 1 : -1);
    beyond = Math.max(beyond, past);
    within = Math.max(within, -past);
    if (twins[corner] !== NONE && faceOf[triangleOf(twins[corner])] === neighbour) {
      from = Math.min(from, along.dot(start), along.dot(end));
      to = Math.max(to, along.dot(start), along.dot(end));
    }
  }
  if (beyond <= 1e-3 * within || !(to > from)) return { gradient: new Vector3(), offset: 0.5 };
  return { gradient: along.divideScalar(to - from), offset: -from / (to - from) };
}

// One edge for each neighbour across a hard edge, or none at all if there are too many. A face that
// has one lists its sharp edges too, as on a prism with smooth normals.
export function findEdges(mesh, twins, faceOf, face) {
  const edges = [];
  let hasHardEdge = false;
  for (const corner of face.corners) {
    const twin = twins[corner];
    if (twin === NONE || twin === corner) continue;
    const neighbour = faceOf[triangleOf(twin)];
    const [normal, beside] = [face.height.gradient, neighbour.height.gradient];
    const isHard = !isSameWay(normal, beside) && isHardEdge(mesh, corner, twin);
    const isSharp = normal.dot(beside) < 0.9; // over 26 degrees, which no normals can hide
    hasHardEdge ||= isHard;
    if (!(isHard || isSharp) || edges.some((edge) => edge.neighbour === neighbour)) continue;
    if (edges.length === MOST_EDGES) return [];
    const away = difference(positionAt(mesh, previousCorner(twin)), positionAt(mesh, twin));
    edges.push({ neighbour, isConvex: face.height.gradient.dot(away) < 0 });
  }
  if (!hasHardEdge) return [];
  return edges.map((edge) => ({ ...edge, along: extentOf(mesh, twins, faceOf, face, edge) }));
}
