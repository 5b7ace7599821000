#include "chapters/15_renderer/hit.glsl"

Surface seen_side(Surface surface, bool is_front) {
    if (!is_front) {
        surface.shape.normal = -surface.shape.normal;
        surface.frame = mat3(surface.frame[0], surface.frame[1], -surface.frame[2]);
    }
    return surface;
}

Hit hit_after(Surface surface, CurvedRay ray, vec3 direction, float travelled, Focus focus) {
    vec3 point = curve_at(ray, travelled);
    mat3 turn = turn_between(surface.shape, point.xy - surface.uv);
    Hit hit;
    hit.missed = false;
    hit.uv = point.xy;
    hit.depth = point.z;
    hit.position = surface.position + direction * travelled;
    hit.frame = mat3(turn * surface.frame[0], turn * surface.frame[1], turn * surface.frame[2]);
    hit.axes = turn * mat3(surface.shape.du, surface.shape.dv, surface.shape.normal);
    hit.footprint = surface.footprint;
    hit.travel = straight_travel(ray);
    hit.focus = focus;
    return hit;
}

Hit trace(sampler2D height_map, sampler2D cone_map, Relief relief, Surface outside, vec3 direction,
          bool is_front) {
    Surface surface = seen_side(outside, is_front);
    CurvedRay ray = general_ray(surface, direction, relief.depth);
    float change = bend_change(ray, surface.footprint);
    Focus focus = focus_on(height_map, relief, surface);

    float travelled = RAY_MISSED;
    if (is_front || !only_grazed(height_map, outside.shape, outside.uv, direction, relief.depth))
        travelled = relief_search(height_map, cone_map, relief, surface, ray, change, focus);

    Hit hit = hit_after(surface, ray, direction, max(travelled, 0.0), focus);
    hit.missed = travelled < 0.0;
    return hit;
}

vec3 light_entry(Hit hit, Relief relief, vec3 to_light) {
    float cosine = max(dot(to_light, hit.axes[2]), 0.1); // lower light would take it far away
    float under = relief.depth * hit.depth;
    return under / cosine * to_light + hit.position;
}
