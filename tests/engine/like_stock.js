// Runs in the browser: with next to no depth, a ReliefMaterial must draw what MeshStandardMaterial does.
import * as THREE from "three";
import { ReliefMaterial, ReliefMesh, loadPackedMaps, prepareMesh } from "surface-detail";
import { cameraAt, draw, loadMap, paintedMap, renderer, sceneOf, shareThatDiffers } from "./studio.js";

const wave = (t) => Math.sin(2 * Math.PI * t);
const colours = (settings) => Object.assign(paintedMap(16, (u, v) => [0.5 + 0.4 * wave(u), 0.5 + 0.4 * wave(v), 0.5, 0.5 + 0.5 * wave(u + v)]), settings);
const leaning = (settings) => Object.assign(paintedMap(16, (u, v) =>
  [...new THREE.Vector3(0.4 + 0.2 * wave(u), 0.3 * wave(v) - 0.2, 1).normalize().multiplyScalar(0.5).addScalar(0.5), 1]), settings);
const level = (settings) => Object.assign(paintedMap(4, () => [1, 1, 1, 1]), settings);
const repeat = (x, y) => ({ repeat: new THREE.Vector2(x, y) });

function cube() {
  const geometry = new THREE.BoxGeometry(2, 2, 2);
  return geometry.setAttribute("uv1", geometry.attributes.uv.clone().applyMatrix3(new THREE.Matrix3().makeRotation(1)));
}

function picture(mesh, distance = 5) {
  const sun = new THREE.DirectionalLight(0xffffff, 2);
  sun.position.set(1, 2, 3);
  return draw(sceneOf(mesh, sun, new THREE.AmbientLight(0xffffff, 1)), cameraAt(0, distance));
}

const relief = (settings) => new ReliefMaterial({ heightMap: level(), depth: 1e-4, ...settings });
const stock = (settings) => new THREE.MeshStandardMaterial({ side: THREE.DoubleSide, ...settings });

// Each gives our mesh, and the stock one that it must look like.
const alike = (settings, ours = {}) => [new ReliefMesh(cube(), relief({ ...settings, ...ours })), new THREE.Mesh(cube(), stock(settings))];
const plain = () => ({ map: colours(), normalMap: leaning() });
const moved = (transform) => ({ map: colours(transform), normalMap: leaning(transform) });

