// Which triangles share an edge, whatever their normals and UVs. A port of twins.c in surface_detail.h.
import {
  NONE, difference, firstEquals, isZero, nextCorner, positionAt, previousCorner, triangleNormal,
} from "./triangles.js";

const MOST_TRIANGLES_AT_EDGE = 16;

// For each corner, a number for its place. The two sides of a seam often differ in their last bits,
// so places are rounded to a fine grid, whose lines avoid round numbers.
function findPlaces(mesh) {
  const offsets = mesh.indices.map((index) => difference(mesh.vertices[index].position, positionAt(mesh, 0)));
  const size = offsets.reduce((most, { x, y, z }) => Math.max(most, Math.abs(x), Math.abs(y), Math.abs(z)), 1e-38);
  return firstEquals(offsets.map((offset) => offset.multiplyScalar(131072 / size).addScalar(0.37).floor().toArray().join()));
}

// From a corner's edge into its triangle, square to the edge.
function inward(mesh, corner) {
  const start = positionAt(mesh, corner);
  const along = difference(positionAt(mesh, nextCorner(corner)), start);
  return difference(positionAt(mesh, previousCorner(corner)), start).projectOnPlane(along).normalize();
}

// Of the edges that run the other way, the one whose triangle comes first on turning into the
// solid. So two boxes that touch stay two closed boxes.
function chooseTwin(mesh, places, edges, corner) {
  const normal = triangleNormal(mesh, corner);
  const ownInward = inward(mesh, corner);
  let twin = NONE;
  let least = Infinity;
  for (const other of edges) {
    if (places[other] === places[corner]) continue;
    const isFold = normal.dot(triangleNormal(mesh, other)) < -0.9;
    const across = inward(mesh, other);
    const angle = Math.atan2(across.dot(normal), -across.dot(ownInward)); // 0 if it is flat
    if (!isFold && angle < least) [twin, least] = [other, angle];
  }
  return twin;
}

// A corner's twin is the same edge in the triangle on the other side, which runs the other way, or
// NONE at an open border. An edge of a triangle with no area is its own twin.
export function findTwins(mesh) {
  const places = findPlaces(mesh);
  const twins = mesh.indices.map(() => NONE);
  const edgesBetween = new Map();
  places.forEach((from, corner) => {
    const [to, opposite] = [places[nextCorner(corner)], places[previousCorner(corner)]];
    if (from === to || opposite === from || opposite === to || isZero(triangleNormal(mesh, corner))) {
      twins[corner] = corner;
      return;
    }
    const ends = Math.min(from, to) * places.length + Math.max(from, to);
    if (!edgesBetween.has(ends)) edgesBetween.set(ends, []);
    edgesBetween.get(ends).push(corner);
  });
  for (const edges of edgesBetween.values()) {
    if (edges.length > MOST_TRIANGLES_AT_EDGE) continue;
    for (const corner of edges) twins[corner] = chooseTwin(mesh, places, edges, corner);
  }
  return twins.map((twin, corner) => (twins[twin] === corner ? twin : NONE)); // both must agree
}
