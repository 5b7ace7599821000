// The triangles of a mesh that have one ReliefMaterial, and what its shaders need to know of them.
import { DataTexture, FloatType, Matrix3, RGBAFormat } from "three";
import { hasAtlasLayout, withRaisedRims } from "./atlas.js";
import { buildShell } from "./shell.js";
import { cornersOf, difference, reversed, vertexAt } from "./triangles.js";

const MAP_WIDTH = 1024;

function shellTexture(map) {
  const width = Math.min(map.length / 4, MAP_WIDTH);
  const height = Math.ceil(map.length / 4 / width);
  const texels = new Float32Array(4 * width * height);
  texels.set(map);
  return Object.assign(new DataTexture(texels, width, height, RGBAFormat, FloatType), { needsUpdate: true });
}

// The mean of each product of two components of (du, dv), weighted by area in the map.
function meanProducts(mesh) {
  const sums = Array.from({ length: 6 }, () => new Float64Array(6));
  let total = 0;
  for (let triangle = 0; triangle < mesh.indices.length / 3; triangle++) {
    const [a, b, c] = cornersOf(triangle).map((corner) => vertexAt(mesh, corner));
    const [toB, toC] = [difference(b.position, a.position), difference(c.position, a.position)];
    const [uvB, uvC] = [difference(b.uv, a.uv), difference(c.uv, a.uv)];
    const area = Math.abs(uvB.cross(uvC));
    if (area <= 1e-4 * uvB.length() * uvC.length()) continue;
    const du = toB.clone().multiplyScalar(uvC.y).addScaledVector(toC, -uvB.y).divideScalar(area);
    const dv = toC.clone().multiplyScalar(uvB.x).addScaledVector(toB, -uvC.x).divideScalar(area);
    const axes = [...du, ...dv];
    axes.forEach((first, i) => axes.forEach((second, k) => { sums[i][k] += area * first * second; }));
    total += area;
  }
  return sums.map((row) => row.map((sum) => sum / (total || 1)));
}

export class Part {
  #uvs;
  #products;
  #raised = new Map(); // by height map, since meshes that share a geometry share its parts

  // With `isInsideOut`, for BackSide, the relief stands on the back of the triangles.
  constructor(mesh, isInsideOut, mayBeAtlas) {
    const turned = () => ({
      vertices: mesh.vertices.map((vertex) => ({ ...vertex, normal: vertex.normal.clone().negate() })),
      indices: reversed(mesh.indices),
    });
    const shell = buildShell(isInsideOut ? turned() : mesh);
    this.isInsideOut = isInsideOut;
    this.hasEdges = shell.hasEdges;
    this.addedVertices = shell.addedVertices;
    this.indices = isInsideOut ? reversed(shell.indices) : shell.indices;
    this.shellMap = shell.addedVertices.length > 0 ? shellTexture(shell.map) : null;

    const uvs = mesh.indices.map((index) => mesh.vertices[index].uv);
    this.hasAtlasLayout = mayBeAtlas && hasAtlasLayout(uvs);
    this.#uvs = uvs;
    this.#products = meanProducts(mesh);
  }

  // The mean of w * transpose(w), where the vector w spans one tile's width on the mesh. After a
  // model matrix M, a tile's mean square width is the trace of M * this * transpose(M).
  tileMoments(uvTransform) {
    const [u, v] = uvTransform.clone().invert().elements; // a tile's width, in the mesh's own UVs
    const of = this.#products;
    const moment = (i, k) => u * u * of[i][k] + u * v * (of[i][k + 3] + of[i + 3][k]) + v * v * of[i + 3][k + 3];
    return new Matrix3().fromArray([0, 1, 2].flatMap((i) => [moment(i, 0), moment(i, 1), moment(i, 2)]));
  }

  // `heightMap` with the rims of this part's islands raised, once it has loaded.
  raisedHeights(heightMap) {
    if (heightMap.version === 0 || !heightMap.image) return heightMap;
    if (this.#raised.get(heightMap)?.version !== heightMap.version) {
      this.#raised.get(heightMap)?.texture.dispose();
      const uvs = this.#uvs.map((uv) => uv.clone().applyMatrix3(heightMap.matrix));
      this.#raised.set(heightMap, { version: heightMap.version, texture: withRaisedRims(heightMap, uvs) });
      heightMap.addEventListener("dispose", this.#forget); // three.js adds a listener only once
    }
    return this.#raised.get(heightMap).texture;
  }

  #forget = ({ target: heightMap }) => {
    heightMap.removeEventListener("dispose", this.#forget);
    this.#raised.get(heightMap).texture.dispose();
    this.#raised.delete(heightMap);
  };

  dispose() {
    this.shellMap?.dispose();
    for (const target of this.#raised.keys()) this.#forget({ target });
  }
}
