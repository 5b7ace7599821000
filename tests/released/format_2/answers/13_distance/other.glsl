#ifndef DISTANCE_GLSL
#define DISTANCE_GLSL

#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"

const float FADED_PIXELS = 1.0, FULL_PIXELS = 3.0;

const float TALL_PIXELS = 24.0;
const float PIXELS_PER_STEP = 1.5;
const float COARSEST_LEVEL = 16.0;

float footprint_level(mat2 footprint, vec2 map_size) {
    mat2 in_texels = mat2(footprint[0] * map_size, footprint[1] * map_size);
    float longer_side = max(length(in_texels[0]), length(in_texels[1]));
    float area = in_texels[0].x * in_texels[1].y - in_texels[0].y * in_texels[1].x;
    return max(log2(abs(area) + 1e-20) - log2(longer_side + 1e-10), 0.0);
}

float ray_pixels(vec2 ray, mat2 footprint) {
    mat2 adjugate = mat2(footprint[1].y, -footprint[0].y, -footprint[1].x, footprint[0].x);
    return length(adjugate * ray) / max(abs(determinant(footprint)), 1e-20);
}

float march_at_level(sampler2D height_map, vec2 uv, vec2 ray, int layers, float level) {
    Crossing crossing = Crossing(0.0, 1.0, 1.0 - textureLod(height_map, uv, level).r);
    for (int layer = 1; layer <= layers && crossing.after > 0.0; layer++) {
        float depth = float(layer) / float(layers);
        float ground = 1.0 - textureLod(height_map, uv + ray * depth, level).r;
        crossing = Crossing(depth, crossing.after, ground - depth);
    }
    return interpolate(crossing, 1.0 / float(layers));
}

float filtered_parallax(sampler2D height_map, vec2 uv, vec2 ray, int layers, mat2 footprint) {
    float pixels = ray_pixels(ray, footprint);
    float share = smoothstep(FADED_PIXELS, FULL_PIXELS, pixels);
    float mean_depth = 1.0 - textureLod(height_map, uv, COARSEST_LEVEL).r;
    if (share == 0.0)
        return mean_depth;

    float level = floor(footprint_level(footprint, vec2(textureSize(height_map, 0))));
    int steps = int(min(ceil(pixels / PIXELS_PER_STEP), float(layers)));
    float marched = march_at_level(height_map, uv, ray, steps, level);
    return mean_depth + share * (marched - mean_depth);
}

vec3 read_level(sampler2D map, vec2 uv, mat2 footprint, vec2 ray) {
    vec2 size = vec2(textureSize(map, 0));
    float longer_side = max(length(footprint[0] * size), length(footprint[1] * size));
    float standing = smoothstep(FULL_PIXELS, TALL_PIXELS, ray_pixels(ray, footprint));
    float level = mix(log2(max(longer_side, 1.0)), footprint_level(footprint, size), standing);
    return textureLod(map, uv, level).rgb;
}

float widened_exponent(float exponent, float mean_length) {
    float variance = max(1.0 - mean_length, 0.0) / max(mean_length, 1e-4);
    return 1.0 / (1.0 / exponent + variance);
}

float widened_alpha(float alpha, float mean_length) {
    float spread = max(1.0 / max(mean_length, 1e-4) - 1.0, 0.0);
    return min(sqrt(alpha * alpha + 2.0 * spread), 1.0);
}

float normalised_highlight(vec3 normal, vec3 halfway, float exponent) {
    const float pi = 3.14159265;
    return (exponent + 2.0) / (2.0 * pi) * pow(max(dot(normal, halfway), 1e-6), exponent);
}

#endif
