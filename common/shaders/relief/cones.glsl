// Cone stepping from the ordinary height map and one more byte a texel, which sd_bake_compact_cones
// makes. Lesson 09 works out the method: leap through air that a cone proves empty, go on to the
// border of the cell, and solve for the hit inside a cell only where there may be one.
#ifndef RELIEF_CONES_GLSL
#define RELIEF_CONES_GLSL

#include "surface.glsl"

// How a ray reads the map, which depends on the quadrant that it heads into.
struct Heading {
    vec4 channel; // 1 for that quadrant, and 0 for the other three
    vec2 shift;   // just over half a texel back, to the block of the cell that the ray has left
};

// `size` is the height map's, in texels.
Heading heading_of(vec2 ray, vec2 size) {
    vec2 forward = step(0.0, ray), backward = 1.0 - forward;
    vec4 channel = vec4(forward.x * forward.y, backward.x * forward.y, forward.x * backward.y,
                        backward.x * backward.y);
    bool is_upside_down = V_GROWS_DOWN && CONES_ARE_PACKED;
    return Heading(is_upside_down ? channel.zwxy : channel, 0.51 * (backward - forward) / size);
}

// Ahead, the ground rises by at most this much for each texel of |dx| + |dy|. The map holds square
// roots, which give gentle slopes more of its 256 values.
float compact_slope(sampler2D cone_map, vec2 uv, Heading heading) {
    float root = dot(textureLod(cone_map, uv + heading.shift, 0.0), heading.channel);
    return root * root;
}

// The part of a ray that lies in one cell, which is the square between four texel centres.
struct CellSegment {
    float entry, exit; // depths
    float gap;         // at the exit: how far the ray is above the ground
};

// How far through a segment the ray meets the ground, from 0 to 1, or 2 if it does not. In a cell
// the gap is a parabola, and its values at the two ends and the middle fix it.
float solve_segment(sampler2D height_map, vec2 uv, vec2 ray, CellSegment segment) {
    float halfway = 0.5 * (segment.entry + segment.exit);
    float first = depth_at(height_map, uv + ray * segment.entry) - segment.entry;
    float middle = depth_at(height_map, uv + ray * halfway) - halfway;

    float a = 2.0 * (first - 2.0 * middle + segment.gap);
    float b = segment.gap - first - a;
    float discriminant = b * b - 4.0 * a * first;
    float divisor = sqrt(max(discriminant, 0.0)) - b;
    bool closes = discriminant >= 0.0 && divisor > 0.0;
    return first <= 0.0 ? 0.0 : closes ? 2.0 * first / divisor : 2.0;
}

// The depth at which a straight ray hits. It moves by `ray` in UV from depth 0 to depth 1.
float compact_cone_step(sampler2D height_map, sampler2D cone_map, vec2 uv, vec2 ray,
                        int max_steps) {
    // Each pair is for the borders across u, and across v.
    vec2 size = vec2(textureSize(height_map, 0));
    vec2 velocity = max(abs(ray) * size, 1e-6), spacing = 1.0 / velocity;
    vec2 place_in_cell = fract((uv * size - 0.5) * (2.0 * step(0.0, ray) - 1.0));
    vec2 first_border = (1.0 - place_in_cell) * spacing;
    vec2 start = place_in_cell + 0.001; // so that a ray on a border counts as past it
    float speed = velocity.x + velocity.y, area = velocity.x * velocity.y;
    Heading heading = heading_of(ray, size);

    CellSegment segment = CellSegment(0.0, 0.0, 0.0);
    float leap = 0.0;
    for (int i = 0; i < max_steps; i++) {
        segment.entry = segment.exit + leap;
        vec2 exits = first_border + floor(start + velocity * segment.entry) * spacing;
        segment.exit = clamp(min(exits.x, exits.y), 0.0, 1.0);

        // Both reads come before any branch, so that the GPU waits for them together.
        vec2 place = uv + ray * segment.exit;
        segment.gap = depth_at(height_map, place) - segment.exit;
        float slope = compact_slope(cone_map, place, heading);
        leap = segment.gap / (1.0 + slope * speed);

        // The bake makes each slope at least four times its cell's twist, unless it stops at 1.
        float most_twist = slope > 0.99 ? 2.0 : 0.25 * slope;
        float sunk = segment.exit - segment.entry;
        bool may_have_hump = segment.gap <= most_twist * area * sunk * sunk;
        if (segment.gap <= 0.0)
            break; // it came out underground
        if (may_have_hump) {
            if (solve_segment(height_map, uv, ray, segment) <= 1.0)
                break; // it came out in the air, but went through the ground on the way
        }
    }
    return mix(segment.entry, segment.exit, min(solve_segment(height_map, uv, ray, segment), 1.0));
}

#endif
