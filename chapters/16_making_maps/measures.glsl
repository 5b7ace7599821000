// What the views measure. The lit picture needs none of it.
#ifndef MEASURES_GLSL
#define MEASURES_GLSL

#include "common/shaders/surface.glsl"
#include "chapters/02_normal_mapping/normal_map.glsl"
#include "making_maps.glsl"

uniform sampler2D given_normal_map; // as it came from the file
uniform float true_scale;           // at which the heights are as deep as those normals say

vec2 map_size() {
    return vec2(textureSize(given_normal_map, 0));
}

vec3 given_normal(vec2 place) {
    return normalize(decode_normal(textureLod(given_normal_map, place, 0.0).rgb));
}

float height_in_texels(vec2 place) {
    return textureLod(height_map, place, 0.0).r * true_scale * map_size().x;
}

// The heights of the left, right, lower and upper neighbours.
vec4 neighbour_heights(vec2 place) {
    vec2 along_u = vec2(1.0, 0.0) / map_size(), along_v = vec2(0.0, 1.0) / map_size();
    return vec4(height_in_texels(place - along_u), height_in_texels(place + along_u),
                height_in_texels(place - along_v), height_in_texels(place + along_v));
}

// From one texel to the next, the surface rises by the mean of their two slopes.
vec4 neighbour_rises(vec2 place) {
    vec2 along_u = vec2(1.0, 0.0) / map_size(), along_v = vec2(0.0, 1.0) / map_size();
    vec4 theirs = vec4(slope_from_normal(given_normal(place - along_u)).x,
                       slope_from_normal(given_normal(place + along_u)).x,
                       slope_from_normal(given_normal(place - along_v)).y,
                       slope_from_normal(given_normal(place + along_v)).y);
    return (slope_from_normal(given_normal(place)).xxyy + theirs) / 2.0;
}

// How far relaxing would move the height here, in texels.
float misfit(vec2 place) {
    return agreed_height(neighbour_heights(place), neighbour_rises(place)) - height_in_texels(place);
}

// The normal that the heights really have, which shows every streak and terrace in them.
vec3 normal_of_heights(vec2 place) {
    vec4 around = neighbour_heights(place);
    return normalize(vec3(around[0] - around[1], around[2] - around[3], 2.0));
}

// From the chord, since acos of a dot product loses small angles.
float degrees_lost(vec2 place) {
    vec3 kept = normal_from_two_channels(textureLod(normal_map, place, 0.0).rg);
    vec3 given = normal_from_two_channels(textureLod(given_normal_map, place, 0.0).rg);
    return degrees(2.0 * asin(min(distance(kept, given) / 2.0, 1.0)));
}

#endif
