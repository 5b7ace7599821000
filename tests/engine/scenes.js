// Runs in the browser: ordinary scenes, drawn from all round and measured.
import * as THREE from "three";
import { SunLight } from "three/addons/lights/SunLight.js";
import { ReliefMaterial, ReliefMesh, loadPackedMaps, prepareMesh } from "surface-detail";
import { cast, facesOf, heightsOf, meetsMesh } from "./cast.js";
import { cameraAt, draw, loadMap, paintedMap, rayThrough, sceneOf, showingHits, xyz } from "./studio.js";

const DEPTH = 0.2;
const CAMERAS = 4;
const heightMap = await loadMap("height");
const heightAt = heightsOf(heightMap);
const packed = await loadPackedMaps("/scratch/packed");
const hitsOf = (settings) => showingHits(new ReliefMaterial({ heightMap, coneMap: packed.coneMap, depth: DEPTH, ...settings }));
const cameras = (...settings) => Array.from({ length: CAMERAS }, (_, i) => cameraAt(i, ...settings));
const cube = () => new THREE.BoxGeometry(2, 2, 2);
const floor = (size) => new THREE.PlaneGeometry(size, size).rotateX(-Math.PI / 2);

// `props` have no relief, and are drawn with a w of a half. A ray counts if it meets the solid `within` reach of the Y axis.
function score(meshes, solid, views, { props = [], within = Infinity, zoom = 1 } = {}) {
  const whole = { depth: DEPTH, lift: 1, tolerance: DEPTH / 16, heightAt, ...solid };
  const scene = sceneOf(...meshes, ...props);
  const count = { hits: 0, misplaced: 0, outline: 0, outlineWrong: 0, holes: 0, props: 0 };
  for (const camera of views) {
    draw(scene, camera, zoom).forEach((pixel, i) => {
      const raycaster = rayThrough(camera, i);
      const { ray } = raycaster;
      const toProp = raycaster.intersectObjects(props)[0]?.distance ?? Infinity;
      const truth = cast(whole, ray);
      if (within < Infinity && !(ray.at(truth, new THREE.Vector3()).setY(0).length() < within)) return;
      if (truth === Infinity && pixel.w === 0) return;
      if (meetsMesh(whole, ray)) {
        count.holes += pixel.w === 0;
      } else {
        count.outline += 1;
        count.outlineWrong += (pixel.w === 0) !== (truth === Infinity);
      }
      if (truth === Infinity || pixel.w === 0) return;
      const isRight = toProp < truth ? pixel.w === 0.5
        : pixel.w === 1 && Math.abs(xyz(pixel).distanceTo(ray.origin) - truth) < whole.tolerance;
      count.hits += 1;
      count.props += toProp < truth;
      count.misplaced += !isRight;
    });
  }
  return count;
}

function box(settings, solid) {
  return score([new ReliefMesh(cube(), hitsOf(settings))], { pieces: [facesOf(cube())], ...solid }, cameras(6));
}

function prop(geometry) {
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ opacity: 0.5, transparent: true, blending: THREE.NoBlending }));
}