const CASES = {
  "a rotation on every map": () => alike(moved({ rotation: 2 }), { heightMap: level({ rotation: 2 }) }),
  "a negative repeat on every map": () => alike(moved(repeat(-1, 1)), { heightMap: level(repeat(-1, 1)) }),
  "a transform on the heightMap alone": () => alike(moved({ rotation: 1, ...repeat(2, -2) }), { ...plain(), heightMap: level({ rotation: 1, ...repeat(2, -2) }) }),
  "a repeat and its wrapping on the heightMap alone"() {
    const tiled = { ...repeat(2, 3), wrapS: THREE.RepeatWrapping, wrapT: THREE.MirroredRepeatWrapping };
    const asLoaded = { wrapS: THREE.ClampToEdgeWrapping, wrapT: THREE.ClampToEdgeWrapping };
    const ramp = (settings) =>
      Object.assign(paintedMap(64, (u, v) => [0.5 + 0.4 * wave(u), v, 0.5, 1]), { minFilter: THREE.LinearFilter }, settings);
    return alike({ map: ramp(tiled) }, { map: ramp(asLoaded), heightMap: level(tiled) });
  },
  "maps that clamp, mirrored where the faces grow": () => [THREE.ClampToEdgeWrapping, THREE.MirroredRepeatWrapping].map((wrap) => {
    const settings = { wrapS: wrap, wrapT: wrap, minFilter: THREE.LinearFilter };
    const ramp = (channel) => Object.assign(paintedMap(64, (u, v) => [channel(u), channel(v), 0.5, 1]), settings);
    return new ReliefMesh(cube(), relief({ map: ramp((t) => 0.5 + 0.4 * wave(2 * t)), heightMap: ramp((t) => 0.7 + 0.3 * wave(t)), depth: 0.4 }));
  }),
  "a map that opts out of the heightMap's repeat": () => alike({ map: colours({ matrixAutoUpdate: false }) }, { heightMap: level(repeat(2, 2)) }),
  "a transform for each map": () =>
    alike({ map: colours(repeat(2, 1)), normalMap: leaning({ rotation: 2, ...repeat(1, -1) }) }, { heightMap: level({ rotation: 0.5 }) }),
  "maps on a second UV channel": () => alike({ aoMap: colours({ channel: 1 }), lightMap: colours({ channel: 1, rotation: 1 }) }),
  BackSide: () => alike({ ...plain(), side: THREE.BackSide }),
  alphaTest: () => alike({ ...plain(), alphaTest: 0.5, side: THREE.FrontSide }),
  anisotropy: () => alike({ map: colours({ anisotropy: 16, ...repeat(1, 24) }) }),
  "hooks of its own"() {
    const meshes = alike(plain());
    for (const { material } of meshes) {
      material.onBeforeRender = () => material.color.set(0x80ff80);
      material.onBeforeCompile = (shader) => {
        shader.fragmentShader = shader.fragmentShader.replace("#include <map_fragment>", "$&\ndiffuseColor.r *= 0.5;");
      };
    }
    return meshes;
  },
  polygonOffset() {
    const decals = alike({ color: 0xff0000, polygonOffset: true, polygonOffsetFactor: -4, polygonOffsetUnits: -4 });
    return alike(plain()).map((wall, i) => wall.add(Object.assign(decals[i], { renderOrder: -1 })));
  },
  "the cheap setting": () => alike(plain(), { cheap: true }),
  "an array of materials"() {
    const [first, second, other] = [plain(), { ...plain(), color: 0xff8080 }, stock({ color: 0x4060ff })];
    return [[ReliefMesh, relief], [THREE.Mesh, stock]].map(([Mesh, make]) => {
      const [a, b] = [make(first), make(second)];
      return new Mesh(cube(), [a, a, other, a, b, b]);
    });
  },
  "a copy of a loaded material"() {
    const loaded = new THREE.Mesh(cube(), stock(plain()));
    const ours = loaded.clone();
    ours.material = relief().copy(loaded.material);
    return [prepareMesh(ours).clone(), loaded];
  },
  async "a mesh that went through JSON"() {
    const [ours, theirs] = alike(plain(), { heightMap: level(repeat(1, 1)), depth: 2e-4 });
    const loaded = await new THREE.ObjectLoader().parseAsync(JSON.parse(JSON.stringify(ours)));
    if (!loaded.material.isReliefMaterial || loaded.material.depth !== 2e-4) throw new Error("the settings were lost");
    return [prepareMesh(loaded), theirs];
  },
  "16 attributes"() {
    const settings = { ...plain(), aoMap: colours({ channel: 1 }), vertexColors: true };
    const [ours, theirs] = [relief, stock].map((make) => {
      const geometry = cube();
      const mesh = new THREE.InstancedMesh(geometry.setAttribute("color", geometry.attributes.position), make(settings), 1);
      mesh.setColorAt(0, new THREE.Color(0xffc080));
      return mesh;
    });
    return [prepareMesh(ours), theirs];
  },
};

export async function differenceFromStock(name) {
  const [ours, theirs] = await CASES[name]();
  return shareThatDiffers(picture(ours), picture(theirs), 0.03);
}

