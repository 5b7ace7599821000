#include "common/shaders/height_field.glsl"

float cone_shadow(sampler2D map, vec2 start, float depth, vec2 light_ray, float slope) {
    float closing = slope * dot(abs(light_ray), vec2(textureSize(map, 0))) - 1.0;
    float risen = 0.0;
    for (int i = 0; i < 1000 && closing > 0.0 && risen < depth; i++) {
        float gap = depth_at(map, start - light_ray * risen) - (depth - risen);
        if (gap < 0.002)
            return 0.0;
        risen += gap / closing;
    }
    return 1.0;
}
