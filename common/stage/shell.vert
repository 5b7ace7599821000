#version 330 core
// The vertex shader of the material in common/shaders/relief. It draws the lifted shell.
#include "common/shaders/relief/lift.glsl"
#include "common/shaders/vertex.glsl"
#include "common/stage/curvature_vertex.glsl"

// From sd_build_shell. A smooth mesh can do without: an attribute with no buffer is zero.
layout(location = 11) in vec3 in_tags;

uniform sampler2D shell_map;
uniform float world_depth;
uniform float lift;

invariant gl_Position; // two programs must give the same depths, or a pre-pass would z-fight
out vec3 position_ws;
out vec3 mesh_normal_ws;
out vec4 mesh_tangent_ws;
out vec2 uv;
flat out vec3 tags;

void main() {
    float height = lift * world_depth;
    LiftedVertex lifted =
        lift_vertex(shell_map, in_tags, model, in_position, in_normal, in_uv, height);
    position_ws = lifted.position;
    uv = lifted.uv * uv_scale;
    tags = in_tags;
    mesh_normal_ws = world_normal(in_normal);
    mesh_tangent_ws = world_tangent(in_tangent);
    gl_Position = view_projection * vec4(position_ws, 1.0);
    pass_curvature(mesh_normal_ws, height);
}
