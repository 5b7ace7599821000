// The card in three.js's own loader, material and lights, with one fault or none. It runs in the page.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

const [WIDTH, HEIGHT] = [320, 180];
const WORDS = ["DECODE", "UPSIDE DOWN", "TRANSPOSED", "MIRROR", "GREEN", "RED", "NORMAL MATRIX", "TURN TANGENT", "NEG SCALE", "DEPTH", "RAY X", "RAY Y"];

const renderer = new THREE.WebGLRenderer();
renderer.setSize(WIDTH, HEIGHT);
const camera = new THREE.PerspectiveCamera(30, WIDTH / HEIGHT, 1, 20);
camera.position.z = 5.2;

const loadTexture = async (name, settings) => Object.assign(await new THREE.TextureLoader().loadAsync(`/card/${name}.png`), settings);

async function loadObj() {
  const model = await new OBJLoader().loadAsync("/card/card.obj");
  model.children[0].material = new THREE.MeshStandardMaterial({
    map: await loadTexture("albedo", { colorSpace: THREE.SRGBColorSpace }),
    normalMap: await loadTexture("normal"),
  });
  return model;
}

// three.js has no parallax. This is lesson 05's guess, for a v that runs down.
const PARALLAX = `
  vec3 view_ts = normalize(vViewPosition) * mat3(normalize(vTangent), normalize(vBitangent), normalize(vNormal));
  vec2 ray = vec2(-view_ts.x, view_ts.y) * 0.06 / view_ts.z;
  vec2 hit = vMapUv + ray * (1.0 - texture2D(heightMap, vMapUv).r);
  diffuseColor *= texture2D(map, hit);`;

function editShaders(material, edits, heightMap) {
  const expand = (text) => text.replace(/#include <(\w+)>/g, (_, name) => expand(THREE.ShaderChunk[name]));
  material.customProgramCacheKey = () => JSON.stringify([edits, Boolean(heightMap)]);
  material.onBeforeCompile = (shader) => {
    if (heightMap) {
      shader.uniforms.heightMap = { value: heightMap };
      shader.fragmentShader = `uniform sampler2D heightMap;\n${shader.fragmentShader.replace("#include <map_fragment>", PARALLAX)}`;
    }
    let stages = [shader.vertexShader, shader.fragmentShader].map(expand);
    for (const [right, wrong] of edits) {
      if (!stages.join().includes(right)) throw new Error(`three.js's shaders do not have ${right}`);
      stages = stages.map((text) => text.replaceAll(right, wrong));
    }
    [shader.vertexShader, shader.fragmentShader] = stages;
  };
}

// The largest step in green from one pixel to the next, round a place on the card.
function contrast(pixels, centreX, centreY) {
  let largest = 0;
  for (let y = centreY - 7; y <= centreY + 7; y++) {
    for (let x = centreX - 40; x <= centreX + 40; x += 0.5) {
      const place = new THREE.Vector3((x - 152) / 64, (y - 85.5) / 64, 0).project(camera);
      const at = 4 * (Math.floor((place.y + 1) / 2 * HEIGHT) * WIDTH + Math.floor((place.x + 1) / 2 * WIDTH));
      largest = Math.max(largest, Math.abs(pixels[at + 1] - pixels[at + 5]));
    }
  }
  return largest;
}

function readWords(levels) {
  const gl = renderer.getContext();
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const words = WORDS.filter((_, i) => contrast(pixels, 53 + 99 * (i % 3), 105 - 29 * Math.floor(i / 3)) > levels);
  return contrast(pixels, 152, 143) > levels || words[0] === "DECODE" ? words : ["NO MAP"];
}

// The words that stand out by more than `levels` of 255, under each light's yaw and pitch.
export async function readCard({ format = "glb", edits = [], normalMap = {}, parallax = false, lights, levels }) {
  const model = format === "obj" ? await loadObj() : (await new GLTFLoader().loadAsync("/card/card.glb")).scene;
  const heightMap = parallax && await loadTexture("height", { flipY: false, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
  const changedMap = Object.keys(normalMap).length > 0 && await loadTexture("normal", { flipY: false, ...normalMap });
  model.traverse(({ material }) => {
    if (!material) return;
    if (changedMap) material.normalMap = changedMap;
    editShaders(material, edits, heightMap);
  });
  const sun = new THREE.DirectionalLight(0xffffff, 3);
  const scene = new THREE.Scene().add(model, sun, new THREE.HemisphereLight(0x8899bb, 0x332211));
  return lights.map(([yaw, pitch]) => {
    sun.position.setFromSphericalCoords(1, THREE.MathUtils.degToRad(90 - pitch), THREE.MathUtils.degToRad(yaw));
    renderer.render(scene, camera);
    return readWords(levels);
  });
}
