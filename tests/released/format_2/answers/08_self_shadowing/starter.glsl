#include "common/shaders/height_field.glsl"

// How much of the light reaches the hit, from 0 to 1.
// `light_ray` is how far the light moves in UV while it sinks from depth 0 to depth 1.
// `softness` is the light's radius, as a share of its height above the surface; 0 is a point.
float self_shadow(sampler2D height_map, vec2 hit, float hit_depth, vec2 light_ray, int steps,
                  float bias, float softness) {
    float start = min(hit_depth, depth_at(height_map, hit)) - bias; // hits can be underground
    float closest = 1.0; // the narrowest miss so far, for each unit of rise
    for (int i = 1; i <= steps && start > 0.0 && closest > -softness; i++) {
        float share = float(i) / float(steps);
        float rise = start * share * share; // short steps first, where small things cast shadows
        // TODO: find the gap between the surface and the shadow ray after it has risen by `rise`.
        // TODO: keep the narrowest miss in `closest`.
    }
    return softness > 0.0 ? smoothstep(-softness, softness, closest) : step(0.0, closest);
}