// The same maps from PNG files and from `pack`, with a repeat, in a browser that has no RGTC.
export async function differenceOfPacked(flipY) {
  const { has, get } = renderer.extensions;
  Object.assign(renderer.extensions, { has: (name) => !/rgtc/.test(name) && has(name), get: (name) => (/rgtc/.test(name) ? null : get(name)) });
  const packed = { ...await loadPackedMaps("/scratch/packed", "albedo.png"), roughnessMap: null };
  const files = { heightMap: await loadMap("height"), normalMap: await loadMap("normal"), map: await loadMap("albedo", { colorSpace: THREE.SRGBColorSpace }) };
  const pictures = [packed, files].map((maps) => {
    maps.heightMap.repeat.set(0.5, 0.5);
    for (const map of Object.values(maps)) if (map?.isTexture) map.flipY = flipY;
    return picture(new ReliefMesh(cube(), new ReliefMaterial({ ...maps, depth: 0.1 })));
  });
  return shareThatDiffers(...pictures, 0.02);
}

// Two meshes share a geometry and have their own heights. Counts the textures uploaded in a later frame.
export function uploadsForTwoAtlases() {
  const geometry = cube();
  const scene = sceneOf(...[level(), level()].map((heightMap) => new ReliefMesh(geometry, relief({ heightMap, isAtlas: true }))));
  const gl = renderer.getContext();
  let uploads = 0;
  draw(scene, cameraAt(0, 5));
  gl.texSubImage2D = () => { uploads += 1; };
  draw(scene, cameraAt(0, 5));
  delete gl.texSubImage2D;
  return uploads;
}

// What a geometry had, or has just been given, is still there once the mesh draws its shell.
export function keptByTheShell() {
  const mesh = new ReliefMesh(cube(), relief());
  mesh.geometry.computeBoundingBox();
  picture(mesh);
  mesh.geometry.setAttribute("color", new THREE.Float32BufferAttribute(72, 3));
  return { corner: mesh.geometry.boundingBox?.max.toArray(), colours: mesh.geometry.attributes.color?.count };
}

// The last fragment shader that was compiled, for these settings.
export function fragmentSource(settings) {
  const gl = renderer.getContext();
  let source;
  gl.shaderSource = (shader, text) => {
    source = text;
    WebGL2RenderingContext.prototype.shaderSource.call(gl, shader, text);
  };
  draw(sceneOf(new ReliefMesh(new THREE.SphereGeometry(1, 8, 6), relief(settings))), cameraAt(0, 5));
  return source;
}

const FAULTS = {
  "a plain Mesh": () => picture(new THREE.Mesh(cube(), relief())),
  "a BatchedMesh"() {
    const mesh = new THREE.BatchedMesh(1, 24, 36, relief());
    mesh.addInstance(mesh.addGeometry(cube()));
    picture(mesh);
  },
  "a SkinnedMesh": () => prepareMesh(new THREE.SkinnedMesh(cube(), relief())),
  "no UVs": () => new ReliefMesh(cube().deleteAttribute("uv"), relief()),
  "no heightMap": () => picture(new ReliefMesh(cube(), new ReliefMaterial())),
  "a displacementMap": () => picture(new ReliefMesh(cube(), relief({ displacementMap: level() }))),
  "a negative depth": () => picture(new ReliefMesh(cube(), relief({ depth: -0.1 }))),
  flatShading: () => picture(new ReliefMesh(cube(), relief({ flatShading: true }))),
  async "packed cones that lie unlike their heights"() {
    const maps = await loadPackedMaps("/scratch/packed");
    maps.heightMap.flipY = false;
    picture(new ReliefMesh(cube(), new ReliefMaterial(maps)));
  },
  "positions for every vertex of the shell"() {
    const mesh = new ReliefMesh(new THREE.PlaneGeometry(), relief());
    picture(mesh);
    mesh.geometry.setAttribute("position", mesh.geometry.attributes.position.clone());
    picture(mesh);
  },
  "a missing albedo": () => loadPackedMaps("/scratch/packed", "albedo.jpg"),
  "a missing folder": () => loadPackedMaps("/scratch/nothing"),
};

export const commit = async (fault) => { await FAULTS[fault](); };
