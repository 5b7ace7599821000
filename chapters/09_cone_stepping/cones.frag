#version 330 core
#include "common/shaders/surface.glsl"
#include "chapters/02_normal_mapping/normal_map.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "cone_step.glsl"

uniform float height_scale;
uniform sampler2DArray cone_map;
uniform int max_steps;

void main() {
    // The way to the eye in tangent space. The transpose inverts only an orthonormal frame.
    mat3 tbn = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 view_ts = to_tangent_space(tbn, view_ws);
    mat2 footprint = uv_footprint(uv);

    // Follow the ray to where it meets the ground.
    vec2 ray = parallax_ray(view_ts, height_scale, tile_aspect);
    float depth = cone_step(cone_map, uv, ray, max_steps);
    vec2 hit = uv + ray * depth;

    // Light what is there. The map's normal needs the frame that it was baked in.
    mat3 map_frame = tangent_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 albedo = read_map(albedo_map, hit, footprint);
    vec3 normal_ts = decode_normal(read_map(normal_map, hit, footprint));
    vec3 normal_ws = mapped_normal(map_frame, normal_ts);
    frag_color = display(shade(albedo, normal_ws, 1.0));
}
