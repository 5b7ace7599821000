// A cell's borders, for answers to the exercise that use no Track.
#ifndef CELL_EXIT_GLSL
#define CELL_EXIT_GLSL

vec2 texel_velocity(sampler2DArray cone_map, vec2 ray) {
    return max(abs(ray) * vec2(textureSize(cone_map, 0).xy), 1e-6);
}

vec2 place_in_cell(sampler2DArray cone_map, vec2 uv, vec2 ray) {
    return fract((uv * vec2(textureSize(cone_map, 0).xy) - 0.5) * (2.0 * step(0.0, ray) - 1.0));
}

// track_exit, at the cost of two divisions.
float cell_exit(vec2 start, vec2 velocity, float depth) {
    const float slack = 0.001; // as BORDER_SLACK
    vec2 exits = (floor(start + velocity * depth + (1.0 + slack)) - start) / velocity;
    return min(min(exits.x, exits.y), 1.0);
}

#endif
