#include "common/shaders/height_field.glsl"

float sky_visibility(sampler2D map, vec2 uv, float height_scale, float reach) {
    float here = depth_at(map, uv), sum = 0.0;
    for (int way = 0; way < 8; way++) {
        vec2 direction = vec2(cos(0.7853982 * float(way)), sin(0.7853982 * float(way)));
        float steepest = 0.0;
        for (int i = 1; i <= 12; i++) {
            float run = reach * float(i) / 12.0;
            steepest = max(steepest, height_scale * (here - depth_at(map, uv + direction * run)) / run);
        }
        sum += 1.0 / (1.0 + steepest * steepest);
    }
    return sum / 8.0;
}
