// The fragment shader that goes with shell_vertex.glsl. It follows surface_detail.glsl.
in vec3 position_ws;
in vec4 tangent_ws;
in vec2 shell_uv;
in SdCurvature shape;
flat in vec3 shell_tags;

uniform sampler2D shell_map, heights, cones, normals;
uniform mat4 world_to_mesh, world_to_clip;
uniform vec3 eye, to_light;
uniform float depth, lift;
uniform int view;

out vec4 frag_color;

void main() {
    SdRelief relief = SdRelief(depth, 48, SD_SEARCH_EXACT, true);
    SdShell shell = SdShell(shell_tags, lift, world_to_mesh, mat3(1.0));
    SdSurface surface = sd_curved_surface(position_ws, shell_uv, tangent_ws, shape);
    SdShellHit found = sd_shell_pass(heights, cones, shell_map, relief, shell, surface, vec4(eye, 1.0), gl_FrontFacing);
    SdHit hit = found.hit;
    if (hit.missed)
        discard;
    float window_depth = sd_hit_window_depth(hit, world_to_clip);
    gl_FragDepth = window_depth;

    vec3 normal_ws = sd_hit_normal(hit, sd_slope_of(sd_rebuild_normal(sd_read_hit(normals, hit, 1.0).rg)));
    float lit = sd_shell_shadow(heights, shell_map, relief, shell, hit, found.face, to_light, 12);
    vec3 in_shadow_map = sd_shadow_map_point(hit, relief, lift, to_light, gl_FrontFacing);

    // Your own lighting goes here. The test wants numbers.
    frag_color = view == 0 ? vec4(in_shadow_map, window_depth) : vec4(normal_ws, 1.0 + lit);
}
