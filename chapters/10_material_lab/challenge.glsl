// The tiles' maps were saved wrongly, in several ways at once. Find out how, and undo it here. The
// tiles should stand higher than their joints, each with a round bump in the middle.

// The unit, green-up normal that a texel of the broken normal map stands for.
vec3 mended_normal(vec3 texel) {
    // TODO: this is right for a valid map.
    return normalize(texel * 2.0 - 1.0);
}

// The height, with 1 on top, that a texel of the broken height map stands for.
float mended_height(float texel) {
    // TODO: so is this.
    return texel;
}

// The depth of the relief, in tile widths, that the normal map was made for.
float mended_height_scale() {
    // TODO: and this is only the course's default.
    return 0.08;
}
