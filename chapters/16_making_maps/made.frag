#version 330 core
// Lesson 08's shader, with heights that were made from the normals, and normals of two channels.
#include "common/shaders/surface.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "chapters/08_self_shadowing/self_shadow.glsl"
#include "making_maps.glsl"
#include "measures.glsl"

uniform float height_scale;
uniform int layers;

void main() {
    mat3 tbn = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ts = to_tangent_space(tbn, normalize(eye_ws - position_ws));
    mat2 footprint = uv_footprint(uv);

    vec2 ray = parallax_ray(view_ts, height_scale, tile_aspect);
    float depth = relief_mapping(height_map, uv, ray, layer_count(view_ts, layers), 2);
    vec2 hit = uv + ray * depth;

    const float bias = 0.02, softness = 0.3;
    vec3 light_ts = to_tangent_space(tbn, normalize(light_ws - position_ws));
    vec2 light_ray = parallax_ray(light_ts, height_scale, tile_aspect);
    float lit = self_shadow(height_map, hit, depth, light_ray, layers, bias, softness);
    lit *= step(0.0, light_ts.z);

    vec3 albedo = read_map(albedo_map, hit, footprint);
    vec3 texel = read_map(normal_map, hit, footprint); // its blue is 0, as BC5's is
    vec3 normal_ts = normal_from_two_channels(texel.rg);
    vec3 normal_ws = mapped_normal(tangent_frame(mesh_normal_ws, mesh_tangent_ws), normal_ts);
    frag_color = display(shade(albedo, normal_ws, lit));
}