const SOLIDS = {
  "a box": () => box(),
  "a box with no lift": () => box({ lift: 0 }, { lift: 0 }),
  "a box from packed maps": () => box(packed),
  async "a box from packed maps with no flipY, as glTF has them"() {
    const maps = await loadPackedMaps("/scratch/packed");
    for (const map of Object.values(maps)) if (map?.isTexture) map.flipY = false;
    return box(maps, { heightAt: (u, v) => heightAt(u, 1 - v) });
  },
  "a box with no cones"() {
    const depth = DEPTH / 2;
    const views = Array.from({ length: 12 }, (_, i) => cameraAt(i, 6));
    const solid = { pieces: [facesOf(cube())], depth, tolerance: depth / 16 };
    return score([new ReliefMesh(cube(), hitsOf({ coneMap: null, depth }))], solid, views, { zoom: 7 });
  },
  // The relief is four pixels deep here, and the LOD makes each step a pixel and a half long.
  "a small box with no cones": () => box({ coneMap: null }, { tolerance: 0.06 }),
  "a box whose material has hooks of its own"() {
    const material = new ReliefMaterial({ heightMap, coneMap: packed.coneMap, depth: DEPTH });
    material.onBeforeRender = () => {};
    material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace("#include <dithering_fragment>", "gl_FragColor = vec4(sdHit.position, 1.0);");
    };
    return score([new ReliefMesh(cube(), material)], { pieces: [facesOf(cube())] }, cameras(6));
  },
  "a box whose depth is a share of a tile"() {
    const mesh = new ReliefMesh(new THREE.BoxGeometry(), hitsOf({ depth: 9, heightScale: DEPTH / 2 }));
    mesh.scale.setScalar(2);
    return score([mesh], { pieces: [facesOf(cube())] }, cameras(6));
  },
  "a box whose map is turned and mirrored"() {
    const turned = heightMap.clone();
    turned.repeat.set(-1, 0.7);
    turned.rotation = 0.6;
    turned.updateMatrix();
    return box({ heightMap: turned }, { pieces: [facesOf(cube(), undefined, turned.matrix)] });
  },
  "instances of a box, scaled unevenly"() {
    const models = [-1.5, 1.5].map((x) => new THREE.Matrix4().makeRotationY(x).scale({ x: 0.6, y: 1.2, z: 0.9 }).setPosition(x, 0, 0));
    const mesh = prepareMesh(new THREE.InstancedMesh(cube(), hitsOf(), models.length));
    models.forEach((model, i) => mesh.setMatrixAt(i, model));
    return score([mesh], { pieces: models.map((model) => facesOf(cube(), model)) }, cameras(7));
  },
  "two boxes that share a material"() {
    const material = hitsOf();
    const geometries = [cube().translate(-1.4, 0, 0), cube().rotateZ(0.3).translate(1.5, 0, 0)];
    return score(geometries.map((each) => new ReliefMesh(each, material)), { pieces: geometries.map((each) => facesOf(each)) }, cameras(7));
  },
  "a box that is edited after it was drawn"() {
    const geometry = cube();
    const mesh = new ReliefMesh(geometry, Array(6).fill(hitsOf()));
    draw(sceneOf(mesh), cameraAt(0, 6));
    geometry.rotateX(0.5);
    mesh.geometry.rotateY(0.4);
    const expected = cube().rotateX(0.5).rotateY(0.4);
    for (const { uv } of [mesh.geometry.attributes, expected.attributes]) {
      for (let i = 0; i < uv.count; i++) uv.setX(i, 0.5 * uv.getX(i));
      uv.needsUpdate = true;
    }
    return score([mesh], { pieces: [facesOf(expected)] }, cameras(6));
  },
  "a box whose attribute is kept, and edited each frame"() {
    const mesh = new ReliefMesh(new THREE.BoxGeometry(), hitsOf());
    draw(sceneOf(mesh), cameraAt(0, 6));
    const { position } = mesh.geometry.attributes;
    const { array } = position;
    for (const factor of [4, 0.5]) {
      array.set(array.map((value) => factor * value));
      position.needsUpdate = true;
      draw(sceneOf(mesh), cameraAt(0, 6));
    }
    return score([mesh], { pieces: [facesOf(cube())] }, cameras(6));
  },
  "a box with half of its faces wound against their normals"() {
    const geometry = cube();
    geometry.index.array.subarray(0, 18).reverse();
    return score([new ReliefMesh(geometry, hitsOf())], { pieces: [facesOf(cube())] }, cameras(6));
  },
  "a room that is a box with BackSide"() {
    const room = new THREE.BoxGeometry(4, 3, 4);
    const walls = facesOf(room, undefined, undefined, -1).map((face) => [face]);
    return score([new ReliefMesh(room, hitsOf({ side: THREE.BackSide }))], { pieces: walls }, cameras(1, undefined, 80));
  },
  "a prop on a floor": () => score([new ReliefMesh(floor(4), hitsOf())], { pieces: [facesOf(floor(4))] }, cameras(3.5, [20, 60]),
    { props: [prop(new THREE.BoxGeometry(1, 0.6, 1).translate(0, 0.3, 0))], within: 1.4 }),
  "paving 1 cm over plain ground": () => score([new ReliefMesh(floor(4), hitsOf())], { pieces: [facesOf(floor(4))] }, cameras(3.5, [20, 60]),
    { props: [prop(floor(9).translate(0, -0.01, 0))], within: 1.4 }),
};

