#version 330 core
#include "common/shaders/relief/lift.glsl"
#include "common/shaders/vertex.glsl"
#include "common/stage/curvature_vertex.glsl"

// A model may have these. Without them the colour is white.
layout(location = 9) in vec4 in_color;
layout(location = 10) in vec2 in_albedo_uv;

// As in chapter 17, and only while corners are on.
layout(location = 11) in vec3 in_tags;

uniform sampler2D height_map, shell_map;
uniform float height_scale, depth_scale;
uniform float shell_tile_width; // in the mesh's own units; 0 unless this is a shell
uniform float displacement; // the relief's depth in the mesh's own units; 0 leaves it flat

out vec3 position_ws;
out vec3 flat_position_ws; // before the vertex was displaced
out vec3 mesh_normal_ws;
out vec4 mesh_tangent_ws;
out vec2 uv;
out float mesh_depth;
out vec4 vertex_color;
out vec2 albedo_uv;
flat out vec3 tags;
flat out float shell_depth; // in the world

void main() {
    float model_scale = pow(abs(determinant(mat3(model))), 1.0 / 3.0);
    bool has_heights = textureSize(height_map, 0) != ivec2(1);
    float tile_width = has_heights ? shell_tile_width * model_scale / uv_scale.x : 0.0;
    shell_depth = height_scale * depth_scale * tile_width;
    tags = in_tags;
    LiftedVertex lifted =
        lift_vertex(shell_map, in_tags, model, in_position, in_normal, in_uv, shell_depth);

    uv = lifted.uv * uv_scale;
    albedo_uv = in_albedo_uv;
    vertex_color = in_color;
    mesh_normal_ws = world_normal(in_normal);
    mesh_tangent_ws = world_tangent(in_tangent);
    mesh_depth = displacement > 0.0 ? 1.0 - textureLod(height_map, uv, 0.0).r : 0.0;
    // Depth is a share of the tile's width, so it is stretched as the tangent is.
    float sunk = mesh_depth * displacement * length(mat3(model) * in_tangent.xyz);
    flat_position_ws = lifted.position;
    position_ws = flat_position_ws - mesh_normal_ws * sunk;
    gl_Position = view_projection * vec4(position_ws, 1.0);
    pass_curvature(mesh_normal_ws, shell_depth);
}
