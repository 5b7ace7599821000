// The sun is a disc, so a shadow is sharp where it starts and softer the further it falls.
#include "chapters/15_renderer/shadow_map.glsl"

// How far it is in the world from a point to whatever the shadow map holds between it and the sun.
// 0 if nothing is between them. `world_to_light` is the sun's, with no perspective.
float blocker_distance(sampler2D shadow_map, mat4 world_to_light, vec3 point_ws) {
    // TODO
    return 0.0;
}

// The radius of the blur, in texels, for a blocker so far away. The sun's disc has a radius of
// `sun_radius` radians, which is small, and a texel is `texel_width` wide in the world. The radius is
// never under `least`.
float blur_radius(float distance, float sun_radius, float texel_width, float least) {
    // TODO
    return least;
}
