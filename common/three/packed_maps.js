// Reads the DDS files of `surface-maps pack`, as parameters for a ReliefMaterial. Their heights are
// smoother than a PNG's, of which a browser reads only 8 bits.
//
// The files start with their top row, as images do, so `flipY` means what it does for any texture of
// three.js. WebGL cannot flip blocks, so they are decoded, which also serves browsers that have no RGTC.
import * as THREE from "three";

const HEADER_BYTES = 128;
const LONGER_HEADER_BYTES = 148; // which the code "DX10" announces
const BC4_BYTES = 8;

// Each mip level's size and bytes. A block is `side` texels wide and high.
async function readLevels(address, side, blockBytes) {
  const response = await fetch(address).catch((cause) => {
    throw new Error(`${address}: could not be fetched`, { cause });
  });
  if (!response.ok) throw new Error(`${address}: the server answered ${response.status}`);
  const file = await response.arrayBuffer();
  const code = (at) => new TextDecoder().decode(file.slice(at, at + 4));
  if (code(0) !== "DDS " || file.byteLength < HEADER_BYTES) throw new Error(`${address}: not a DDS file`);
  const header = new Uint32Array(file, 0, HEADER_BYTES / 4);
  let offset = code(84) === "DX10" ? LONGER_HEADER_BYTES : HEADER_BYTES;
  return Array.from({ length: THREE.MathUtils.clamp(header[7], 1, 32) }, (_, level) => {
    const [width, height] = [header[4], header[3]].map((size) => Math.max(size >> level, 1));
    const size = Math.ceil(width / side) * Math.ceil(height / side) * blockBytes;
    offset += size;
    if (offset > file.byteLength) throw new Error(`${address}: the file is cut short`);
    return { width, height, data: new Uint8Array(file, offset - size, size) };
  });
}

// A BC4 block has two end values, and then 3 bits for each texel that choose among eight.
function decodeBlock(bytes, at, texels) {
  const [first, last] = [bytes[at], bytes[at + 1]];
  const between = first > last ? 7 : 5;
  for (let i = 0; i < 16; i++) {
    const byte = at + 2 + (3 * i >> 3);
    const choice = (bytes[byte] | bytes[byte + 1] << 8) >> (3 * i & 7) & 7;
    if (choice < 2) texels[i] = choice === 0 ? first : last;
    else if (choice > between) texels[i] = choice === 6 ? 0 : 255;
    else texels[i] = Math.round(first + (last - first) * (choice - 1) / between);
  }
}

// BC5 has one such block for each of its two channels.
function decodeLevel({ width, height, data: blocks }, channels) {
  const data = new Uint8Array(channels * width * height);
  const texels = new Uint8Array(16);
  const across = Math.ceil(width / 4);
  for (let block = 0; block < blocks.length / BC4_BYTES; block++) {
    const place = Math.floor(block / channels);
    const [left, top] = [4 * (place % across), 4 * Math.floor(place / across)];
    decodeBlock(blocks, BC4_BYTES * block, texels);
    for (let i = 0; i < 16; i++) {
      const x = left + i % 4;
      const y = top + (i >> 2);
      if (x < width && y < height) data[channels * (y * width + x) + block % channels] = texels[i];
    }
  }
  return { width, height, data };
}

function trilinearTexture(mipmaps, format, type = THREE.UnsignedByteType) {
  const texture = new THREE.DataTexture(mipmaps[0].data, mipmaps[0].width, mipmaps[0].height, format, type);
  return Object.assign(texture, { mipmaps, minFilter: THREE.LinearMipmapLinearFilter, magFilter: THREE.LinearFilter });
}

async function readBlocks(address, format, channels) {
  const levels = await readLevels(address, 4, channels * BC4_BYTES);
  return trilinearTexture(levels.map((level) => decodeLevel(level, channels)), format);
}

// WebGL2 has no 16-bit format that it can filter, except half floats.
async function readHeights(address) {
  const levels = (await readLevels(address, 1, 2)).map(({ data, ...size }) => ({
    ...size,
    data: new Uint16Array(data.buffer, data.byteOffset, data.length / 2).map((value) => THREE.DataUtils.toHalfFloat(value / 65535)),
  }));
  return trilinearTexture(levels, THREE.RedFormat, THREE.HalfFloatType);
}

async function readCones(address) {
  const [{ data, width, height }] = await readLevels(address, 1, 4);
  return Object.assign(new THREE.DataTexture(data, width, height), { userData: { isPacked: true } });
}

async function readAlbedo(address) {
  const texture = await new THREE.TextureLoader().loadAsync(address).catch((cause) => {
    throw new Error(`${address}: missing, or not an image that this browser reads. ` +
      "Give the name that `pack` printed: a JPEG stays a JPEG", { cause });
  });
  return Object.assign(texture, { colorSpace: THREE.SRGBColorSpace });
}

// `albedo` is the name of the colour map in that folder, if there is one.
export async function loadPackedMaps(folder, albedo) {
  const [heightMap, coneMap, normalMap, roughnessMap, map] = await Promise.all([
    readHeights(`${folder}/height.dds`),
    readCones(`${folder}/cones.dds`),
    readBlocks(`${folder}/normal.dds`, THREE.RGFormat, 2),
    readBlocks(`${folder}/roughness.dds`, THREE.RedFormat, 1),
    albedo ? readAlbedo(`${folder}/${albedo}`) : null,
  ]);
  for (const texture of [heightMap, coneMap, normalMap, roughnessMap, map].filter(Boolean)) {
    Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, flipY: true, needsUpdate: true });
  }
  return { heightMap, coneMap, normalMap, roughnessMap, map, isPacked: true };
}
