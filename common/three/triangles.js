// A list of triangles, as the files that prepare a mesh read it: { vertices, indices }. A vertex is
// { position, normal, uv }. A corner is a place in `indices`, and stands for the edge from it to the
// next corner of its triangle.
import { Vector2, Vector3 } from "three";

export const NONE = -1;

export const nextCorner = (corner) => (corner % 3 === 2 ? corner - 2 : corner + 1);
export const previousCorner = (corner) => (corner % 3 === 0 ? corner + 2 : corner - 1);
export const triangleOf = (corner) => Math.floor(corner / 3);
export const cornersOf = (triangle) => [3 * triangle, 3 * triangle + 1, 3 * triangle + 2];
export const vertexAt = (mesh, corner) => mesh.vertices[mesh.indices[corner]];
export const positionAt = (mesh, corner) => vertexAt(mesh, corner).position;

export const difference = (a, b) => a.clone().sub(b);
export const cross = (a, b) => a.clone().cross(b);
export const isZero = (vector) => vector.lengthSq() === 0;

// Unit vectors that are less than 2 degrees apart count as one.
export const isSameWay = (a, b) => a.dot(b) > 0.9994;

export function readVertices({ position, normal, uv }) {
  return Array.from({ length: position.count }, (_, i) => {
    const vertex = {
      position: new Vector3().fromBufferAttribute(position, i),
      normal: new Vector3().fromBufferAttribute(normal, i).normalize(),
      uv: new Vector2().fromBufferAttribute(uv, i),
    };
    if (!Number.isFinite(vertex.position.lengthSq() + vertex.normal.lengthSq() + vertex.uv.lengthSq())) {
      throw new Error(`ReliefMesh: vertex ${i} has a position, normal or UV that is not finite`);
    }
    return vertex;
  });
}

// For each key, the place of the first one that equals it.
export function firstEquals(keys) {
  const seen = new Map();
  return keys.map((key, i) => {
    if (!seen.has(key)) seen.set(key, i);
    return seen.get(key);
  });
}

// The unit normal on the side from which a, b and c run anticlockwise. Zero with no area.
const frontOf = ([a, b, c]) => difference(b.position, a.position).cross(difference(c.position, a.position)).normalize();

// The unit normal of a corner's triangle, on the side of its vertices' normals. Zero with no area.
export function triangleNormal(mesh, corner) {
  const [a, b, c] = cornersOf(triangleOf(corner)).map((each) => vertexAt(mesh, each));
  const normal = frontOf([a, b, c]);
  return normal.dot(a.normal) + normal.dot(b.normal) + normal.dot(c.normal) < 0 ? normal.negate() : normal;
}

// The same triangles, wound the other way.
export const reversed = (indices) => indices.map((_, corner) => indices[corner + 2 - 2 * (corner % 3)]);

// Turns each triangle that is clearly wound against its normals, as `geometry.scale(-1, 1, 1)` leaves
// them. The relief stands on the side of the normals, and the shader takes that for the front.
export function woundLikeNormals({ vertices, indices }) {
  const triangles = Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const own = cornersOf(triangle).map((corner) => indices[corner]);
    const ends = own.map((index) => vertices[index]);
    const front = frontOf(ends);
    return ends.every(({ normal }) => normal.dot(front) < -0.5) ? own.reverse() : own;
  });
  return { vertices, indices: triangles.flat() };
}
