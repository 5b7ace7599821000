vec3 mended_normal(vec3 texel) {
    vec3 normal = pow(texel, vec3(2.2)) * 2.0 - 1.0;
    return normalize(normal * vec3(1.0, -1.0, 1.0));
}

float mended_height(float texel) {
    return 1.0 - texel;
}

float mended_height_scale() {
    return 0.044;
}
