// Reading a material's maps at a hit, and the shadow that the relief casts on it.
#ifndef AT_THE_HIT_GLSL
#define AT_THE_HIT_GLSL

#include "chapters/02_normal_mapping/normal_map.glsl"
#include "chapters/14_surface_gradients/surface_gradient.glsl"
#include "chapters/15_renderer/hit.glsl"

// Any map, at the mip level that suits the pixel. It is repeated so many times in each tile.
vec3 read_hit(sampler2D map, Hit hit, float repeats) {
    return read_level(map, hit.uv * repeats, hit.footprint * repeats, hit.travel * repeats);
}

// For a normal map of two channels, such as BC5.
vec3 rebuild_normal(vec2 texel) {
    vec2 lean = texel * 2.0 - 1.0;
    return vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}

// The unit normal to light with. `slope` is the sum of slope_of each layer, times its strength.
vec3 hit_normal(Hit hit, vec2 slope) {
    return mapped_normal(hit.frame, vec3(-slope, 1.0));
}

// Lesson 08's self_shadow, with the general ray, on the same ground that the trace saw.
float relief_shadow(sampler2D height_map, Relief relief, Hit hit, vec3 to_light, int most_steps) {
    const float bias = 0.02, softness = 0.3;
    vec3 way = inverse(hit.axes) * to_light;
    float facing = smoothstep(0.0, 0.05, way.z);
    vec2 climb = way.xy * relief.depth / max(way.z, MIN_VIEW_Z); // in UV, from depth 1 to depth 0

    // No more steps than there are texels on the way. A shadow of a pixel or two is only a speck.
    vec2 texels = climb * vec2(textureSize(height_map, 0)) / exp2(hit.focus.level);
    int steps = int(min(ceil(length(texels)), float(most_steps)));
    float strength = hit.focus.detail * hit.focus.detail;
    if (facing == 0.0 || strength == 0.0)
        return facing;

    float start = min(hit.depth, ground_in_focus(height_map, hit.uv, hit.focus)) - bias;
    float closest = 1.0;
    for (int i = 1; i <= steps && start > 0.0 && closest > -softness; i++) {
        float share = float(i) / float(steps);
        float rise = start * share * share;
        float gap = ground_in_focus(height_map, hit.uv + climb * rise, hit.focus) - (start - rise);
        closest = min(closest, gap / rise);
    }
    return facing * mix(1.0, smoothstep(-softness, softness, closest), strength);
}

#endif
