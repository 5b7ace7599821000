#include "chapters/09_cone_stepping/cone_map.glsl"

// A segment: the part of the ray that lies in one cell.
struct Leg {
    float entry, exit; // depths
    float gap, leap;   // at the exit: the height above the surface, and how far it is safe to sink
    int steps_left;
};

const float NO_ROOT = 2.0; // any number over 1 would do

// How far the ray can safely sink from `gap` above the ground, if the ground ahead rises by at
// most `rise` while the ray sinks by 1.
float cone_leap(float gap, float rise) {
    // TODO: the gap closes from both sides. How far can the ray sink before it might be gone?
    return gap;
}

// Where the parabola through three gaps, at 0, 1/2 and 1, first closes. Over 1 if it does not.
float first_root(float first, float middle, float last) {
    if (first <= 0.0)
        return 0.0;
    // TODO: fit a s^2 + b s + first, and return its first root that is not negative.
    // Mind that a is often 0.
    return NO_ROOT;
}

// Leaps, and goes on to the border of the cell that the leap ends in. True if the gap at that
// border proves that the ray stayed in the air all the way there.
bool take_leg(sampler2DArray cone_map, Track track, inout Leg leg) {
    leg.entry = leg.exit + leg.leap;
    leg.exit = track_exit(track, leg.entry);
    Cone cone = read_cone(cone_map, track.uv, track.ray, leg.exit);
    leg.gap = cone.gap;
    leg.leap = cone_leap(cone.gap, cone.slope * track.speed);

    float sunk = leg.exit - leg.entry;
    float bend = most_twist(cone) * track.area * sunk * sunk;
    return cone.gap > bend;
}

// How far through a segment the ray meets the ground, from 0 to 1. Over 1 if it does not.
float solve_leg(sampler2DArray cone_map, Track track, Leg leg) {
    float halfway = 0.5 * (leg.entry + leg.exit);
    float first = read_cone(cone_map, track.uv, track.ray, leg.entry).gap;
    float middle = read_cone(cone_map, track.uv, track.ray, halfway).gap;
    return first_root(first, middle, leg.gap);
}

// The depth at which the ray hits.
float cone_step(sampler2DArray cone_map, vec2 uv, vec2 ray, int max_steps) {
    Track track = track_through_cells(cone_map, uv, ray);
    Leg leg = Leg(0.0, 0.0, 0.0, 0.0, max_steps);
    for (; leg.steps_left > 0; leg.steps_left--) {
        bool is_proven = take_leg(cone_map, track, leg);
        if (leg.gap <= 0.0)
            break; // it came out underground
        if (!is_proven && solve_leg(cone_map, track, leg) <= 1.0)
            break; // it came out in the air, but went through a hump on the way
    }
    // Solving after the loop lets neighbouring pixels, which leave it at different times, do so
    // together.
    float share = min(solve_leg(cone_map, track, leg), 1.0);
    return mix(leg.entry, leg.exit, share);
}
