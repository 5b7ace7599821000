// A vertex shader for a mesh that has been through sd_build_shell. It follows surface_detail.glsl.
in vec3 position, normal;
in vec4 tangent;
in vec2 uv;
in vec3 du, dv, duu, duv, dvv; // from sd_fit_curvature
in vec3 tags;                  // from sd_build_shell

uniform sampler2D shell_map;
uniform mat4 model, world_to_clip;
uniform float depth, lift;

out vec3 position_ws;
out vec4 tangent_ws;
out vec2 shell_uv;
out SdCurvature shape;
flat out vec3 shell_tags;

void main() {
    SdLiftedVertex lifted = sd_lift_vertex(shell_map, tags, model, position, normal, uv, lift * depth);
    position_ws = lifted.position;
    shell_uv = lifted.uv;
    shell_tags = tags;
    tangent_ws = sd_transform_tangent(model, tangent);

    mat3 to_world = mat3(model);
    SdCurvature plain = SdCurvature(transpose(inverse(to_world)) * normal, to_world * du, to_world * dv,
                                    to_world * duu, to_world * duv, to_world * dvv);
    shape = sd_lift_curvature(plain, lift * depth);
    gl_Position = world_to_clip * vec4(position_ws, 1.0);
}
