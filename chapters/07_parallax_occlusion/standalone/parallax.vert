#version 330 core
// Runs once for each vertex. Names that end in _ws are in world space.

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_tangent;

layout(std140) uniform Camera {
    mat4 view_projection; // from the world to the window
};

uniform mat4 model; // from the shape's own space to the world
uniform mat3 normal_matrix;

out vec3 position_ws;
out vec3 mesh_normal_ws;
out vec4 mesh_tangent_ws;
out vec2 uv;

void main() {
    position_ws = (model * vec4(in_position, 1.0)).xyz;
    mesh_normal_ws = normalize(normal_matrix * in_normal);
    vec3 tangent_ws = normalize(mat3(model) * in_tangent.xyz);
    float mirror = sign(determinant(mat3(model))); // -1 if the model matrix is a mirror
    mesh_tangent_ws = vec4(tangent_ws, in_tangent.w * mirror);
    uv = in_uv;
    gl_Position = view_projection * vec4(position_ws, 1.0);
}
