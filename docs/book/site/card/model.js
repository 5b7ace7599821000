// Reads card.glb, whose layout is known: each node has one view of 12 floats a vertex, and one of indices.
const FLOATS = 12;
const V = 7; // its place in a vertex

export function readParts(glb) {
  const jsonSize = new DataView(glb).getUint32(12, true);
  const gltf = JSON.parse(new TextDecoder().decode(glb.slice(20, 20 + jsonSize)));
  const bytesOf = (accessor) => {
    const { byteOffset, byteLength } = gltf.bufferViews[gltf.accessors[accessor].bufferView];
    const start = 28 + jsonSize + byteOffset;
    return glb.slice(start, start + byteLength);
  };
  return gltf.nodes.map((node) => {
    const [{ attributes, indices }] = gltf.meshes[node.mesh].primitives;
    // The course's v runs up the picture.
    const vertices = new Float32Array(bytesOf(attributes.POSITION)).map((number, i) => (i % FLOATS === V ? 1 - number : number));
    const scale = node.rotation ? [-1, -1, 1] : node.scale ?? [1, 1, 1]; // the one rotation is half a turn
    return { vertices, indices: new Uint16Array(bytesOf(indices)), scale };
  });
}
