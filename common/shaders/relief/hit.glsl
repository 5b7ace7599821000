// What a trace finds, and how to read a material's other maps there.
#ifndef RELIEF_HIT_GLSL
#define RELIEF_HIT_GLSL

#include "search.glsl"

struct Hit {
    bool missed; // if so, discard the pixel, and trust nothing below
    vec2 uv;
    float depth; // from 0 on the highest ground to 1 on the lowest
    vec3 position;
    mat3 frame; // for the normal map, turned to where the hit is
    mat3 axes;  // du, dv and the unit normal of the smooth surface there

    // What maps and shadows need, to be read at the LOD of the heights.
    mat2 footprint;
    vec2 travel;
    Focus focus;
};

// The tangent frame of the smooth surface at `offset` in UV from the point.
mat3 curved_frame(Curvature shape, vec2 offset) {
    vec3 du = shape.du + shape.duu * offset.x + shape.duv * offset.y;
    vec3 dv = shape.dv + shape.duv * offset.x + shape.dvv * offset.y;
    float handedness = dot(cross(shape.du, shape.dv), shape.normal) < 0.0 ? -1.0 : 1.0;
    vec3 tangent = normalize(du);
    vec3 normal = normalize(cross(du, dv)) * handedness;
    return mat3(tangent, cross(normal, tangent) * handedness, normal);
}

// How the smooth surface turns between the entry and a point `offset` away in UV.
mat3 turn_between(Curvature shape, vec2 offset) {
    return curved_frame(shape, offset) * transpose(curved_frame(shape, vec2(0.0)));
}

// The mip level at which to read a map of this size at a hit. Stones that are many pixels tall face
// the eye, and get the footprint's width. Low ones lie along the polygon, and get its whole length.
float hit_level(Hit hit, vec2 size) {
    const float tall_pixels = 24.0;
    float longer_side = max(length(hit.footprint[0] * size), length(hit.footprint[1] * size));
    float standing = smoothstep(FULL_PIXELS, tall_pixels, ray_pixels(hit.travel, hit.footprint));
    return mix(log2(max(longer_side, 1.0)), footprint_level(hit.footprint, size), standing);
}

// Any map, at the mip level that suits the pixel. It is repeated so many times in each tile.
vec3 read_hit(sampler2D map, Hit hit, float repeats) {
    float level = hit_level(hit, vec2(textureSize(map, 0)) * repeats);
    return textureLod(map, hit.uv * repeats, level).rgb;
}

// Decodes a normal map of two channels, such as BC5.
vec3 rebuild_normal(vec2 texel) {
    vec2 lean = texel * 2.0 - 1.0;
    return vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}

// How fast the height rises along a normal map's red and green. Unlike normals, slopes can be added.
vec2 slope_of(vec3 normal_ts) {
    const float steepest = 128.0; // so that a normal that lies flat divides by no zero
    float lean = max(abs(normal_ts.x), abs(normal_ts.y));
    return -normal_ts.xy / max(normal_ts.z, max(lean / steepest, 1e-8));
}

// The unit normal to light with. `slope` is the sum of slope_of each layer, times its strength.
vec3 hit_normal(Hit hit, vec2 slope) {
    float green_along_v = V_GROWS_DOWN == GREEN_POINTS_DOWN ? 1.0 : -1.0;
    return normalize(hit.frame * vec3(-slope.x, -slope.y * green_along_v, 1.0));
}

// GGX's alpha, the square of the roughness, for a pixel whose normals have a mean of this length.
// Toksvig, "Mipmapping Normal Maps" (2004).
float widened_alpha(float alpha, float mean_length) {
    float spread = max(1.0 / max(mean_length, 1e-4) - 1.0, 0.0);
    return min(sqrt(alpha * alpha + 2.0 * spread), 1.0);
}

#endif
