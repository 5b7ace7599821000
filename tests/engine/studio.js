// Runs in the browser: a renderer that gives floats, the test's maps, and cameras all round a scene.
import * as THREE from "three";

export const [WIDTH, HEIGHT] = [128, 96];

export const renderer = new THREE.WebGLRenderer();
renderer.shadowMap.enabled = true;
renderer.setClearColor(0, 0);
renderer.debug.onShaderError = (gl, program, ...shaders) => {
  throw new Error([gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))].join("\n"));
};
const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { type: THREE.FloatType });

// A Vector4 for each pixel, from the bottom row up. Its w is 0 where nothing is drawn. With an odd
// `zoom`, the picture is drawn that many times as wide and high, and we keep the same rays of it.
export function draw(scene, camera, zoom = 1) {
  const [width, height, middle] = [zoom * WIDTH, zoom * HEIGHT, (zoom - 1) / 2];
  target.setSize(width, height);
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  const floats = new Float32Array(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, floats);
  return Array.from({ length: WIDTH * HEIGHT }, (_, i) => {
    const [x, y] = [zoom * (i % WIDTH) + middle, zoom * Math.floor(i / WIDTH) + middle];
    return new THREE.Vector4().fromArray(floats, 4 * (y * width + x));
  });
}

export const sceneOf = (...objects) => new THREE.Scene().add(...objects);
export const xyz = (pixel) => new THREE.Vector3().copy(pixel);

export async function loadMap(name, settings) {
  const texture = await new THREE.TextureLoader().loadAsync(`/scratch/maps/${name}.png`);
  return Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping }, settings);
}

// `colourAt(u, v)` gives four values from 0 to 1.
export function paintedMap(size, colourAt) {
  const texels = Array.from({ length: size * size }, (_, i) => colourAt((i % size + 0.5) / size, (Math.floor(i / size) + 0.5) / size));
  const texture = new THREE.DataTexture(Uint8Array.from(texels.flat(), (value) => Math.round(255 * value)), size, size);
  return Object.assign(texture, {
    wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter, generateMipmaps: true, needsUpdate: true,
  });
}

// Camera `number` of a spiral round the origin. Their pitches, in degrees, stay within the two given.
export function cameraAt(number, distance, [lowest, highest] = [-60, 60], fov = 40) {
  const camera = new THREE.PerspectiveCamera(fov, WIDTH / HEIGHT, 0.1, 50);
  const pitch = THREE.MathUtils.lerp(lowest, highest, (0.7 + 0.414 * number) % 1);
  camera.position.setFromSphericalCoords(distance, THREE.MathUtils.degToRad(90 - pitch), 0.6 + 2.4 * number);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return camera;
}

export function rayThrough(camera, pixel) {
  const raycaster = new THREE.Raycaster();
  const place = new THREE.Vector2((pixel % WIDTH + 0.5) / WIDTH, (Math.floor(pixel / WIDTH) + 0.5) / HEIGHT);
  raycaster.setFromCamera(place.multiplyScalar(2).subScalar(1), camera);
  return raycaster;
}

// Makes a ReliefMaterial draw where its hits are.
export function showingHits(material) {
  const edit = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader) => {
    edit(shader);
    shader.fragmentShader = shader.fragmentShader.replace("#include <dithering_fragment>", "gl_FragColor = vec4(sdHit.position, 1.0);");
  };
  return material;
}

// The share of the pixels that either picture draws in which they are further apart than `tolerance`.
export function shareThatDiffers(first, second, tolerance) {
  const drawn = [...first.keys()].filter((i) => first[i].w !== 0 || second[i].w !== 0);
  if (drawn.length < 500) throw new Error("there is too little to compare");
  return drawn.filter((i) => !(first[i].clone().sub(second[i]).length() <= tolerance)).length / drawn.length;
}
