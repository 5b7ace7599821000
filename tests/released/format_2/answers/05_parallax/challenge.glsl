#include "common/shaders/height_field.glsl"

float sloped_parallax(sampler2D map, vec2 uv, vec2 ray) {
    float here = depth_at(map, uv);
    float closing = 1.0 - (depth_at(map, uv + 0.03 * ray) - here) / 0.03;
    return closing > here ? here / closing : 1.0;
}
