// Runs in the browser: the exported shader on three.js's own box, tangents, camera and textures.
import * as THREE from "/node_modules/three/build/three.module.js";

const fetchText = async (address) => (await fetch(address)).text();

async function loadMap(address, flipY) {
  const texture = await new THREE.TextureLoader().loadAsync(address);
  texture.wrapS = THREE.RepeatWrapping;
  texture.wrapT = THREE.RepeatWrapping;
  texture.flipY = flipY;
  return texture;
}

async function makeMaterial({ topLeft, showNormal }) {
  const library = await fetchText("/scratch/surface_detail.glsl");
  return new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: `#define SURFACE_DETAIL_VERTEX\n${library}${await fetchText("/three_vertex.glsl")}`,
    fragmentShader: library + await fetchText("/three_fragment.glsl"),
    uniforms: {
      height_map: { value: await loadMap("/scratch/maps/height.png", !topLeft) },
      normal_map: { value: await loadMap("/scratch/maps/normal.png", !topLeft) },
      height_scale: { value: 0.08 },
      green_sign: { value: topLeft ? -1 : 1 },
      show_normal: { value: showNormal },
    },
  });
}

function makeBox({ topLeft }) {
  const box = new THREE.BoxGeometry(2, 2, 2);
  const { uv } = box.attributes;
  for (let i = 0; topLeft && i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
  box.computeTangents();
  return box;
}

// Returns four floats a pixel, from the bottom row up. `mirrored` negates the world's x.
export async function render({ width, height, topLeft = false, mirrored = false, showNormal = false }) {
  const mesh = new THREE.Mesh(makeBox({ topLeft }), await makeMaterial({ topLeft, showNormal }));
  const camera = new THREE.PerspectiveCamera(40, width / height, 0.1, 100);
  camera.position.setFromSphericalCoords(5.4, THREE.MathUtils.degToRad(90 - 22), THREE.MathUtils.degToRad(32));
  if (mirrored) {
    mesh.scale.x = -1;
    camera.position.x *= -1;
  }
  camera.lookAt(0, 0, 0);

  const renderer = new THREE.WebGLRenderer();
  const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.FloatType });
  renderer.setRenderTarget(target);
  renderer.render(new THREE.Scene().add(mesh), camera);
  const pixels = new Float32Array(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  renderer.dispose();
  return Array.from(pixels);
}
