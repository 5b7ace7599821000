// For the error view: how far a hit is from the best one that its own ray could have found.
#ifndef ERROR_GLSL
#define ERROR_GLSL

#include "lab_inputs.glsl"

// For a straight ray that cone stepping can follow exactly.
float texels_off(vec2 entry, vec2 ray, vec2 hit) {
    vec2 exact = entry + ray * compact_cone_step(height_map, cone_map, entry, ray, MOST_CONE_STEPS);
    return length((hit - exact) * vec2(textureSize(height_map, 0)));
}

// A ray that bends, or ground that is filtered, is marched again in very many steps. With filtering,
// an error that is under a pixel counts as under a texel.
float error_of(Hit found, Relief relief, Surface outside, vec3 direction) {
    const int steps = 1024;
    Surface surface = seen_side(outside, gl_FrontFacing);
    CurvedRay ray = general_ray(surface, direction, relief.depth);
    float change = bend_change(ray, surface.footprint);
    if (is_straight(ray) && !relief.is_filtered)
        return texels_off(uv - found.travel * mesh_depth, found.travel, found.uv);

    Relief finely = Relief(relief.depth, steps, SEARCH_LAYERS, false);
    float travelled = relief_search(height_map, cone_map, finely, surface, ray, change, found.focus);
    vec2 off = found.uv - curve_at(ray, max(travelled, 0.0)).xy;
    float texels = length(off * vec2(textureSize(height_map, 0)));
    return relief.is_filtered ? min(texels, ray_pixels(off, surface.footprint)) : texels;
}

#endif
