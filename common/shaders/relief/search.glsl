// Finds how far a ray travels until it meets the ground: along lesson 12's curve, by lesson 09's
// leaps, over ground at lesson 13's level of detail (LOD).
#ifndef RELIEF_SEARCH_GLSL
#define RELIEF_SEARCH_GLSL

#include "cones.glsl"
#include "ray.glsl"

// Ways to search. The last two read the cone map, and the last is the one to use if you have it.
const int SEARCH_LAYERS = 0; // even steps
const int SEARCH_LEAPS = 1;  // steps of a texel, and longer where a cone says that there is only air
const int SEARCH_EXACT = 2;  // compact_cone_step for a straight ray seen close up, and else leaps

// The settings of a material's relief.
struct Relief {
    float depth;      // from the highest ground to the lowest, in the surface's units
    int layers;       // even steps at the most oblique angle
    int search;       // one of the three above
    bool is_filtered; // whether its LOD falls with distance
};

// The LOD: how much of the relief a pixel can show.
struct Focus {
    float level;      // the mip level of the heights
    float detail;     // 1 for all of the relief, down to 0 for level ground at its mean depth
    float mean_depth;
};

// Relief that is fewer pixels tall than the first of these is level, and from the second on it
// counts in full.
const float FADED_PIXELS = 1.0;
const float FULL_PIXELS = 3.0;

const float PIXELS_PER_STEP = 1.5; // finer steps than this cannot be seen
const float COARSEST_LEVEL = 16.0; // past the last level of any map, which is one texel: its mean
const int MOST_CONE_STEPS = 512;

// The mip level at which a texel is as wide as the pixel's footprint. We go by its width, and not its
// length: a slanting view stretches it along the polygon, but the stones stand up and face the eye.
float footprint_level(mat2 footprint, vec2 map_size) {
    mat2 in_texels = mat2(footprint[0] * map_size, footprint[1] * map_size);
    float longer_side = max(length(in_texels[0]), length(in_texels[1]));
    float width = abs(determinant(in_texels)) / max(longer_side, 1e-10);
    return log2(max(width, 1.0));
}

// How many pixels long `ray` is on the screen. The footprint takes pixels to UV, and this goes back.
float ray_pixels(vec2 ray, mat2 footprint) {
    mat2 adjugate = mat2(footprint[1].y, -footprint[0].y, -footprint[1].x, footprint[0].x);
    return length(adjugate * ray) / max(abs(determinant(footprint)), 1e-20);
}

// How wide a pixel is on a surface with these du and dv: its area, over the longer of its sides.
float pixel_width(vec3 du, vec3 dv, mat2 footprint) {
    mat2x3 sides = mat2x3(du, dv) * footprint;
    float longer = max(max(length(sides[0]), length(sides[1])), 1e-20);
    return max(length(cross(sides[0], sides[1])) / longer, 1e-20);
}

// Chooses the LOD for a pixel.
Focus focus_on(sampler2D height_map, Relief relief, Surface surface) {
    Focus focus = Focus(0.0, 1.0, 0.0);
    if (relief.is_filtered) {
        float width = pixel_width(surface.shape.du, surface.shape.dv, surface.footprint);
        focus.level = floor(footprint_level(surface.footprint, vec2(textureSize(height_map, 0))));
        focus.detail = smoothstep(FADED_PIXELS, FULL_PIXELS, relief.depth / width);
        focus.mean_depth = 1.0 - textureLod(height_map, surface.uv, COARSEST_LEVEL).r;
    }
    return focus;
}

// The depth of the ground at a pixel's LOD. Rays to the eye and to the light must agree on it.
float ground_depth(sampler2D height_map, vec2 uv, Focus focus) {
    float ground = 1.0 - textureLod(height_map, uv, focus.level).r;
    return mix(focus.mean_depth, ground, focus.detail);
}

// The cone map has no mip levels, and far away there are few steps to save.
bool uses_cones(Relief relief, Focus focus) {
    return relief.search != SEARCH_LAYERS && focus.level < 2.0;
}

// How many texels of the LOD's mip level a move in UV crosses, as |dx| + |dy|.
float texels_crossed(sampler2D height_map, vec2 move, Focus focus) {
    return dot(abs(move), vec2(textureSize(height_map, 0))) / exp2(focus.level);
}

// All of the layers when the view skims the surface, and a quarter of them head-on.
int layers_along(Relief relief, CurvedRay ray) {
    float cosine = min(abs(ray.velocity.z) * relief.depth, 1.0);
    return max(int(float(relief.layers) * mix(1.0, 0.25, cosine) + 0.5), 1);
}