export const scoreSolid = (name) => SOLIDS[name]();

export function cappedCylinder() {
  const geometry = new THREE.CylinderGeometry(1, 1, 2, 32);
  const count = { covered: 0, holes: 0, atRim: 0, overhanging: 0 };
  for (const camera of cameras(5.5)) {
    const plain = draw(sceneOf(prop(geometry)), camera);
    draw(sceneOf(new ReliefMesh(geometry, hitsOf())), camera).forEach(({ x, y, z, w }, i) => {
      count.covered += plain[i].w > 0;
      count.holes += plain[i].w > 0 && w === 0;
      if (Math.hypot(x, z) < 1 || Math.abs(y) < 1) return;
      count.atRim += 1;
      count.overhanging += Math.hypot(x, z) > 1 + DEPTH * (heightAt(Math.atan2(x, z) / (2 * Math.PI), (y + 1) / 2) + 0.25);
    });
  }
  return count;
}

// Cones only speed a search up, so they must not change a curved solid's outline.
export function outlineWithoutCones(shape) {
  const geometry = shape === "cone" ? new THREE.ConeGeometry(1, 2, 32) : new THREE.CylinderGeometry(1, 1, 2, 32);
  const scenes = [hitsOf(), hitsOf({ coneMap: null })].map((material) => sceneOf(new ReliefMesh(geometry, material)));
  const count = { covered: 0, changed: 0 };
  for (const camera of cameras(5.5)) {
    const [withCones, without] = scenes.map((scene) => draw(scene, camera, 3));
    withCones.forEach(({ w }, i) => {
      count.covered += w > 0;
      count.changed += w !== without[i].w;
    });
  }
  return count;
}

// Its UVs swirl round the poles. With no back faces, nothing covers a ray that misses by mistake.
export function icosphere() {
  const geometry = new THREE.IcosahedronGeometry(1, 2);
  const count = { covered: 0, holes: 0 };
  for (const camera of cameras(3.2, [35, 85])) {
    const core = draw(sceneOf(prop(geometry.clone().scale(0.9, 0.9, 0.9))), camera);
    draw(sceneOf(new ReliefMesh(geometry, hitsOf({ depth: 0.05, side: THREE.FrontSide }))), camera).forEach(({ w }, i) => {
      count.covered += core[i].w > 0;
      count.holes += core[i].w > 0 && w === 0;
    });
  }
  return count;
}

function shining(light, ...position) {
  light.position.set(...position);
  light.castShadow = true;
  light.shadow.mapSize.setScalar(512);
  return light;
}

// A wall stands on the floor, with the sun behind it. Its own shadow covers the joint.
export function shadedJoint() {
  const material = new ReliefMaterial({ heightMap, depth: DEPTH });
  const wall = new THREE.PlaneGeometry(8, 4).translate(0, 2, 0);
  const scene = sceneOf(new ReliefMesh(floor(8).translate(0, 0, 4), material), new ReliefMesh(wall, material),
    shining(new THREE.DirectionalLight(0xffffff, 3), 1, 5, -6));
  const count = { seen: 0, lit: 0 };
  for (const x of [-1, -0.3, 0.4, 1]) {
    const camera = cameraAt(0, 1);
    camera.position.set(x, 1.5 + 0.5 * x, 1.6);
    camera.lookAt(0, 0.2, 0.2);
    for (const pixel of draw(scene, camera)) {
      count.seen += pixel.w > 0;
      count.lit += pixel.x > 0;
    }
  }
  return count;
}

// The side of a slab has a whole tile in a thirtieth of the room, so its grooves are under a pixel wide.
export function slabSide() {
  const material = new ReliefMaterial({ heightMap, depth: 0.1 });
  const camera = cameraAt(0, 1);
  camera.position.set(0, 0, 4.5);
  camera.lookAt(0, 0, 0);
  const scene = sceneOf(new ReliefMesh(new THREE.BoxGeometry(6, 0.2, 6), material), new THREE.DirectionalLight(0xffffff, 3).translateZ(1));
  const side = draw(scene, camera).filter(({ w }) => w > 0).map(({ x }) => x).sort((a, b) => a - b);
  return { seen: side.length, specks: side.filter((value) => value < 0.5 * side[Math.floor(0.9 * side.length)]).length };
}

