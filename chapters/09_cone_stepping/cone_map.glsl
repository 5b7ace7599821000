// Reads the map that common/surface/cone_map.h bakes, and finds the borders of its cells. A cell
// is the square between four texel centres.
#ifndef CONE_MAP_GLSL
#define CONE_MAP_GLSL

#include "chapters/09_cone_stepping/cell_exit.glsl"

struct Cone {
    float gap;   // how far the ray is above the surface
    float slope; // ahead, the ground rises by at most this much for each texel of |dx| + |dy|
};

// The cone under the ray at `depth`. Each quadrant of directions has its own layer.
Cone read_cone(sampler2DArray cone_map, vec2 uv, vec2 ray, float depth) {
    float layer = (ray.x < 0.0 ? 1.0 : 0.0) + (ray.y < 0.0 ? 2.0 : 0.0);
    vec2 texel = textureLod(cone_map, vec3(uv + ray * depth, layer), 0.0).rg;
    return Cone(1.0 - texel.r - depth, texel.g);
}

// A bound on the twist of the cell that the ray has just left. The bake stores a slope of at least
// four times that twist, as far as it can: a slope stops at 1, and a twist can be 2.
float most_twist(Cone cone) {
    bool has_stopped = cone.slope > 0.99; // short of 1, to leave the filter room for rounding
    return has_stopped ? 2.0 : 0.25 * cone.slope;
}

// A ray that is this many texels short of a border counts as past it, so that it always moves on.
const float BORDER_SLACK = 0.001;

// All that stays the same along one ray. Each pair is for the borders across u, and across v.
struct Track {
    vec2 uv, ray;
    vec2 start;        // how far through its first cell the ray starts, with the slack
    vec2 velocity;     // how many texels it covers from depth 0 to depth 1; never quite zero
    vec2 first_border; // the depth at which the ray meets the first one
    vec2 spacing;      // how much deeper it meets each one after that
    float speed, area; // the sum and the product of the velocity's two parts
};

// `size` is the map's, in texels.
Track track_on_grid(vec2 size, vec2 uv, vec2 ray) {
    vec2 place = fract((uv * size - 0.5) * (2.0 * step(0.0, ray) - 1.0));
    Track track;
    track.uv = uv;
    track.ray = ray;
    track.start = place + BORDER_SLACK;
    track.velocity = max(abs(ray) * size, 1e-6);
    track.spacing = 1.0 / track.velocity;
    track.first_border = (1.0 - place) * track.spacing;
    track.speed = track.velocity.x + track.velocity.y;
    track.area = track.velocity.x * track.velocity.y;
    return track;
}

Track track_through_cells(sampler2DArray cone_map, vec2 uv, vec2 ray) {
    return track_on_grid(vec2(textureSize(cone_map, 0).xy), uv, ray);
}

// The depth at which the ray leaves the cell that it is in at `depth`.
float track_exit(Track track, float depth) {
    vec2 borders_behind = floor(track.start + track.velocity * depth);
    vec2 exits = track.first_border + borders_behind * track.spacing;
    return clamp(min(exits.x, exits.y), 0.0, 1.0);
}

#endif
