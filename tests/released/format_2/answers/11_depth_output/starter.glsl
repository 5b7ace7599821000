// Depth output: turns the hit of a march into a point in the world, and that into a value for the
// depth buffer. Policarpo, Oliveira and Comba, "Real-Time Relief Mapping on Arbitrary Polygonal
// Surfaces" (2005).
#ifndef DEPTH_OUTPUT_GLSL
#define DEPTH_OUTPUT_GLSL

#include "chapters/05_parallax/parallax.glsl"

// Where the view ray is once it has sunk to `depth`, from 0 to 1, in a relief that is `world_depth`
// deep. It entered at `entry_ws`. The unit vectors point to the eye and out of the polygon.
vec3 hit_position(vec3 entry_ws, vec3 view_ws, vec3 normal_ws, float depth, float world_depth) {
    // TODO: find how far the ray travels to sink that deep. Like the march's ray, take the cosine
    // of its angle to the normal to be MIN_VIEW_Z at the least.
    return entry_ws;
}

// What the rasteriser would put in the depth buffer for a point: 0 on the near plane, 1 on the far.
float window_depth(mat4 world_to_clip, vec3 point_ws) {
    vec4 clip = world_to_clip * vec4(point_ws, 1.0);
    // TODO: do to clip.z what the GPU does between the vertex shader and the depth test.
    return 0.999;
}

#endif
