// A microfacet highlight: that of a surface of tiny mirrors, whose tilts follow the GGX distribution.
#ifndef GGX_GLSL
#define GGX_GLSL

// How densely the microfacets face along the halfway vector, times pi. `alpha` is roughness squared.
float ggx_density(float cos_halfway, float alpha) {
    float spread = 1.0 + (alpha * alpha - 1.0) * cos_halfway * cos_halfway;
    return alpha * alpha / (spread * spread);
}

// The share of them that is hidden neither from the light nor from the eye, over 4 times the two
// cosines.
float ggx_visibility(float cos_light, float cos_view, float alpha) {
    float toward_light = cos_light + sqrt(mix(cos_light * cos_light, 1.0, alpha * alpha));
    float toward_eye = cos_view + sqrt(mix(cos_view * cos_view, 1.0, alpha * alpha));
    return 1.0 / (toward_light * toward_eye);
}

// The share of light that stone or water reflects: 4% head-on, and all of it at a graze.
float fresnel(float cosine) {
    return 0.04 + 0.96 * pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
}

// The light that goes to the eye, where a white matt surface that faced the light would send 1.
// All three vectors are of unit length.
vec3 ggx_light(vec3 albedo, float roughness, vec3 normal, vec3 to_light, vec3 to_eye) {
    float alpha = max(roughness * roughness, 0.002);
    vec3 halfway = normalize(to_light + to_eye);
    float cos_light = max(dot(normal, to_light), 0.0), cos_view = max(dot(normal, to_eye), 0.0);
    float mirrored = fresnel(dot(halfway, to_eye));
    float highlight = ggx_density(clamp(dot(normal, halfway), 0.0, 1.0), alpha) *
                      ggx_visibility(cos_light, cos_view, alpha);
    return mix(albedo, vec3(highlight), mirrored) * cos_light;
}

#endif