// The most steps that a ray may take. With cones it takes few of them, so they can be as fine as
// the texels. With filtering they are no finer than the screen can show.
int step_count(sampler2D height_map, Relief relief, Surface surface, CurvedRay ray, Focus focus) {
    float twice_if_curved = is_straight(ray) ? 1.0 : 2.0; // it may go down and come up again
    float steps = float(layers_along(relief, ray));
    if (uses_cones(relief, focus))
        steps = twice_if_curved * ceil(texels_crossed(height_map, straight_travel(ray), focus));
    if (relief.is_filtered) {
        float pixels = ray_pixels(straight_travel(ray), surface.footprint);
        steps = min(steps, twice_if_curved * (ceil(pixels / PIXELS_PER_STEP) + 1.0));
    }
    return int(clamp(steps, 1.0, float(MOST_CONE_STEPS)));
}

// How far the ray travels to its hit, or RAY_MISSED if it meets no ground within `way`.
float relief_march(sampler2D height_map, sampler2D cone_map, CurvedRay ray, float way, int steps,
                   bool leaps, Focus focus) {
    // The gap closes no faster than these allow. A velocity is largest at one end of the way.
    vec2 size = vec2(textureSize(height_map, 0));
    vec3 last_velocity = ray.velocity + ray.bend * way;
    float speed = dot(max(abs(ray.velocity.xy), abs(last_velocity.xy)), size);
    float sinking = max(max(ray.velocity.z, last_velocity.z), 1e-6);
    Heading heading = heading_of(ray.velocity.xy, size);

    // A gap is how far the ray is above the ground: negative once under it.
    float travelled = 0.0, gap = 1.0;
    float last_travelled = 0.0, last_gap = 1.0;
    float even_step = way / float(steps), stride = 0.0;
    for (int i = 0; i <= steps && gap > 0.0 && travelled < way; i++) {
        last_travelled = travelled;
        last_gap = gap;
        travelled = min(travelled + stride, way);
        vec3 point = curve_at(ray, travelled);
        float slope = leaps ? compact_slope(cone_map, point.xy, heading) : 0.0;
        gap = ground_depth(height_map, point.xy, focus) - point.z;
        stride = leaps ? max(gap / (sinking + slope * speed), even_step) : even_step;
    }
    // Lesson 07's interpolation, between the last two samples.
    return gap > 0.0 ? RAY_MISSED : mix(last_travelled, travelled, last_gap / (last_gap - gap));
}

// How far the ray travels to its hit, or RAY_MISSED. After a miss it tries once more with the bend
// that `change`, from bend_change, calls for. The ray keeps that bend.
float relief_search(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                    inout CurvedRay ray, float change, Focus focus) {
    float travelled = RAY_MISSED;
    bool is_full_detail = focus.level == 0.0 && focus.detail == 1.0;
    if (relief.search == SEARCH_EXACT && is_straight(ray) && is_full_detail) {
        vec2 travel = straight_travel(ray);
        float depth = compact_cone_step(height_map, cone_map, surface.uv, travel, MOST_CONE_STEPS);
        travelled = depth / ray.velocity.z;
    } else {
        float reach = 1.01 * max(relief.depth, 1e-6) / MIN_COSINE;
        int steps = step_count(height_map, relief, surface, ray, focus);
        bool may_hit = true;
        for (int attempt = 0; attempt < 2 && may_hit && travelled < 0.0; attempt++) {
            // A little further, so that rounding cannot let a ray stop short of ground at depth 1.
            float way = min(curve_length(ray) * 1.001, reach);
            travelled = relief_march(height_map, cone_map, ray, way, steps,
                                     uses_cones(relief, focus), focus);
            if (travelled < 0.0 && attempt == 0)
                may_hit = straighten(ray, change, reach);
        }
    }
    return travelled;
}

// For a back face of a curved solid: true if the ray only skimmed the outline on its way here, so
// that it misses this face too. If not, it went through the solid, and this face must cover the
// hole. `shape.normal` points out of the solid, and so away from the eye.
bool only_grazed(sampler2D height_map, Curvature shape, vec2 uv, vec3 direction,
                 float world_depth) {
    const int steps = 24;
    CurvedRay backward = curved_ray(shape, uv, -direction, world_depth);
    bool is_in_air = comes_out_again(backward);

    // Start a little above the surface, so that a ray which barely hits backward is still a miss.
    backward.start.z = -0.15;
    float stride = curve_length(backward) / float(steps);
    for (int i = 1; i <= steps && is_in_air; i++) {
        vec3 point = curve_at(backward, stride * float(i));
        is_in_air = depth_at(height_map, point.xy) > point.z;
    }
    return is_in_air;
}

#endif
