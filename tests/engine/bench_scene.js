// Runs in the browser, for bench.js: a box on a floor that fills the picture, under a sun with a shadow map.
import * as THREE from "three";
import { ReliefMaterial, ReliefMesh, loadPackedMaps } from "surface-detail";
import { cameraAt, renderer, sceneOf } from "./studio.js";

const ROUNDS = 7;

function sceneWith(material) {
  const floor = new THREE.PlaneGeometry(16, 16).rotateX(-Math.PI / 2);
  floor.attributes.uv.applyMatrix3(new THREE.Matrix3().makeScale(8, 8));
  const sun = Object.assign(new THREE.DirectionalLight(0xffffff, 3), { castShadow: true });
  sun.position.set(4, 4, 2);
  const box = new THREE.BoxGeometry(1.5, 1.5, 1.5).translate(0, 0.75, 0);
  return sceneOf(new ReliefMesh(floor, material), new ReliefMesh(box, material), sun, new THREE.AmbientLight());
}

function frameTime(scene) {
  const gl = renderer.getContext();
  const began = performance.now();
  renderer.render(scene, cameraAt(0, 6, [40, 40]));
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - began;
}

export async function measure() {
  const { coneMap, ...maps } = await loadPackedMaps("/scratch/packed", "albedo.png");
  const { map, normalMap, roughnessMap } = maps;
  const relief = (settings) => new ReliefMaterial({ ...maps, depth: 0.1, ...settings });
  const materials = {
    stock: new THREE.MeshStandardMaterial({ map, normalMap, roughnessMap }),
    default: relief({}),
    "with cones": relief({ coneMap }),
    cheap: relief({ cheap: true }),
    "cheap, FrontSide, no self-shadows": relief({ cheap: true, side: THREE.FrontSide, shadowSteps: 0 }),
  };
  renderer.setSize(480, 360);

  // They take turns, and each keeps its best time, so that other work on the machine counts little.
  const scenes = Object.values(materials).map(sceneWith);
  const best = scenes.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) scenes.forEach((scene, i) => { best[i] = Math.min(best[i], frameTime(scene)); });
  return Object.fromEntries(Object.keys(materials).map((name, i) => [name, { ms: Math.round(best[i]), ratio: Number((best[i] / best[0]).toFixed(1)) }]));
}
