// The JavaScript port of sd_build_shell against the C, and the package as npm installs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const project = fs.mkdtempSync(`${os.tmpdir()}/project-`);
after(() => fs.rmSync(project, { recursive: true }));

execFileSync(`${here}../../course`, ["export", "all", `${project}/relief`]);
fs.writeFileSync(`${project}/package.json`, '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--legacy-peer-deps", "--install-links", "./relief/three"], { cwd: project });
fs.symlinkSync(`${here}node_modules/three`, `${project}/node_modules/three`);
fs.writeFileSync(`${project}/main.js`, ["", "/shell.js", "/triangles.js"].map((file) => `export * from "surface-detail${file}";`).join("\n"));
const { ReliefMaterial, ReliefMesh, buildShell, readVertices } = await import(`${project}/main.js`);

function shellOfC({ vertices, indices }) {
  const floats = vertices.flatMap(({ position, normal, uv }) => [...position, ...normal, ...uv]);
  const arrays = [Uint32Array.of(vertices.length, indices.length), Float32Array.from(floats), Uint32Array.from(indices)];
  const input = Buffer.concat(arrays.map((array) => Buffer.from(array.buffer)));
  return JSON.parse(execFileSync(`${here}../../build/bin/print_shell`, { input, maxBuffer: Infinity }));
}

function wallWithDoorway() {
  const outline = [[0, 0], [1, 0], [1, 2], [2, 2], [2, 0], [3, 0], [3, 3], [0, 3]];
  return new THREE.ExtrudeGeometry(new THREE.Shape(outline.map((point) => new THREE.Vector2(...point))), { bevelEnabled: false });
}

function withoutUvArea(geometry) {
  geometry.attributes.uv.array.fill(0.5);
  return geometry;
}

const MESHES = {
  "a box": new THREE.BoxGeometry(),
  "a box of many squares, turned": new THREE.BoxGeometry(1, 2, 3, 2, 3, 2).rotateX(0.3).rotateY(0.7),
  "two boxes that touch along an edge": mergeGeometries([new THREE.BoxGeometry(), new THREE.BoxGeometry().translate(1, 1, 0)]),
  "a box whose UVs have no area": withoutUvArea(new THREE.BoxGeometry()),
  "a wall with a doorway": wallWithDoorway(),
  "a plane": new THREE.PlaneGeometry(1, 1, 2, 2),
  "a capped cylinder": new THREE.CylinderGeometry(1, 1, 2, 12),
  "a cylinder whose caps have too many neighbours": new THREE.CylinderGeometry(1, 1, 2, 130),
  "a cone": new THREE.ConeGeometry(1, 2, 12),
  "a tetrahedron": new THREE.TetrahedronGeometry(),
  "a sphere": new THREE.SphereGeometry(1, 12, 8),
};

// Rounding settles ties between a mitre's normals. Those are right if they are equally far apart.
function withMitresSummarised(map, vertices) {
  const sorted = [...map];
  for (const mitre of new Set(vertices.map(({ tags }) => tags[0]).filter(Boolean))) {
    const [a, b, c] = [0, 1, 2].map((i) => new THREE.Vector3().fromArray(map, 4 * (mitre + i)));
    sorted.fill(0, 4 * mitre, 4 * (mitre + 3));
    const sum = a.clone().add(b);
    const volume = Math.abs(a.clone().cross(b).dot(c));
    sorted.splice(4 * mitre, 5, a.dot(b), volume, ...(volume < 1e-4 ? sum : [0, 0, 0]));
  }
  return sorted;
}

for (const [name, geometry] of Object.entries(MESHES)) {
  test(`the port builds the same shell as the C for ${name}`, () => {
    const vertices = readVertices(geometry.attributes);
    const mesh = { vertices, indices: Array.from(geometry.index?.array ?? vertices.keys()) };
    const [got, expected] = [buildShell(mesh), shellOfC(mesh)];
    assert.deepEqual(got.indices, expected.indices);
    assert.deepEqual(got.addedVertices, expected.vertices.slice(vertices.length));
    const map = withMitresSummarised(got.map, got.addedVertices);
    withMitresSummarised(expected.map, expected.vertices).forEach((value, i) => {
      assert.ok(Math.abs((map[i] ?? 0) - value) <= 1e-4 * (1 + Math.abs(value)), `number ${i} of the map is ${map[i]}, and not ${value}`);
    });
  });
}

const relief = (settings) => new ReliefMaterial({ heightMap: new THREE.Texture(), ...settings });

// As it is after a frame.
function drawnMesh(geometry, material) {
  const mesh = new ReliefMesh(geometry, material);
  mesh.updateMatrixWorld();
  return mesh;
}

test("a geometry may be edited before the first frame, with no needsUpdate", () => {
  const mesh = new ReliefMesh(new THREE.BoxGeometry(), relief());
  mesh.geometry.attributes.uv.setX(0, 7);
  mesh.updateMatrixWorld();
  const { attributes, index } = mesh.geometry;
  assert.equal(attributes.uv.getX(index.getX(0)), 7);
});

test("a smooth mesh gets no shell map and no more triangles", () => {
  for (const geometry of [new THREE.SphereGeometry(1, 12, 8), new THREE.TorusGeometry(1, 0.4, 8, 12)]) {
    const drawn = drawnMesh(geometry, relief()).geometry;
    assert.equal(drawn.parts.get(0).shellMap, null);
    assert.equal(drawn.index.count, geometry.index.count);
  }
});

test("the user's geometry stays as it was, is shared, and is what a ray meets", () => {
  const geometry = new THREE.BoxGeometry();
  const saved = JSON.stringify(new THREE.BufferGeometry().copy(geometry).toJSON().data);
  const [mesh, other] = [relief(), relief()].map((material) => drawnMesh(geometry, material));
  assert.equal(JSON.stringify(new THREE.BufferGeometry().copy(geometry).toJSON().data), saved);
  assert.equal(mesh.geometry, other.geometry);
  assert.equal(mesh.clone().geometry, mesh.geometry);
  assert.equal(mesh.geometry.source, geometry);

  const raycaster = new THREE.Raycaster(new THREE.Vector3(0.1, 0.2, 3), new THREE.Vector3(0, 0, -1));
  const found = (target) => raycaster.intersectObject(target).map(({ distance, face, faceIndex, uv }) => ({ distance, face, faceIndex, uv }));
  assert.deepEqual(found(mesh), found(new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }))));

  mesh.material = new THREE.MeshBasicMaterial();
  mesh.updateMatrixWorld();
  assert.equal(mesh.geometry, geometry);
});

