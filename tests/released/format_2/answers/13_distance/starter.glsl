// Distance: a march that reads no finer, and steps no more often, than a pixel can show, and a
// highlight as wide as the normals under the pixel are spread. Toksvig, "Mipmapping Normal Maps"
// (2004); the fade is from Tatarchuk's paper on parallax occlusion mapping.
#ifndef DISTANCE_GLSL
#define DISTANCE_GLSL

#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"

// The march is skipped when the whole relief moves the picture by less than the first of these, in
// pixels, and counts in full from the second on.
const float FADED_PIXELS = 1.0, FULL_PIXELS = 3.0;

const float TALL_PIXELS = 24.0;    // a relief this tall is seen as stones, not as a texture
const float PIXELS_PER_STEP = 1.5; // finer steps than this cannot be seen
const float COARSEST_LEVEL = 16.0; // past the last level of any map, which is one texel: its mean

// The mip level at which a texel is as wide as the pixel's footprint. Not as long: a slanting view
// draws the footprint out along the polygon, but the stones stand up from it and face the eye.
float footprint_level(mat2 footprint, vec2 map_size) {
    mat2 in_texels = mat2(footprint[0] * map_size, footprint[1] * map_size);
    float longer_side = max(length(in_texels[0]), length(in_texels[1]));
    // TODO: the footprint is a parallelogram. Find its width from its area and its longer side.
    // TODO: return the level whose texels are that wide, and never less than 0.
    return 0.0;
}

// How many pixels long `ray` is on the screen. The footprint takes pixels to UV; this goes back.
float ray_pixels(vec2 ray, mat2 footprint) {
    mat2 adjugate = mat2(footprint[1].y, -footprint[0].y, -footprint[1].x, footprint[0].x);
    return length(adjugate * ray) / max(abs(determinant(footprint)), 1e-20);
}

// Chapter 07's march, reading one mip level all the way.
float march_at_level(sampler2D height_map, vec2 uv, vec2 ray, int layers, float level) {
    Crossing crossing = Crossing(0.0, 1.0, 1.0 - textureLod(height_map, uv, level).r);
    for (int layer = 1; layer <= layers && crossing.after > 0.0; layer++) {
        float depth = float(layer) / float(layers);
        float ground = 1.0 - textureLod(height_map, uv + ray * depth, level).r;
        crossing = Crossing(depth, crossing.after, ground - depth);
    }
    return interpolate(crossing, 1.0 / float(layers));
}

// The depth of the hit, in at most `layers` steps. Far away it is the map's mean depth.
float filtered_parallax(sampler2D height_map, vec2 uv, vec2 ray, int layers, mat2 footprint) {
    float pixels = ray_pixels(ray, footprint);
    float share = smoothstep(FADED_PIXELS, FULL_PIXELS, pixels);
    float mean_depth = 1.0 - textureLod(height_map, uv, COARSEST_LEVEL).r;
    if (share == 0.0)
        return mean_depth;

    // A whole level, since blending two would double the cost of every sample.
    float level = floor(footprint_level(footprint, vec2(textureSize(height_map, 0))));
    int steps = int(min(ceil(pixels / PIXELS_PER_STEP), float(layers)));
    // TODO: fade from the mean depth to the march's, as `share` goes from 0 to 1.
    return march_at_level(height_map, uv, ray, steps, level);
}

// A colour or normal map, read at one level that suits the pixel. Stones that are many pixels tall
// get the footprint's width. Low ones lie along the polygon, and get its whole length.
vec3 read_level(sampler2D map, vec2 uv, mat2 footprint, vec2 ray) {
    vec2 size = vec2(textureSize(map, 0));
    float longer_side = max(length(footprint[0] * size), length(footprint[1] * size));
    float standing = smoothstep(FULL_PIXELS, TALL_PIXELS, ray_pixels(ray, footprint));
    float level = mix(log2(max(longer_side, 1.0)), footprint_level(footprint, size), standing);
    return textureLod(map, uv, level).rgb;
}

// The Blinn-Phong exponent for a pixel whose normals have a mean of this length.
float widened_exponent(float exponent, float mean_length) {
    // TODO: Toksvig's formula. Rounding can make the length a little more than 1.
    return exponent;
}

// The same for GGX, whose alpha is the square of the roughness that artists set.
float widened_alpha(float alpha, float mean_length) {
    float spread = max(1.0 / max(mean_length, 1e-4) - 1.0, 0.0); // (1 - L) / L
    return min(sqrt(alpha * alpha + 2.0 * spread), 1.0);
}

// A highlight that reflects the same light in all, however wide it is.
float normalised_highlight(vec3 normal, vec3 halfway, float exponent) {
    const float pi = 3.14159265;
    return (exponent + 2.0) / (2.0 * pi) * pow(max(dot(normal, halfway), 1e-6), exponent);
}

#endif
