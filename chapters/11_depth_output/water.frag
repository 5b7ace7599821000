#version 330 core
// A level sheet of water. The depth test alone cuts it off where it meets the stones. It reads
// the floor's heights only to look murkier where it is deeper, and to mirror the stones.
#include "spot.glsl"

in vec2 tile_ws;

uniform float floor_lift;
uniform float time;

vec3 rippled_normal(vec2 place) {
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 5; i++) {
        float turn = 2.4 * float(i);
        vec2 heading = vec2(cos(turn), sin(turn));
        float frequency = 19.0 + 11.0 * float(i);
        slope += 0.014 * heading * cos(frequency * dot(place, heading) + (1.5 + 0.4 * turn) * time);
    }
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

void main() {
    const vec3 murk = vec3(0.002, 0.02, 0.03), sky = vec3(0.3, 0.75, 1.4);
    const float murk_per_unit = 7.0;

    float world_depth = max(height_scale * tile_ws.x, 1e-4);
    float level = floor_lift - position_ws.y / world_depth; // as a depth in the floor's relief
    float thickness = max(depth_at(height_map, uv) - level, 0.0) * world_depth;

    Spot spot = Spot(position_ws, rippled_normal(position_ws.xz), murk, 1.0);
    vec3 to_light = normalize(light_ws - position_ws);
    spot.lit = relief_shadow(uv, level, to_light, tile_ws);

    vec3 view_ws = normalize(eye_ws - position_ws);
    vec3 mirrored = reflect(-view_ws, spot.normal_ws);
    float open = relief_shadow(uv, level, mirrored, tile_ws);
    open *= capsule_shadow(position_ws, mirrored);
    float glint = 20.0 * pow(max(dot(mirrored, to_light), 0.0), 600.0);
    float shimmer = exp(9.0 * (view_ws.y - mirrored.y)); // the sky is brighter lower down
    float facing = clamp(dot(view_ws, spot.normal_ws), 0.0, 1.0); // rounding can take it past 1
    float mirror_share = mix(0.2, 1.0, pow(1.0 - facing, 4.0));
    vec3 color = shade_spot(spot) + mirror_share * open * (sky * shimmer + glint);

    float opacity = 1.0 - 0.5 * exp(-murk_per_unit * thickness);
    frag_color = vec4(display(color).rgb, opacity);
}
