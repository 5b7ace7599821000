#version 330 core
// The back faces, drawn last. One shows only where every ray in front of it has missed.
#include "saddles.glsl"
#include "stone.glsl"

in vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;

uniform float world_depth;

void main() {
    vec3 normal = normalize(mesh_normal_ws);
    Curvature surface = Curvature(normal, du_ws, dv_ws, duu_ws, duv_ws, dvv_ws);

    // Few pixels get here, so they are drawn as dark stone, with no march.
    vec2 hit = uv;
    vec3 hit_ws = position_ws;
    mat3 tbn = orthonormal_frame(-normal, mesh_tangent_ws);
    vec3 albedo = texture(albedo_map, hit).rgb;
    vec3 normal_ws = tbn[2];
    frag_color = display(shade_stone(albedo, normal_ws, hit_ws, 0.0));

    if (only_grazed(height_map, surface, uv, normalize(position_ws - eye_ws), world_depth))
        discard;
}
