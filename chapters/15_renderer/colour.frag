#version 330 core
// Lesson 11's conservative depth: no hit is nearer than its polygon, so early-Z can stay on.
#if defined(GL_ARB_conservative_depth) && !defined(CHECKED)
#extension GL_ARB_conservative_depth : enable
layout(depth_greater) out float gl_FragDepth;
#endif

#include "shading.glsl"
#include "traced_inputs.glsl"

void main() {
    Relief relief = relief_settings();
    Surface surface = surface_here();
    Hit hit = colour_pass(height_map, cone_map, relief, surface, viewer_ws, gl_FrontFacing);
    if (hit.missed)
        discard; // nothing below takes a derivative
    gl_FragDepth = hit_window_depth(hit, view_projection);

    Spot spot = spot_at(hit);
    float lit = sunlight_at(hit, relief);
    frag_color = display(shade_hit(hit, spot, lit));
}
