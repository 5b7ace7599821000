// A normal from the slopes of a height map. After Blinn, "Simulation of Wrinkled Surfaces" (1978).
#ifndef BUMP_GLSL
#define BUMP_GLSL

float height_at(sampler2D height_map, vec2 uv) {
    return texture(height_map, uv).r;
}

// How fast the height rises for each unit of u and of v, from the texels on either side.
vec2 central_slope(sampler2D height_map, vec2 uv) {
    vec2 texel = 1.0 / vec2(textureSize(height_map, 0));
    vec2 du = vec2(texel.x, 0.0), dv = vec2(0.0, texel.y);
    vec2 rise = vec2(height_at(height_map, uv + du) - height_at(height_map, uv - du),
                     height_at(height_map, uv + dv) - height_at(height_map, uv - dv));
    return rise / (2.0 * texel);
}

// Sobel's filter averages three differences side by side, with weights 1, 2, 1. Its u part is the
// central slope of the rows above and below as well, and its v part that of the columns.
vec2 sobel_slope(sampler2D height_map, vec2 uv) {
    vec2 texel = 1.0 / vec2(textureSize(height_map, 0));
    vec2 du = vec2(texel.x, 0.0), dv = vec2(0.0, texel.y);
    vec2 beside = vec2(central_slope(height_map, uv - dv).x + central_slope(height_map, uv + dv).x,
                       central_slope(height_map, uv - du).y + central_slope(height_map, uv + du).y);
    return (2.0 * central_slope(height_map, uv) + beside) / 4.0;
}

// The unit normal in tangent space. The relief is `height_scale` tile widths deep, and one unit
// of v is 1 / tile_aspect tile widths long.
vec3 bump_normal(vec2 slope, float height_scale, float tile_aspect) {
    vec2 rise = slope * height_scale * vec2(1.0, tile_aspect);
    return normalize(cross(vec3(1.0, 0.0, rise.x), vec3(0.0, 1.0, rise.y)));
}

#endif
