#version 330 core
// The truth: a face is covered with small squares, and every vertex moves to the height field.
#include "common/shaders/relief/lift.glsl"
#include "common/shaders/vertex.glsl"

uniform sampler2D height_map, shell_map;
uniform float world_depth, lift;
uniform vec3 corner_ws, across_ws, up_ws; // the face, in the plane of the mesh
uniform vec2 patches;                     // how many instances cover it, each way
uniform float face_tag;

out vec3 position_ws;
out vec3 mesh_normal_ws;
out vec4 mesh_tangent_ws;
out vec2 uv;

void main() {
    int columns = int(patches.x);
    vec2 place = (vec2(gl_InstanceID % columns, gl_InstanceID / columns) + in_uv) / patches;
    vec4 on_mesh = vec4(corner_ws + across_ws * place.x + up_ws * place.y, 1.0);
    int face = int(face_tag);
    uv = vec2(dot(shell_texel(shell_map, face + 1), on_mesh),
              dot(shell_texel(shell_map, face + 2), on_mesh));

    mesh_normal_ws = shell_texel(shell_map, face).xyz;
    mesh_tangent_ws = vec4(normalize(across_ws), 1.0);
    float depth = 1.0 - textureLod(height_map, uv, 0.0).r;
    position_ws = on_mesh.xyz + mesh_normal_ws * (lift - depth) * world_depth;
    gl_Position = view_projection * vec4(position_ws, 1.0);
}
