#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"

float secant_search(sampler2D map, vec2 uv, vec2 ray, int layers, int steps) {
    Crossing crossing = march(map, uv, ray, layers);
    float thickness = 1.0 / float(layers);
    for (int i = 0; i < steps && crossing.after < 0.0; i++) {
        float guess = interpolate(crossing, thickness);
        float gap = depth_at(map, uv + ray * guess) - guess;
        if (gap > 0.0) {
            crossing.before = gap;
            thickness = crossing.depth - guess;
        } else {
            thickness -= crossing.depth - guess;
            crossing = Crossing(guess, crossing.before, gap);
        }
    }
    return interpolate(crossing, thickness);
}
