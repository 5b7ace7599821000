#ifndef DEPTH_OUTPUT_GLSL
#define DEPTH_OUTPUT_GLSL

#include "chapters/05_parallax/parallax.glsl"

vec3 hit_position(vec3 entry_ws, vec3 view_ws, vec3 normal_ws, float depth, float world_depth) {
    vec3 per_unit_down = -view_ws / max(MIN_VIEW_Z, dot(normal_ws, view_ws));
    return entry_ws + per_unit_down * world_depth * depth;
}

float window_depth(mat4 world_to_clip, vec3 point_ws) {
    vec2 zw = (world_to_clip * vec4(point_ws, 1.0)).zw;
    return (zw.x + zw.y) / (2.0 * zw.y);
}

#endif
