// Runs in the browser: the exported GLSL and HLSL, in an engine that has its own shaders and conventions.
import * as THREE from "three";
import { ReliefMaterial, ReliefMesh, loadPackedMaps } from "surface-detail";
import { cast, facesOf, heightsOf } from "./cast.js";
import { cameraAt, draw, loadMap, rayThrough, sceneOf, shareThatDiffers, xyz } from "./studio.js";

const DEPTH = 0.2;
const TO_LIGHT = new THREE.Vector3(0.6, 0.64, 0.48);
const fetchText = async (address) => (await fetch(address)).text();
const library = await fetchText("/scratch/all/surface_detail.glsl");
const packed = await loadPackedMaps("/scratch/packed");
const asUniforms = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

// `change(value, channel, texel)` gives each new value. A packed map's data starts with its top row.
function changedMap(texture, isUpsideDown, change = (value) => value) {
  const { data, width, height } = texture.image;
  const channels = data.length / (width * height);
  const changed = data.map((_, i) => {
    const texel = Math.floor(i / channels);
    const row = Math.floor(texel / width);
    const from = channels * ((isUpsideDown ? row : height - 1 - row) * width + texel % width);
    return change(data[from + i % channels], i % channels, data.subarray(from, from + channels));
  });
  const { format, type, wrapS, wrapT, magFilter } = texture;
  const copy = new THREE.DataTexture(changed, width, height, format, type);
  return Object.assign(copy, { wrapS, wrapT, magFilter, minFilter: magFilter, needsUpdate: true });
}

// The attributes of shell_vertex.glsl.
function shellOf(plain, engine) {
  const { uv } = plain.attributes;
  for (let i = 0; engine.V_GROWS_DOWN && i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
  const mesh = new ReliefMesh(plain, new ReliefMaterial());
  mesh.updateMatrixWorld(); // which builds the shell
  const { attributes, index, parts } = mesh.geometry;
  const { position, normal, tangent, sdDu: du, sdDv: dv, sdDuu: duu, sdDuv: duv, sdDvv: dvv } = attributes;
  const tags = new THREE.Float32BufferAttribute(3 * position.count, 3);
  for (let i = 0; i < position.count; i++) {
    tags.setXYZ(i, du.getW(i), dv.getW(i), duu.getW(i));
    if (engine.FLIP_BITANGENT) tangent.setW(i, -tangent.getW(i));
  }
  const geometry = new THREE.BufferGeometry().setIndex(index);
  geometry.attributes = { position, normal, tangent, uv: attributes.uv, du, dv, duu, duv, dvv, tags };
  return { geometry, shellMap: parts.get(0).shellMap };
}

// Two views of a box and a cylinder. `engine` says, by the switches' names, which conventions the
// inputs follow. `switches` says what the shader is told.
function drawShells(shaders, engine, switches = {}) {
  const camera = cameraAt(0, 5);
  const worldToClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
  if (engine.CLIP_DEPTH_FROM_ZERO) worldToClip.premultiply(new THREE.Matrix4().makeScale(1, 1, 0.5).setPosition(0, 0, 0.5));

  // A bake for v growing down has the channels of +v and of -v in each other's places.
  const isDown = engine.V_GROWS_DOWN;
  const maps = {
    heights: changedMap(packed.heightMap, isDown),
    cones: changedMap(packed.coneMap, isDown, (value, k, texel) => (isDown && !engine.CONES_ARE_PACKED ? texel[k ^ 2] : value)),
    normals: changedMap(packed.normalMap, isDown, (value, k) => (k === 1 && engine.GREEN_POINTS_DOWN ? 255 - value : value)),
  };
  return [0, 1].flatMap((view) => {
    const meshes = [new THREE.BoxGeometry(2, 2, 2), new THREE.CylinderGeometry(0.6, 0.6, 2, 16)].map((plain, i) => {
      const { geometry, shellMap } = shellOf(plain, engine);
      const model = new THREE.Matrix4().makeRotationX(0.3).scale({ x: 0.8, y: 1, z: 0.9 }).setPosition(2 * i - 1, 0, 0);
      const scene = {
        model, world_to_mesh: model.clone().invert(), world_to_clip: worldToClip, eye: camera.position, to_light: TO_LIGHT,
        depth: DEPTH, lift: 0.75, view,
      };
      const told = Object.fromEntries(Object.entries(switches).map(([name, isOn]) => [`is_${name}`, Number(isOn)]));
      const uniforms = asUniforms({ ...scene, ...told, ...maps, shell_map: shellMap, scene, switches: told });
      const material = new THREE.RawShaderMaterial({ ...shaders, uniforms, glslVersion: THREE.GLSL3, side: THREE.DoubleSide });
      return Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false });
    });
    // Window depths crowd together near 1.
    return draw(sceneOf(...meshes), camera).map((pixel) => pixel.setW(pixel.w * (view === 0 ? 100 : 1)));
  });
}

