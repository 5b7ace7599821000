// Cones for less time and less accuracy: plain leaps of a least length, and then lesson 07's
// interpolation. It can skip whatever is thinner than that length.
#ifndef QUICK_CONES_GLSL
#define QUICK_CONES_GLSL

#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "chapters/09_cone_stepping/cone_map.glsl"

// The depth at which the ray hits. Each step covers `least_texels` of |dx| + |dy| or more; try 2.
float quick_cone_step(sampler2DArray cone_map, vec2 uv, vec2 ray, float least_texels,
                      int max_steps) {
    vec2 velocity = abs(ray) * vec2(textureSize(cone_map, 0).xy);
    float speed = velocity.x + velocity.y;
    float least = least_texels / max(speed, least_texels);

    Cone cone = read_cone(cone_map, uv, ray, 0.0);
    float depth = 0.0, stride = 0.0, before = 1.0;
    for (int i = 0; i < max_steps && cone.gap > 0.0; i++) {
        before = cone.gap;
        stride = max(cone.gap / (1.0 + cone.slope * speed), least);
        depth += stride;
        cone = read_cone(cone_map, uv, ray, depth);
    }
    return interpolate(Crossing(depth, before, min(cone.gap, 0.0)), stride);
}

#endif
