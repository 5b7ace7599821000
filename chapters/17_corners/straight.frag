#version 330 core
// Lesson 11's promise that no hit is nearer than its polygon, so that hidden pixels need not run.
#if defined(GL_ARB_conservative_depth) && !defined(CHECKED)
#extension GL_ARB_conservative_depth : enable
layout(depth_greater) out float gl_FragDepth;
#endif
#include "chapters/15_renderer/shading.glsl"
#include "chapters/15_renderer/traced_inputs.glsl"

// Each face is traced as if it went on for ever, so no ray misses, and the edges stay straight.
void main() {
    Relief relief = relief_settings();
    Hit hit = colour_pass(height_map, cone_map, relief, surface_here(), viewer_ws, true);
    gl_FragDepth = hit_window_depth(hit, view_projection);

    Spot spot = spot_at(hit);
    float lit = sunlight_at(hit, relief);
    frag_color = display(shade_hit(hit, spot, lit));
}
