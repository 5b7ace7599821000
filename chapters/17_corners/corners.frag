#version 330 core
// Lesson 11's promise that no hit is nearer than its polygon, so that hidden pixels need not run.
#if defined(GL_ARB_conservative_depth) && !defined(CHECKED)
#extension GL_ARB_conservative_depth : enable
layout(depth_greater) out float gl_FragDepth;
#endif
#include "chapters/15_renderer/traced_inputs.glsl"
#include "sunlight.glsl"

flat in vec3 tags;

void main() {
    Relief relief = relief_settings();
    Shell shell = Shell(tags, lift, world_to_mesh, mat3(1.0));
    ShellHit found = shell_pass(height_map, cone_map, shell_map, relief, shell, surface_here(),
                                viewer_ws, true); // only front faces are drawn
    Hit hit = found.hit;
    if (hit.missed)
        discard;
    gl_FragDepth = hit_window_depth(hit, view_projection);

    Spot spot = spot_at(hit);
    float lit = sunlight_on_shell(relief, shell, found);
    frag_color = display(shade_hit(hit, spot, lit));
}
