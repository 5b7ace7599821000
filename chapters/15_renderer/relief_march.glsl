// One march for every case: along lesson 12's curve, by lesson 09's leaps, over ground that is no
// finer than lesson 13 says a pixel can show.
#ifndef RELIEF_MARCH_GLSL
#define RELIEF_MARCH_GLSL

#include "chapters/12_silhouettes/saddles.glsl"
#include "chapters/13_distance/distance.glsl"
#include "chapters/15_renderer/compact_cones.glsl"
#include "chapters/15_renderer/general_ray.glsl"

// Ways to search. The last two read the compact cone map.
const int SEARCH_LAYERS = 0; // even steps
const int SEARCH_LEAPS = 1;  // the same, but longer wherever a cone says that there is only air
const int SEARCH_EXACT = 2;  // compact_cone_step for a straight ray seen close up, and else leaps

// All the settings of a material's relief.
struct Relief {
    float depth;      // from the polygon to the lowest ground, in the surface's units
    int layers;       // steps at the most oblique angle
    int search;       // one of the three above
    bool is_filtered; // whether it calms down with distance
};

// How much of the relief a pixel can show.
struct Focus {
    float level;      // the mip level of the heights
    float detail;     // 1 for all of the relief, down to 0 for level ground at its mean depth
    float mean_depth;
};

const int MOST_CONE_STEPS = 512;

Focus focus_on(sampler2D height_map, Relief relief, Surface surface) {
    if (!relief.is_filtered)
        return Focus(0.0, 1.0, 0.0);
    // The pixel's two sides, on the surface. Its width is its area over the longer one.
    mat2x3 sides = mat2x3(surface.shape.du, surface.shape.dv) * surface.footprint;
    float longer = max(max(length(sides[0]), length(sides[1])), 1e-20);
    float width = max(length(cross(sides[0], sides[1])) / longer, 1e-20);

    Focus focus;
    focus.level = floor(footprint_level(surface.footprint, vec2(textureSize(height_map, 0))));
    focus.detail = smoothstep(FADED_PIXELS, FULL_PIXELS, relief.depth / width);
    focus.mean_depth = 1.0 - textureLod(height_map, surface.uv, COARSEST_LEVEL).r;
    return focus;
}

// The depth of the ground as this pixel sees it. Rays to the eye and to the light must agree on it.
float ground_in_focus(sampler2D height_map, vec2 uv, Focus focus) {
    float ground = 1.0 - textureLod(height_map, uv, focus.level).r;
    return mix(focus.mean_depth, ground, focus.detail);
}

// True if the bend moves the ray by less than a tenth of a texel of a large map.
bool is_straight(CurvedRay ray) {
    return length(ray.bend) < 1e-4 * ray.velocity.z * ray.velocity.z;
}

int step_count(Relief relief, Surface surface, CurvedRay ray) {
    float cosine = min(ray.velocity.z * relief.depth, 1.0);
    int layers = layer_count(vec3(0.0, 0.0, cosine), relief.layers);
    if (!relief.is_filtered)
        return layers;
    float steps = ceil(ray_pixels(straight_travel(ray), surface.footprint) / PIXELS_PER_STEP) + 1.0;
    steps *= is_straight(ray) ? 1.0 : 2.0; // a curve may go down and come up again
    return int(min(steps, float(layers)));
}

// How far the ray travels to its hit, or RAY_MISSED. It is followed for `reach` at the most.
float relief_march(sampler2D height_map, sampler2D cone_map, CurvedRay ray, float reach, int steps,
                   bool leaps, Focus focus) {
    float way = min(curve_length(ray) * 1.001, reach), least = way / float(steps);

    // The gap closes no faster than these allow. A velocity is largest at one end of the way.
    vec2 size = vec2(textureSize(height_map, 0));
    vec3 last_velocity = ray.velocity + ray.bend * way;
    float speed = dot(max(abs(ray.velocity.xy), abs(last_velocity.xy)), size);
    float sinking = max(ray.velocity.z, last_velocity.z);
    Heading heading = heading_of(ray.velocity.xy, size);

    // As in lesson 12, the crossing's `depth` holds the distance travelled.
    Crossing crossing = Crossing(0.0, 1.0, 1.0);
    float stride = 0.0, next_stride = 0.0;
    for (int i = 0; i <= steps && crossing.after > 0.0 && crossing.depth < way; i++) {
        float travelled = min(crossing.depth + next_stride, way);
        vec3 point = curve_at(ray, travelled);
        float slope = leaps ? compact_slope(cone_map, point.xy, heading) : 0.0;
        float gap = ground_in_focus(height_map, point.xy, focus) - point.z;
        stride = travelled - crossing.depth;
        crossing = Crossing(travelled, crossing.after, gap);
        next_stride = leaps ? max(gap / (sinking + slope * speed), least) : least;
    }
    return crossing.after > 0.0 ? RAY_MISSED : interpolate(crossing, stride);
}

// The same by the relief's own settings, and with lesson 12's second opinion on a miss, which may
// change the ray's bend. `change` is from bend_change.
float relief_search(sampler2D height_map, sampler2D cone_map, Relief relief, Surface surface,
                    inout CurvedRay ray, float change, Focus focus) {
    bool is_sharp = focus.level == 0.0 && focus.detail == 1.0;
    if (relief.search == SEARCH_EXACT && is_straight(ray) && is_sharp) {
        vec2 travel = straight_travel(ray);
        float depth = compact_cone_step(height_map, cone_map, surface.uv, travel, MOST_CONE_STEPS);
        return depth / ray.velocity.z;
    }

    // The cone map has no mip levels, and far away there are few steps to save.
    bool leaps = relief.search != SEARCH_LAYERS && focus.level < 2.0;
    float reach = 1.01 * max(relief.depth, 1e-6) / MIN_VIEW_Z;
    int steps = step_count(relief, surface, ray);
    float travelled = RAY_MISSED;
    for (int attempt = 0; attempt < 2 && travelled < 0.0; attempt++) {
        if (attempt > 0 && !straighten(ray, change, reach))
            break;
        travelled = relief_march(height_map, cone_map, ray, reach, steps, leaps, focus);
    }
    return travelled;
}

#endif
