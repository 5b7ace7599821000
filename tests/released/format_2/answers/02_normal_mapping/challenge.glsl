vec3 decode_two_channels(vec2 texel) {
    vec2 lean = 2.0 * texel - 1.0;
    return normalize(vec3(lean, sqrt(clamp(1.0 - dot(lean, lean), 0.0, 1.0))));
}
