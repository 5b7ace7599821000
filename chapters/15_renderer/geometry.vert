#version 330 core
// Real triangles: every vertex moves out to the height field. With no depth, this draws the plain
// mesh.
#include "common/shaders/vertex.glsl"

uniform sampler2D height_map;
uniform float world_depth;
uniform float lift;

invariant gl_Position; // two programs must give the same depths, or the pre-pass would z-fight
out vec3 position_ws;
out vec3 mesh_normal_ws;
out vec4 mesh_tangent_ws;
out vec2 uv;

void main() {
    mesh_normal_ws = world_normal(in_normal);
    mesh_tangent_ws = world_tangent(in_tangent);
    uv = in_uv * uv_scale;
    float depth = 1.0 - textureLod(height_map, uv, 0.0).r;
    position_ws = (model * vec4(in_position, 1.0)).xyz;
    position_ws += mesh_normal_ws * (lift - depth) * world_depth;
    gl_Position = view_projection * vec4(position_ws, 1.0);
}
