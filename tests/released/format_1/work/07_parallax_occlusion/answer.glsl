#include "chapters/06_steep_parallax/steep_parallax.glsl"

// The depth where the gap is zero, if it falls in a straight line over the last `thickness`.
float interpolate(Crossing crossing, float thickness) {
    float back = crossing.after / (crossing.after - crossing.before);
    return crossing.depth - thickness * back;
}

// The depth at which the ray hits: a march, then one interpolation and no further sample.
float parallax_occlusion(sampler2D height_map, vec2 uv, vec2 ray, int layers) {
    return interpolate(march(height_map, uv, ray, layers), 1.0 / float(layers));
}

// Relief mapping: halves the last layer a few times first, at one more sample each.
float relief_mapping(sampler2D height_map, vec2 uv, vec2 ray, int layers, int halvings) {
    Crossing crossing = march(height_map, uv, ray, layers);
    float thickness = 1.0 / float(layers);
    for (int i = 0; i < halvings && crossing.depth > 0.0; i++) {
        thickness *= 0.5;
        float middle = crossing.depth - thickness;
        float gap = depth_at(height_map, uv + ray * middle) - middle;
        if (gap > 0.0)
            crossing.before = gap;
        else
            crossing = Crossing(middle, crossing.before, gap);
    }
    return interpolate(crossing, thickness);
}
