// Runs in the browser: relief as the maths defines it, and a plain cast against it. A solid is a union
// of convex pieces, and a point is in a piece if it is under the ground of all its faces.
import * as THREE from "three";

// A function from UV to a texture's height, with bilinear filtering.
export function heightsOf(texture) {
  const size = texture.image.width;
  const canvas = new OffscreenCanvas(size, size).getContext("2d");
  canvas.drawImage(texture.image, 0, 0);
  const { data } = canvas.getImageData(0, 0, size, size);
  const { euclideanModulo: wrap, lerp } = THREE.MathUtils;
  const texel = (x, y) => data[4 * ((size - 1 - wrap(y, size)) * size + wrap(x, size))] / 255;
  return (u, v) => {
    const [x, y] = [u * size - 0.5, v * size - 0.5];
    const [left, bottom] = [Math.floor(x), Math.floor(y)];
    const row = (at) => lerp(texel(left, at), texel(left + 1, at), x - left);
    return lerp(row(bottom), row(bottom + 1), y - bottom);
  };
}

// One face for each square of a BoxGeometry or a PlaneGeometry.
export function facesOf({ index, attributes }, model = new THREE.Matrix4(), uvTransform = new THREE.Matrix3(), side = 1) {
  return Array.from({ length: index.count / 6 }, (_, square) => {
    const corners = [0, 1, 2].map((k) => index.getX(6 * square + k));
    const triangle = new THREE.Triangle(...corners.map((i) => new THREE.Vector3().fromBufferAttribute(attributes.position, i).applyMatrix4(model)));
    const uvs = corners.map((i) => new THREE.Vector2().fromBufferAttribute(attributes.uv, i).applyMatrix3(uvTransform));
    const plane = triangle.getPlane(new THREE.Plane());
    const uvAt = (point) => triangle.getInterpolation(point, ...uvs, new THREE.Vector2());
    return { plane: side > 0 ? plane : plane.negate(), uvAt };
  });
}

// The stretch of a ray that is less than `height` above all the faces. It is empty if first > last.
function clip(faces, ray, height) {
  let [first, last] = [0, 50];
  for (const { plane } of faces) {
    const rate = plane.normal.dot(ray.direction);
    const crossing = (height - plane.distanceToPoint(ray.origin)) / rate;
    if (rate < 0) first = Math.max(first, crossing);
    else last = Math.min(last, crossing);
  }
  return [first, last];
}

export function meetsMesh({ pieces, depth, lift }, ray) {
  return pieces.map((faces) => clip(faces, ray, (lift - 1) * depth)).some(([first, last]) => first <= last);
}

// How far a ray goes to its hit, or Infinity.
export function cast({ pieces, depth, lift, heightAt }, ray) {
  const point = new THREE.Vector3();
  const isUnder = ({ plane, uvAt }) => {
    const height = plane.distanceToPoint(point) / depth + 1 - lift;
    return height <= 0 || height <= heightAt(...uvAt(point));
  };
  let nearest = Infinity;
  for (const faces of pieces) {
    const [first, last] = clip(faces, ray, lift * depth);
    for (let travelled = first; travelled <= Math.min(last, nearest); travelled += depth / 64) {
      ray.at(travelled, point);
      if (faces.every(isUnder)) nearest = travelled;
    }
  }
  return nearest;
}
