#version 330 core
#include "common/shaders/surface.glsl"
#include "chapters/02_normal_mapping/normal_map.glsl"
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "parallax_occlusion.glsl"

uniform float height_scale;
uniform int layers;
uniform int halvings;
uniform bool clip_edges;

void main() {
    // The way to the eye in tangent space. The transpose inverts only an orthonormal frame.
    mat3 tbn = orthonormal_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 view_ts = to_tangent_space(tbn, view_ws);
    mat2 footprint = uv_footprint(uv);

    // Follow the ray to where it meets the ground.
    vec2 ray = parallax_ray(view_ts, height_scale, tile_aspect);
    int count = layer_count(view_ts, layers);
    float depth = halvings > 0 ? relief_mapping(height_map, uv, ray, count, halvings)
                               : parallax_occlusion(height_map, uv, ray, count);
    vec2 hit = uv + ray * depth;

    // Light what is there. The map's normal needs the frame that it was baked in.
    mat3 map_frame = tangent_frame(mesh_normal_ws, mesh_tangent_ws);
    vec3 albedo = read_map(albedo_map, hit, footprint);
    vec3 normal_ts = decode_normal(read_map(normal_map, hit, footprint));
    vec3 normal_ws = mapped_normal(map_frame, normal_ts);
    frag_color = display(shade(albedo, normal_ws, 1.0));

    // Discard last: after it, neighbouring pixels have no derivatives.
    if (clip_edges && hit != clamp(hit, vec2(0.0), vec2(1.0, tile_aspect)))
        discard;
}