// Under a sun that is straight overhead, all of a gentle hill is lit, its skyline too.
export function skyline() {
  const land = new THREE.PlaneGeometry(8, 8, 24, 24).rotateX(-Math.PI / 2);
  const { position } = land.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, 0.4 * Math.sin(1.3 * position.getX(i)) * Math.cos(position.getZ(i)));
  land.computeVertexNormals();
  const scene = sceneOf(new ReliefMesh(land, new ReliefMaterial({ heightMap, shadowSteps: 0 })), new THREE.DirectionalLight(0xffffff, 3));
  const count = { seen: 0, dark: 0 };
  for (const camera of cameras(3.5, [10, 16], 20)) {
    for (const { x, w } of draw(scene, camera)) {
      count.seen += w > 0;
      count.dark += w > 0 && x < 0.3;
    }
  }
  return count;
}

const LIGHTS = {
  point: () => shining(new THREE.PointLight(0xffffff, 30), 2, 3, 1),
  spot: () => shining(new THREE.SpotLight(0xffffff, 30, 0, 1.2), 2, 3, 1),
  directional: () => shining(new THREE.DirectionalLight(0xffffff, 3), 4, 3, 2),
  sun: () => shining(new SunLight(0xffffff, 3), 4, 3, 2),
};

// A box on a floor, with low relief and no march, against the same in the stock material.
export function shadowsOf(light, settings) {
  const geometries = [floor(8), new THREE.BoxGeometry().translate(0, 0.5, 0)];
  const relief = new ReliefMaterial({ heightMap, depth: 0.01, shadowSteps: 0, ...settings });
  const stock = (geometry) => Object.assign(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial()), { castShadow: true, receiveShadow: true });
  const scenes = [geometries.map(stock), geometries.map((each) => new ReliefMesh(each, relief))].map((meshes) => sceneOf(...meshes, LIGHTS[light]()));
  const count = { seen: 0, shaded: 0, wrong: 0 };
  for (const camera of cameras(4.5, [35, 70]).slice(0, 3)) {
    const [expected, got] = scenes.map((scene) => draw(scene, camera));
    expected.forEach((pixel, i) => {
      count.seen += pixel.w > 0;
      count.shaded += pixel.w > 0 && pixel.x === 0;
      count.wrong += Math.abs(got[i].x - pixel.x) > 0.02 + 0.3 * Math.max(got[i].x, pixel.x);
    });
  }
  return count;
}

// How many pixels of plain ground are in the shadow of a box with level relief of this height.
export function shadowArea(height, tracedShadows) {
  const level = paintedMap(4, () => [height, 0, 0, 1]);
  const mesh = new ReliefMesh(new THREE.BoxGeometry().translate(0, 4, 0), new ReliefMaterial({ heightMap: level, depth: 0.25, tracedShadows }));
  const ground = Object.assign(new THREE.Mesh(floor(8), new THREE.MeshStandardMaterial()), { receiveShadow: true });
  const scene = sceneOf(mesh, ground, shining(new THREE.DirectionalLight(0xffffff, 3), 0, 9, 0.001));
  return draw(scene, cameraAt(0, 3, [89, 89])).filter((pixel) => pixel.x < 0.3).length;
}

// A quad whose halves are islands of an atlas, with low ground all over. Gives the heights of the
// hits beside the seam and in the middles of the halves.
export function atlasHeights(settings) {
  const geometry = new THREE.PlaneGeometry(4, 2, 2, 1).toNonIndexed();
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setX(i, 0.2 * position.getX(i) + (i < 6 ? 0.4 : 0.6));
  const mesh = new ReliefMesh(geometry, hitsOf({ heightMap: paintedMap(128, () => [0, 0, 0, 1]), coneMap: null, ...settings }));
  const camera = new THREE.OrthographicCamera(-1.5, 1.5, 0.5, -0.5).translateZ(5);
  const hits = draw(sceneOf(mesh), camera);
  const heightsNear = (x) => hits.filter((hit) => Math.abs(Math.abs(hit.x) - x) < 0.03).map((hit) => hit.z / DEPTH);
  return { seam: Math.min(...heightsNear(0)), middle: Math.max(...heightsNear(1)) };
}
