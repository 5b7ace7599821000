#include "chapters/15_renderer/shadow_map.glsl"

float blocker_distance(sampler2D shadow_map, mat4 world_to_light, vec3 point_ws) {
    vec3 place = place_in_map(world_to_light, point_ws);
    float behind = max(place.z - textureLod(shadow_map, place.xy, 0.0).r, 0.0);
    float depth_per_unit = 0.5 * length(transpose(world_to_light)[2].xyz);
    return behind / depth_per_unit;
}

float blur_radius(float distance, float sun_radius, float texel_width, float least) {
    return max(distance * sun_radius / texel_width, least);
}
