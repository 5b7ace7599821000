// The whole search, from a pixel of a polygon to the point of the relief that it shows.
#ifndef RELIEF_TRACE_GLSL
#define RELIEF_TRACE_GLSL

#include "common/shaders/relief/hit.glsl"

// The side of the surface that is seen. The relief is carved into that side.
Surface seen_side(Surface surface, bool is_front) {
    float side = is_front ? 1.0 : -1.0;
    surface.shape.normal *= side;
    surface.frame[2] *= side;
    return surface;
}

// Where the ray is after it has travelled so far along the unit `direction`.
Hit hit_after(Surface surface, CurvedRay ray, vec3 direction, float travelled, Focus focus) {
    vec3 point = curve_at(ray, travelled);
    mat3 turn = turn_between(surface.shape, point.xy - surface.uv);
    Hit hit;
    hit.missed = false;
    hit.uv = point.xy;
    hit.depth = point.z;
    hit.position = surface.position + direction * travelled;
    hit.frame = turn * surface.frame;
    hit.axes = turn * mat3(surface.shape.du, surface.shape.dv, surface.shape.normal);
    hit.footprint = surface.footprint;
    hit.travel = straight_travel(ray);
    hit.focus = focus;
    return hit;
}

// Follows the unit `direction` into the surface. `is_front` is gl_FrontFacing. It takes
// derivatives, so call it before any loop or branch. Only a search with cones reads `cone_map`.
Hit trace(sampler2D height_map, sampler2D cone_map, Relief relief, Surface outside, vec3 direction,
          bool is_front) {
    Surface surface = seen_side(outside, is_front);
    CurvedRay ray = general_ray(surface, direction, relief.depth);
    float change = bend_change(ray, surface.footprint);
    Focus focus = focus_on(height_map, relief, surface);

    // A ray that slipped past the outline meets the far side of the mesh next, and misses that too.
    bool grazed = false;
    if (!is_front)
        grazed = only_grazed(height_map, outside.shape, outside.uv, direction, relief.depth);
    float travelled = RAY_MISSED;
    if (!grazed)
        travelled = relief_search(height_map, cone_map, relief, surface, ray, change, focus);

    Hit hit = hit_after(surface, ray, direction, max(travelled, 0.0), focus);
    hit.missed = travelled < 0.0;
    return hit;
}

// Where the light that reaches a hit came into the relief. `to_light` is a unit vector.
vec3 light_entry(Hit hit, Relief relief, vec3 to_light) {
    float cosine = max(dot(to_light, hit.axes[2]), 0.1); // lower light would take it far away
    return hit.position + to_light * hit.depth * relief.depth / cosine;
}

#endif
