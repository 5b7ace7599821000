// The gallery's faults that are in main.c and not in a shader, as changes to how the live cube is drawn.
export const RIGHT_CALLS = {
  modelName: "model",
  eyeName: "eye_ws",
  hasMipmaps: true,
  minFilter: "LINEAR_MIPMAP_LINEAR",
  normalFormat: "RGBA8",
  textureUnits: [0, 1, 2],
  samplerUnits: [0, 1, 2],
  attributes: 4,
  stride: 48,
  tangentAlong: "right",
  heightScale: 0.08,
};

export const WRONG_CALLS = {
  no_model: { modelName: "modle" },
  no_eye: { eyeName: "eye" },
  no_mipmaps: { hasMipmaps: false },
  sparkle: { minFilter: "NEAREST" },
  srgb_normals: { normalFormat: "SRGB8_ALPHA8" },
  no_active_texture: { textureUnits: [0, 0, 0] },
  lilac: { textureUnits: [0, 0, 2], samplerUnits: [0, 0, 2] },
  no_units: { samplerUnits: [0, 0, 0] },
  no_tangent: { attributes: 3 },
  stride: { stride: 32 },
  tangent_along_v: { tangentAlong: "up" },
  flat: { heightScale: 0 }, // the refused call leaves it so
};
