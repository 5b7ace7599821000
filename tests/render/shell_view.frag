#version 330 core
// The whole material with no lighting. It writes the hit, and 1 plus the share of the light that
// the relief lets through to it.
#include "common/shaders/relief/passes.glsl"
#include "common/shaders/surface.glsl"

in vec3 du_ws, dv_ws, duu_ws, duv_ws, dvv_ws;
flat in vec3 tags;

uniform sampler2D cone_map, shell_map;
uniform float world_depth, lift;
uniform int search;
uniform mat4 world_to_mesh;
uniform vec3 to_light;
uniform bool writes_normal;

void main() {
    Relief relief = Relief(world_depth, 48, search, false);
    Shell shell = Shell(tags, lift, world_to_mesh, mat3(1.0));
    Curvature shape = Curvature(mesh_normal_ws, du_ws, dv_ws, duu_ws, duv_ws, dvv_ws);
    Surface surface = curved_surface(position_ws, uv, mesh_tangent_ws, shape);
    ShellHit found = shell_pass(height_map, cone_map, shell_map, relief, shell, surface,
                                vec4(eye_ws, 1.0), gl_FrontFacing);
    Hit hit = found.hit;
    if (hit.missed)
        discard;
    gl_FragDepth = hit_window_depth(hit, view_projection);
    float lit = shell_shadow(height_map, shell_map, relief, shell, hit, found.face, to_light, 32);
    frag_color = vec4(writes_normal ? hit_normal(hit, vec2(0.5, 0.25)) : hit.position, 1.0 + lit);
}
