#version 330 core
#include "chapters/11_depth_output/depth_output.glsl"
#include "curved_ray.glsl"
#include "saddles.glsl"
#include "stone.glsl"

in vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;

uniform int layers;
uniform float world_depth;
uniform vec3 bend_share; // 1 for each of u, v and depth that bends, and 0 for each that does not
uniform vec2 v_range;    // where the mesh ends

void main() {
    vec3 normal = normalize(mesh_normal_ws);
    vec3 du = du_ws - normal * dot(du_ws, normal);
    vec3 dv = dv_ws - normal * dot(dv_ws, normal);
    Curvature surface = Curvature(normal, du, dv, duu_ws, duv_ws, dvv_ws);
    vec3 direction = normalize(position_ws - eye_ws);
    mat2 footprint = uv_footprint(uv);

    CurvedRay ray = curved_ray(surface, uv, direction, world_depth);
    ray.bend *= bend_share;
    int steps = layer_count(vec3(0.0, 0.0, dot(direction, normal)), layers);
    float reach = max(world_depth, 1e-3) / MIN_VIEW_Z; // as far as any of our rays goes
    float change = bend_change(ray, footprint);
    float travelled = curved_march(height_map, ray, reach, steps);
    if (travelled < 0.0 && straighten(ray, change, reach)) // check a miss with a better bend
        travelled = curved_march(height_map, ray, reach, steps);

    vec2 hit = curve_at(ray, travelled).xy;
    vec3 hit_ws = position_ws + direction * travelled;
    gl_FragDepth = window_depth(view_projection, hit_ws);

    mat3 tbn = curved_frame(surface, hit - uv);
    vec3 albedo = read_map(albedo_map, hit, footprint);
    vec3 normal_ws = mapped_normal(tbn, decode_normal(read_map(normal_map, hit, footprint)));
    float lit = flat_shadow(tbn, hit, hit_ws);
    frag_color = display(shade_stone(albedo, normal_ws, hit_ws, lit));

    // Discard last: after it, neighbouring pixels have no derivatives.
    if (travelled == RAY_MISSED || hit.y < v_range.x || hit.y > v_range.y)
        discard;
}
