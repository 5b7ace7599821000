// Runs in the browser, for bench.js: a box on a floor that fills the picture, under a sun with a shadow map.
import * as THREE from "three";
import { ReliefMaterial, ReliefMesh, loadPackedMaps } from "surface-detail";
import { cameraAt, renderer, sceneOf } from "./studio.js";

const { coneMap, ...maps } = await loadPackedMaps("/scratch/packed", "albedo.png");
const { map, normalMap, roughnessMap } = maps;
const relief = (settings) => new ReliefMaterial({ ...maps, depth: 0.1, ...settings });

const MATERIALS = {
  stock: new THREE.MeshStandardMaterial({ map, normalMap, roughnessMap }),
  default: relief({}),
  "with cones": relief({ coneMap }),
  cheap: relief({ cheap: true }),
  "cheap, with no self-shadows": relief({ cheap: true, shadowSteps: 0 }),
};

function sceneWith(material) {
  const floor = new THREE.PlaneGeometry(16, 16).rotateX(-Math.PI / 2);
  floor.attributes.uv.applyMatrix3(new THREE.Matrix3().makeScale(8, 8));
  const sun = Object.assign(new THREE.DirectionalLight(0xffffff, 3), { castShadow: true });
  sun.position.set(4, 4, 2);
  const box = new THREE.BoxGeometry(1.5, 1.5, 1.5).translate(0, 0.75, 0);
  return sceneOf(new ReliefMesh(floor, material), new ReliefMesh(box, material), sun, new THREE.AmbientLight());
}

const scenes = Object.fromEntries(Object.entries(MATERIALS).map(([name, material]) => [name, sceneWith(material)]));
renderer.setSize(480, 360);

export const names = () => Object.keys(scenes);

export function drawFrames(name, count) {
  const gl = renderer.getContext();
  for (let i = 0; i < count; i++) {
    renderer.render(scenes[name], cameraAt(0, 6, [40, 40]));
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // which waits for the frame
  }
}
