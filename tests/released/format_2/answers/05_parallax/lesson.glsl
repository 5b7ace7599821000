// The view ray in texture space, and a one-sample guess at where it hits. After Kaneko and others,
// "Detailed Shape Representation with Parallax Mapping" (2001); offset limiting is Welsh's (2004).
#ifndef PARALLAX_GLSL
#define PARALLAX_GLSL

#include "common/shaders/height_field.glsl"

// Keeps a ray finite when it skims the surface: 0.01 is 89.4 degrees from the normal.
const float MIN_VIEW_Z = 0.01;

// The ray with its offset limited: never longer than the relief is deep.
// `view_ts` is the unit vector to the eye. One unit of v is 1 / tile_aspect tile widths long.
vec2 limited_ray(vec3 view_ts, float height_scale, float tile_aspect) {
    return -view_ts.xy * height_scale * vec2(1.0, tile_aspect);
}

// How far the view ray moves in UV while it sinks from depth 0 to depth 1.
vec2 parallax_ray(vec3 view_ts, float height_scale, float tile_aspect) {
    return limited_ray(view_ts, height_scale, tile_aspect) / max(view_ts.z, MIN_VIEW_Z);
}

// The depth at which the ray hits, if the ground is as deep there as where the ray entered.
float parallax(sampler2D height_map, vec2 uv) {
    return depth_at(height_map, uv);
}

#endif
