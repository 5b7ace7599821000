#version 330 core
// The pre-pass and the shadow pass, which write depth and nothing else.
#if defined(GL_ARB_conservative_depth) && !defined(CHECKED)
#extension GL_ARB_conservative_depth : enable
layout(depth_greater) out float gl_FragDepth;
#endif

#include "traced_inputs.glsl"

void main() {
    float depth = depth_pass(height_map, cone_map, relief_settings(), surface_here(), viewer_ws,
                             gl_FrontFacing, view_projection);
    if (depth < 0.0)
        discard;
    gl_FragDepth = depth;
}
