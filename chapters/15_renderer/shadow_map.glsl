// Asking a shadow map whether the sun reaches a point.
#ifndef SHADOW_MAP_GLSL
#define SHADOW_MAP_GLSL

// Where a point lies in the map: its UV, and the depth that the shadow pass would write for it.
vec3 place_in_map(mat4 world_to_light, vec3 point_ws) {
    return (world_to_light * vec4(point_ws, 1.0)).xyz * 0.5 + 0.5; // the sun's w is always 1
}

// Percentage-closer filtering (PCF): the share of a small disc round the point that is lit. `radius`
// is in texels of the map.
float mapped_shadow(sampler2D shadow_map, mat4 world_to_light, vec3 point_ws, float radius) {
    const int taps = 10;
    const float golden_angle = 2.39996; // turning by it spreads any number of taps evenly
    vec3 place = place_in_map(world_to_light, point_ws);
    if (any(greaterThan(abs(place.xy - 0.5), vec2(0.5))))
        return 1.0; // nothing out there casts a shadow

    vec2 reach = radius / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < taps; i++) {
        float angle = golden_angle * float(i), outward = sqrt((float(i) + 0.5) / float(taps));
        vec2 tap = place.xy + reach * outward * vec2(cos(angle), sin(angle));
        lit += step(min(place.z, 1.0), textureLod(shadow_map, tap, 0.0).r);
    }
    return lit / float(taps);
}

#endif
