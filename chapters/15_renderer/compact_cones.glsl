// Lesson 09's exact search, from the ordinary height map and one more byte a texel. The bake is
// common/surface/portable/compact_cones.h.
#ifndef COMPACT_CONES_GLSL
#define COMPACT_CONES_GLSL

#include "common/shaders/height_field.glsl"
#include "chapters/09_cone_stepping/cone_step.glsl"

// How a ray reads the map, which depends on the quadrant that it heads into.
struct Heading {
    vec4 channel; // 1 for that quadrant, and 0 for the other three
    vec2 shift;   // to the block that holds the cell just left: half a texel back, and a hair more
};

// `size` is the height map's, in texels.
Heading heading_of(vec2 ray, vec2 size) {
    vec2 forward = step(0.0, ray), backward = 1.0 - forward;
    vec4 channel = vec4(forward.x * forward.y, backward.x * forward.y, forward.x * backward.y,
                        backward.x * backward.y);
    return Heading(channel, 0.51 * (backward - forward) / size);
}

// The map holds square roots, which give gentle slopes more of its 256 values.
float compact_slope(sampler2D cone_map, vec2 uv, Heading heading) {
    float root = dot(textureLod(cone_map, uv + heading.shift, 0.0), heading.channel);
    return root * root;
}

// How far through a leg the ray meets the ground, from 0 to 1. Over 1 if it does not.
float solve_on_heights(sampler2D height_map, Track track, Leg leg) {
    float halfway = 0.5 * (leg.entry + leg.exit);
    float first = depth_at(height_map, track.uv + track.ray * leg.entry) - leg.entry;
    float middle = depth_at(height_map, track.uv + track.ray * halfway) - halfway;
    return first_root(first, middle, leg.gap);
}

// The depth at which the ray hits.
float compact_cone_step(sampler2D height_map, sampler2D cone_map, vec2 uv, vec2 ray,
                        int max_steps) {
    vec2 size = vec2(textureSize(height_map, 0));
    Track track = track_on_grid(size, uv, ray);
    Heading heading = heading_of(ray, size);
    Leg leg = Leg(0.0, 0.0, 0.0, 0.0, max_steps);
    for (; leg.steps_left > 0; leg.steps_left--) {
        leg.entry = leg.exit + leg.leap;
        leg.exit = track_exit(track, leg.entry);

        // Both reads come before any branch, so that the GPU waits for them together.
        vec2 place = uv + ray * leg.exit;
        Cone cone = Cone(depth_at(height_map, place) - leg.exit,
                         compact_slope(cone_map, place, heading));
        leg.gap = cone.gap;
        leg.leap = cone_leap(cone.gap, cone.slope * track.speed);
        float sunk = leg.exit - leg.entry;
        bool is_proven = cone.gap > most_twist(cone) * track.area * sunk * sunk;

        if (leg.gap <= 0.0)
            break; // it came out underground
        if (!is_proven && solve_on_heights(height_map, track, leg) <= 1.0)
            break; // it came out in the air, but went through a hump on the way
    }
    return mix(leg.entry, leg.exit, min(solve_on_heights(height_map, track, leg), 1.0));
}

#endif
