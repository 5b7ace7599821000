// Runs in the browser: chapter 15's ring and floor, in three.js's own geometry, lights and shadows.
import * as THREE from "three";
import { loadPackedMaps } from "/scratch/all/three/packed_maps.js";
import { ReliefMaterial, ReliefMesh } from "/scratch/all/three/relief_material.js";

async function loadMap(name) {
  const texture = await new THREE.TextureLoader().loadAsync(`/scratch/maps/${name}.png`);
  return Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
}

// The shape and the UVs of make_ring in the chapter's pieces.c.
function makeRing() {
  const ring = new THREE.PlaneGeometry(2, 2, 28, 84);
  const { position, normal, uv } = ring.attributes;
  for (let i = 0; i < position.count; i++) {
    const round = Math.PI * position.getX(i);
    const along = 4.9 * position.getY(i) / 2;
    const [x, y] = [Math.sin(along), Math.cos(along)];
    const out = 1.65 - 0.36 * Math.sin(round);
    normal.setXYZ(i, -x * Math.sin(round), -y * Math.sin(round), Math.cos(round));
    position.setXYZ(i, x * out, 1.1 + y * out, 0.36 * Math.cos(round));
    uv.setXY(i, 2 * uv.getX(i), 4.9 * 1.65 / 1.5 * uv.getY(i));
  }
  return ring;
}

function makeFloor() {
  const floor = new THREE.PlaneGeometry(16, 16).rotateX(-Math.PI / 2);
  floor.attributes.uv.array.forEach((value, i, all) => { all[i] = 8 * value; });
  return floor;
}

function orbit(yaw, pitch, distance) {
  return new THREE.Vector3().setFromSphericalCoords(distance, THREE.MathUtils.degToRad(90 - pitch), THREE.MathUtils.degToRad(yaw));
}

// Only the sun gives any light. The others are there so that their code must compile and run.
function addLights(scene, options) {
  const sun = new THREE.DirectionalLight(0xffffff, 3);
  sun.position.copy(orbit(options.light_yaw, options.light_pitch, 12));
  const lights = [sun, ...(options.packed ? [new THREE.PointLight(0, 1), new THREE.SpotLight(0, 1)] : [])];
  for (const light of lights) {
    light.castShadow = true;
    light.shadow.mapSize.setScalar(light === sun ? 256 : 8);
    scene.add(light);
  }
}

function showPositions(material) {
  const edit = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader) => {
    edit(shader);
    shader.fragmentShader = shader.fragmentShader.replace("#include <dithering_fragment>", "gl_FragColor.rgb = sdHit.position;");
  };
  material.needsUpdate = true;
}

// Returns three pictures, of four floats a pixel from the bottom row up.
export async function render(options) {
  const { width, height } = options;
  const maps = options.packed
    ? await loadPackedMaps("/scratch/packed")
    : { heightMap: await loadMap("height"), normalMap: await loadMap("normal") };
  const meshes = [
    new ReliefMesh(makeRing(), new ReliefMaterial({ ...maps, depth: 0.08 * 1.5 })),
    new ReliefMesh(makeFloor(), new ReliefMaterial({ ...maps, depth: 0.08 * 2 })),
  ];
  const scene = new THREE.Scene().add(...meshes);
  addLights(scene, options);

  const middle = new THREE.Vector3(0.15, 1.26, 0);
  const camera = new THREE.PerspectiveCamera(40, width / height, 0.1, 100);
  camera.position.addVectors(middle, orbit(options.yaw, options.pitch, options.distance));
  camera.lookAt(middle);

  const renderer = new THREE.WebGLRenderer();
  renderer.shadowMap.enabled = true;
  renderer.debug.onShaderError = (gl, program, ...shaders) => {
    throw new Error([gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))].join("\n"));
  };
  const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.FloatType });
  function draw() {
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.shadowMap.autoUpdate = false;
    const pixels = new Float32Array(4 * width * height);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
    return Array.from(pixels);
  }

  const lit = draw();
  for (const mesh of meshes) {
    mesh.receiveShadow = false;
    mesh.material.shadowSteps = 0;
  }
  const unshadowed = draw();
  for (const mesh of meshes) showPositions(mesh.material);
  const positions = draw();
  renderer.dispose();
  return { lit, unshadowed, positions };
}