test("an array gets one shell for each distinct material", () => {
  const [a, b] = [relief(), relief()];
  const { geometry } = drawnMesh(new THREE.BoxGeometry(), [a, a, b, new THREE.MeshBasicMaterial(), a, a]);
  // A skirt has 6 indices. The four walls have 8 open edges, and the lid has 4.
  assert.deepEqual(geometry.groups.map(({ count, materialIndex }) => [materialIndex, count]), [[0, 24 + 6 * 8], [2, 6 + 6 * 4], [3, 6]]);
});

test("a mesh is not culled while only its relief is in view", () => {
  const frustum = new THREE.Frustum().setFromProjectionMatrix(new THREE.Matrix4().makeOrthographic(-1, 1, 1, -1, -9, 9));
  const isSeen = (x, settings) => {
    const mesh = new ReliefMesh(new THREE.SphereGeometry(1, 12, 8), relief(settings));
    mesh.position.x = x;
    mesh.updateMatrixWorld();
    return mesh.intersectsFrustum(frustum);
  };
  assert.deepEqual([isSeen(2.2, { depth: 0.3 }), isSeen(2.4, { depth: 0.3 }), isSeen(2.2, { depth: 0.3, lift: 0 })], [true, false, false]);
  assert.ok(isSeen(2.2, { heightScale: 0.1 }));
});

test("copy() keeps our settings, unless the source has its own", () => {
  const material = relief({ depth: 0.2 });
  const { heightMap } = material;
  material.copy(new THREE.MeshPhysicalMaterial({ roughness: 0.25 }));
  assert.deepEqual([material.depth, material.heightMap, material.roughness], [0.2, heightMap, 0.25]);
  assert.deepEqual([material.clone().depth, material.clone().heightMap], [0.2, heightMap]);
});
