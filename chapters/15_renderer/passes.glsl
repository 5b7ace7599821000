// What each pass of a renderer calls. All three make the same trace, so they agree on the surface.
#ifndef PASSES_GLSL
#define PASSES_GLSL

#include "chapters/11_depth_output/depth_output.glsl"
#include "chapters/15_renderer/trace.glsl"

// The way that a viewer looks at a point. (x, y, z, 1) is a camera or a lamp at that place, and
// (x, y, z, 0) is one that is endlessly far off in that direction, such as the sun.
vec3 gaze_at(vec3 position, vec4 viewer) {
    return normalize(position * viewer.w - viewer.xyz);
}

// For gl_FragDepth. A hit past the far plane would fail the depth test, and leave a hole.
float hit_window_depth(Hit hit, mat4 world_to_clip) {
    return min(window_depth(world_to_clip, hit.position), 0.999999);
}

// The colour pass: discard if it missed, write hit_window_depth, and light what is at the hit.
Hit colour_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                vec4 viewer, bool is_front) {
    vec3 direction = gaze_at(surface.position, viewer);
    return trace(height_map, cone_map, relief, surface, direction, is_front);
}

// A depth pre-pass: the value for gl_FragDepth, or RAY_MISSED. Give it the colour pass's settings.
float depth_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                 vec4 viewer, bool is_front, mat4 world_to_clip) {
    Hit hit = colour_pass(height_map, cone_map, relief, surface, viewer, is_front);
    // Two programs may round differently. A few steps of slack let GL_LEQUAL pass the colour.
    const float slack = 5e-7;
    return hit.missed ? RAY_MISSED : hit_window_depth(hit, world_to_clip) + slack;
}

// A shadow pass: the same from the light. Its texels are coarse, so half the layers will do.
float shadow_pass(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                  vec4 light, bool is_front, mat4 world_to_light) {
    relief.layers = max(relief.layers / 2, 1);
    return depth_pass(height_map, cone_map, relief, surface, light, is_front, world_to_light);
}

#endif
