#version 330 core
// The vertex shader of the material in common/shaders/relief. It draws the lifted shell.
#include "common/shaders/relief/lift.glsl"
#include "common/shaders/vertex.glsl"

// From common/surface/curvature.h.
layout(location = 4) in vec3 in_du;
layout(location = 5) in vec3 in_dv;
layout(location = 6) in vec3 in_duu;
layout(location = 7) in vec3 in_duv;
layout(location = 8) in vec3 in_dvv;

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
out vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;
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

    // Derivatives of a position go through the model matrix, and are divided by any scale on UVs.
    mat3 to_world = mat3(model);
    Curvature shape = Curvature(mesh_normal_ws, to_world * in_du, to_world * in_dv,
                                to_world * in_duu, to_world * in_duv, to_world * in_dvv);
    shape = lift_curvature(shape, height);
    du_ws = shape.du / uv_scale.x;
    dv_ws = shape.dv / uv_scale.y;
    duu_ws = shape.duu / (uv_scale.x * uv_scale.x);
    duv_ws = shape.duv / (uv_scale.x * uv_scale.y);
    dvv_ws = shape.dvv / (uv_scale.y * uv_scale.y);
}
