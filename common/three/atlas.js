// In a UV atlas, a ray that leaves its island reads another part of the model. If the relief rises
// to the top toward each island's rim, every ray meets it before it can leave. This does what
// sd_mark_islands and sd_raise_rims do in surface_detail.h.
import * as THREE from "three";
import { cornersOf, difference, firstEquals } from "./triangles.js";

const RAMP = 0.03; // of the map's width: about as wide as an atlas's relief is ever deep
const MOST_FILL = 0.9; // of the box round the UVs. Over it, they are pieces of a tiling map
const UV_SLACK = 0.01;

// `uvs` has one UV for each corner, here and below.
function countIslands(uvs) {
  const parents = firstEquals(uvs.map(({ x, y }) => `${x},${y}`));
  function rootOf(corner) {
    let at = corner;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
  for (const corner of uvs.keys()) parents[rootOf(corner)] = rootOf(corner - corner % 3);
  return parents.filter((parent, corner) => parent === corner).length;
}

// An atlas stays inside the map, and has several islands with gaps between them.
export function hasAtlasLayout(uvs) {
  const { min, max } = new THREE.Box2().setFromPoints(uvs);
  if (Math.min(min.x, min.y) < -UV_SLACK || Math.max(max.x, max.y) > 1 + UV_SLACK) return false;

  // A model's mirrored half may lie on its other half, so the two are measured apart.
  const areas = [0, 0];
  for (let first = 0; first < uvs.length; first += 3) {
    const area = difference(uvs[first + 1], uvs[first]).cross(difference(uvs[first + 2], uvs[first])) / 2;
    areas[area < 0 ? 1 : 0] += Math.abs(area);
  }
  return Math.max(...areas) < MOST_FILL * (max.x - min.x) * (max.y - min.y) && countIslands(uvs) > 1;
}

const createCanvas = (width, height) => new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });

// From 0 to 1, with row 0 at v = 0.
function readHeights(texture) {
  const { image } = texture;
  const { width, height } = image;
  if (texture.isCompressedTexture) throw new Error("ReliefMaterial: an atlas's rims cannot be raised in a compressed heightMap");
  let { data } = image;
  if (!data) {
    const canvas = createCanvas(width, height);
    canvas.drawImage(image, 0, 0);
    ({ data } = canvas.getImageData(0, 0, width, height));
  }
  const channels = data.length / (width * height);
  const isFlipped = texture.flipY && !(image instanceof ImageBitmap); // WebGL does not flip those
  const isHalf = texture.type === THREE.HalfFloatType && image.data;
  const white = data instanceof Float32Array ? 1 : 2 ** (8 * data.BYTES_PER_ELEMENT) - 1;
  const heights = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = data[channels * ((isFlipped ? height - 1 - y : y) * width + x)];
      heights[y * width + x] = isHalf ? THREE.DataUtils.fromHalfFloat(value) : value / white;
    }
  }
  return heights;
}

// Infinity on the islands, and 0 between them. Outlines close the hairline gaps between triangles.
function markIslands(uvs, width, height) {
  const canvas = createCanvas(width, height);
  canvas.lineJoin = "round";
  for (let triangle = 0; triangle < uvs.length / 3; triangle++) {
    canvas.beginPath();
    for (const corner of cornersOf(triangle)) canvas.lineTo(uvs[corner].x * width, uvs[corner].y * height);
    canvas.closePath();
    canvas.fill();
    canvas.stroke();
  }
  const { data } = canvas.getImageData(0, 0, width, height);
  return new Float32Array(width * height).map((_, i) => (data[4 * i + 3] > 192 ? Infinity : 0));
}

// Each texel learns its distance to a rim from the four neighbours that this sweep has passed. One
// sweep each way, with a `step` of 1 and of -1, is right to within 8%. The map's edge is a rim too.
function sweepDistances(distances, width, height, step) {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const here = step > 0 ? row * width + column : distances.length - 1 - (row * width + column);
      const behind = here - step * width;
      let nearest = 1;
      if (row > 0 && column > 0 && column < width - 1) {
        nearest = Math.min(Math.min(distances[here - step], distances[behind]) + 1,
          Math.min(distances[behind - 1], distances[behind + 1]) + Math.SQRT2);
      }
      distances[here] = Math.min(distances[here], nearest);
    }
  }
}

// A new texture. `heightMap` stays as it is.
export function withRaisedRims(heightMap, uvs) {
  const { width, height } = heightMap.image;
  const distances = markIslands(uvs, width, height);
  for (const step of [1, -1]) sweepDistances(distances, width, height, step);

  // A flat margin, since filtering blends neighbours and a march may overshoot a little.
  const ramp = RAMP * width;
  const margin = 2 + ramp / 3;
  const heights = readHeights(heightMap);
  const raised = new Uint16Array(heights.length).map((_, i) => {
    const share = THREE.MathUtils.clamp((distances[i] - margin) / ramp, 0, 1);
    return THREE.DataUtils.toHalfFloat(1 - share * (1 - heights[i]));
  });
  return Object.assign(new THREE.DataTexture(raised, width, height, THREE.RedFormat, THREE.HalfFloatType), {
    generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter, magFilter: THREE.LinearFilter, needsUpdate: true,
  });
}
