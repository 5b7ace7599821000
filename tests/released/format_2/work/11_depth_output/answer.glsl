// Depth output: turns the hit of a march into a point in the world, and that into a value for the
// depth buffer. Policarpo, Oliveira and Comba, "Real-Time Relief Mapping on Arbitrary Polygonal
// Surfaces" (2005).
#ifndef DEPTH_OUTPUT_GLSL
#define DEPTH_OUTPUT_GLSL

#include "chapters/05_parallax/parallax.glsl"

// Where the view ray is once it has sunk to `depth`, from 0 to 1, in a relief that is `world_depth`
// deep. It entered at `entry_ws`. The unit vectors point to the eye and out of the polygon.
vec3 hit_position(vec3 entry_ws, vec3 view_ws, vec3 normal_ws, float depth, float world_depth) {
    float cosine = max(dot(view_ws, normal_ws), MIN_VIEW_Z); // the same limit as the march's ray
    float travelled = depth * world_depth / cosine;
    return entry_ws - view_ws * travelled;
}

// What the rasteriser would put in the depth buffer for a point: 0 on the near plane, 1 on the far.
float window_depth(mat4 world_to_clip, vec3 point_ws) {
    vec4 clip = world_to_clip * vec4(point_ws, 1.0);
    float device_z = clip.z / clip.w;
    return device_z * 0.5 + 0.5;
}

#endif
