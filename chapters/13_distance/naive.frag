#version 330 core
// Chapter 07's shader with a wet highlight. It has no LOD: far pixels cost as much as near ones.
#include "common/shaders/surface.glsl"
#include "chapters/02_normal_mapping/normal_map.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "distance.glsl"
#include "evening.glsl"
#include "facing_out.glsl"

uniform float height_scale;
uniform int layers;
uniform float shininess;

void main() {
    mat3 tbn = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 view_ts = to_tangent_space(tbn, view_ws);
    mat2 footprint = uv_footprint(uv);

    vec2 ray = parallax_ray(view_ts, height_scale, tile_aspect);
    vec2 hit = uv + ray * parallax_occlusion(height_map, uv, ray, layer_count(view_ts, layers));

    vec3 albedo = read_map(albedo_map, hit, footprint);
    vec3 normal_ts = decode_normal(read_map(normal_map, hit, footprint));
    vec3 normal_ws = mapped_normal(tbn, facing_out(normal_ts));
    float exponent = shininess;

    float highlight = normalised_highlight(normal_ws, normalize(view_ws + to_sun_ws), exponent);
    vec3 radiance = through_haze(wet_light(albedo, normal_ws, highlight), position_ws);
    frag_color = display(radiance);
}
