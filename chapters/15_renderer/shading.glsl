// How a hit is lit, whether a trace or a real triangle put it there.
#ifndef SHADING_GLSL
#define SHADING_GLSL

#include "ggx.glsl"
#include "inputs.glsl"
#include "morning.glsl"
#include "shadow_map.glsl"

uniform sampler2D roughness_map; // widened in each mip level
uniform sampler2D detail_map;
uniform vec3 tint;
uniform float strength; // of the normal map
uniform float detail;   // the same, of the detail map

uniform sampler2D shadow_map;
uniform mat4 world_to_light;
uniform float shadow_texel; // its width in the world
uniform bool has_shadow_map;
uniform bool is_map_traced;
uniform int shadow_steps; // 0 leaves the relief's own shadows to the map

struct Spot {
    vec3 albedo;
    vec3 normal_ws;
    float roughness;
};

Spot spot_at(Hit hit) {
    const float detail_repeats = 5.0;
    vec2 slope = strength * slope_of(rebuild_normal(read_hit(normal_map, hit, 1.0).rg));
    slope += detail * slope_of(rebuild_normal(read_hit(detail_map, hit, detail_repeats).rg));
    Spot spot;
    spot.albedo = tint * read_hit(albedo_map, hit, 1.0);
    spot.normal_ws = hit_normal(hit, slope);
    spot.roughness = read_hit(roughness_map, hit, 1.0).r;
    return spot;
}

// The share of the sun that the shadow map lets through to a point of a surface.
float sunlight_in_map(vec3 point_ws, vec3 normal_ws) {
    // Normal-offset bias: a tilted surface rises within the PCF disc, and would shade itself.
    vec3 asked_ws = point_ws;
    float radius = 1.5;
    asked_ws += normal_ws * radius * shadow_texel;
    return has_shadow_map ? mapped_shadow(shadow_map, world_to_light, asked_ws, radius) : 1.0;
}

// Where to look up a traced map. With a march, that is where the light came into the relief. With
// none it is the hit, except far away, where the camera sees level ground and the sun does not.
vec3 traced_map_point(Hit hit, Relief relief) {
    vec3 entry_ws = light_entry(hit, relief, to_sun_ws);
    return shadow_steps > 0 ? entry_ws : mix(entry_ws, hit.position, hit.focus.detail);
}

// The share of the sun that reaches a hit. The march tests the stones nearby, and the shadow map
// tests everything else.
float sunlight_at(Hit hit, Relief relief) {
    float lit = relief_shadow(height_map, relief, hit, to_sun_ws, shadow_steps);
    if (lit == 0.0)
        return 0.0;
    vec3 point_ws = is_map_traced ? traced_map_point(hit, relief)
                                  : shadow_map_point(hit, relief, lift, to_sun_ws, gl_FrontFacing);
    return lit * sunlight_in_map(point_ws, hit.axes[2]);
}

vec3 shade_hit(Hit hit, Spot spot, float lit) {
    vec3 to_eye = normalize(eye_ws - hit.position);
    vec3 sun = ggx_light(spot.albedo, spot.roughness, spot.normal_ws, to_sun_ws, to_eye);

    // The sky's light and its reflection, which fades with roughness. Hollows get less of both.
    vec3 mirrored = reflect(-to_eye, spot.normal_ws);
    float gloss = (1.0 - spot.roughness) * (1.0 - spot.roughness);
    float reflected = gloss * fresnel(dot(spot.normal_ws, to_eye));
    vec3 sky = spot.albedo * ambient_light(spot.normal_ws) +
               reflected * smoothstep(-0.1, 0.1, mirrored.y) * clear_sky(mirrored);
    float open = 1.0 - 0.7 * clamp(hit.depth, 0.0, 1.0);
    return through_haze(lit * brightness * SUNLIGHT * sun + open * sky, hit.position);
}

#endif