export async function glslShaders(head = "") {
  return {
    vertexShader: `#define SURFACE_DETAIL_VERTEX\n${library}${await fetchText("/shell_vertex.glsl")}`,
    fragmentShader: head + library + await fetchText("/shell_fragment.glsl"),
  };
}

let reference;

// The share of pixels that differ from those of the GLSL under the course's conventions.
export async function differenceFromOurs(shaders, engine, switches) {
  reference ??= drawShells(await glslShaders(), {});
  return shareThatDiffers(drawShells(shaders, engine, switches), reference, 0.02);
}

// No ground rises by more than 1 in a texel, so that slope makes a valid cone everywhere.
function layeredCones(size, heightAt) {
  const texels = Array.from({ length: 4 * size * size }, (_, i) => [heightAt((i % size + 0.5) / size, (Math.floor(i / size) + 0.5) / size), 1]);
  return Object.assign(new THREE.DataArrayTexture(Uint8Array.from(texels.flat(), (value) => Math.round(255 * value)), size, size, 4), {
    format: THREE.RGFormat, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true,
  });
}

// For each view of flat_fragment.glsl, the share of pixels that differ from what the maths gives.
export async function flatViews() {
  const heights = await loadMap("height");
  const heightAt = heightsOf(heights);
  const camera = cameraAt(0, 3);
  const geometry = new THREE.PlaneGeometry(2, 2);
  geometry.computeTangents();
  const material = new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: `#define SURFACE_DETAIL_VERTEX\n${library}${(await fetchText("/three_vertex.glsl")).replace("transform_tangent", "sd_$&")}`,
    fragmentShader: library + await fetchText("/flat_fragment.glsl"),
    uniforms: asUniforms({
      heights, cones: heights, normals: await loadMap("normal"), layered_cones: layeredCones(heights.image.width, heightAt),
      world_to_clip: camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse), to_light: TO_LIGHT, depth: DEPTH, view: 0,
    }),
  });
  const solid = { pieces: [facesOf(geometry)], depth: DEPTH, lift: 0, heightAt };
  const hits = [];
  function trueHit(_, i) {
    const { ray } = rayThrough(camera, i);
    hits[i] ??= ray.at(cast(solid, ray), new THREE.Vector3());
    return hits[i];
  }
  const head = 1 / 0.25 ** 2 / 4; // GGX head-on: 1 / alpha^2, over 4
  const expected = [
    ...Array(8).fill(trueHit),
    ({ x, y }) => new THREE.Vector3(x, y, 1 - heightAt(x, y)),
    () => new THREE.Vector3(),
    () => new THREE.Vector3().setScalar(0.96 * 0.5 + 0.04 * head),
    ({ y }) => new THREE.Vector3(0, y > 0.4 ? y : 1, 0), // light enters on the polygon, and reaches all that its source sees
  ];
  return expected.map((expectedAt, view) => {
    material.uniforms.view.value = view;
    const pixels = draw(sceneOf(new THREE.Mesh(geometry, material)), camera);
    const wanted = pixels.map((pixel, i) => (pixel.w === 0 ? pixel : new THREE.Vector4(...expectedAt(xyz(pixel), i), 1)));
    return shareThatDiffers(pixels, wanted, DEPTH / 16);
  });
}
