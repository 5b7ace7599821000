float blinn_highlight(vec3 n, vec3 l, vec3 v, float power) {
    float cosine = dot(n, l + v) / length(l + v);
    return cosine > 0.0 ? exp(power * log(cosine)) : 0.0;
}

vec3 blinn_phong(vec3 albedo, vec3 n, vec3 l, vec3 v, float power) {
    return clamp(dot(n, l), 0.0, 1.0) * (albedo + 0.12 * blinn_highlight(n, l, v, power));
}

float encode_channel(float x) {
    if (x >= 1.0)
        return 1.0;
    return x > 0.0031308 ? 1.055 * pow(x, 5.0 / 12.0) - 0.055 : max(x, 0.0) * 12.92;
}

vec3 encode_srgb(vec3 c) {
    return vec3(encode_channel(c.x), encode_channel(c.y), encode_channel(c.z));
}
