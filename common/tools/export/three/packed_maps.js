// Reads the DDS files of `surface-maps pack`, as parameters for a ReliefMaterial.
import * as THREE from "three";

const HEADER_BYTES = 128;
const LONGER_HEADER_BYTES = 148; // which the code "DX10" announces

// Each mip level's size and bytes. A block is `side` texels wide and high.
async function readLevels(address, side, blockBytes) {
  const response = await fetch(address);
  const file = await response.arrayBuffer();
  const code = (at) => new TextDecoder().decode(file.slice(at, at + 4));
  if (code(0) !== "DDS ") throw new Error(`${address}: not a DDS file`);
  const header = new Uint32Array(file, 0, HEADER_BYTES / 4);
  let offset = code(84) === "DX10" ? LONGER_HEADER_BYTES : HEADER_BYTES;
  return Array.from({ length: Math.max(header[7], 1) }, (_, level) => {
    const [width, height] = [header[4], header[3]].map((size) => Math.max(size >> level, 1));
    const size = Math.ceil(width / side) * Math.ceil(height / side) * blockBytes;
    offset += size;
    return { width, height, data: new Uint8Array(file, offset - size, size) };
  });
}

async function readBlocks(address, format, blockBytes) {
  const levels = await readLevels(address, 4, blockBytes);
  return new THREE.CompressedTexture(levels, levels[0].width, levels[0].height, format);
}

// WebGL2 has no 16-bit format that it can filter, except half floats.
async function readHeights(address) {
  const levels = (await readLevels(address, 1, 2)).map(({ data, ...size }) => ({
    ...size,
    data: new Uint16Array(data.buffer, data.byteOffset, data.length / 2).map((value) => THREE.DataUtils.toHalfFloat(value / 65535)),
  }));
  const texture = new THREE.DataTexture(levels[0].data, levels[0].width, levels[0].height, THREE.RedFormat, THREE.HalfFloatType);
  return Object.assign(texture, { mipmaps: levels, minFilter: THREE.LinearMipmapLinearFilter, magFilter: THREE.LinearFilter });
}

// With v running down the image, the channels for +v and for -v change places.
async function readCones(address) {
  const [{ data, width, height }] = await readLevels(address, 1, 4);
  return new THREE.DataTexture(data.map((_, i) => data[i ^ 2]), width, height);
}

// `albedo` is the name of the colour map in that folder, if there is one.
export async function loadPackedMaps(folder, albedo) {
  const [heightMap, coneMap, normalMap, roughnessMap, map] = await Promise.all([
    readHeights(`${folder}/height.dds`),
    readCones(`${folder}/cones.dds`),
    readBlocks(`${folder}/normal.dds`, THREE.RED_GREEN_RGTC2_Format, 16),
    readBlocks(`${folder}/roughness.dds`, THREE.RED_RGTC1_Format, 8),
    albedo ? new THREE.TextureLoader().loadAsync(`${folder}/${albedo}`) : null,
  ]);
  // The files start with their top row, and blocks cannot be flipped, so v is turned over instead.
  for (const texture of [heightMap, coneMap, normalMap, roughnessMap, map].filter(Boolean)) {
    Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, flipY: false, needsUpdate: true });
  }
  heightMap.repeat.y = -1;
  heightMap.offset.y = 1;
  if (map) map.colorSpace = THREE.SRGBColorSpace;
  return { heightMap, coneMap, normalMap, roughnessMap, map, isPacked: true };
}
