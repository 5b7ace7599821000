#include "common/shaders/height_field.glsl"

float buried_share(sampler2D map, vec2 uv, vec2 ray, int layers) {
    float buried = 0.0;
    for (int i = 0; i < layers; i++) {
        float depth = (float(i) + 0.5) / float(layers);
        buried += step(depth_at(map, uv + ray * depth), depth);
    }
    return buried / float(layers);
}
