// Making maps: the steps that turn normals into heights, and two channels back into a normal.
#ifndef MAKING_MAPS_GLSL
#define MAKING_MAPS_GLSL

const float LEAST_NORMAL_Z = 0.05; // a wall has no slope that a number can hold

// How far the surface rises for each unit of run, along u and along v.
vec2 slope_from_normal(vec3 normal_ts) {
    return -normal_ts.xy / max(normal_ts.z, LEAST_NORMAL_Z);
}

// The height that suits a texel's four neighbours best. Each vec4 is in the order left, right,
// below, above. A rise is always measured toward +u or +v: from the left neighbour to this texel,
// from this texel to the right neighbour, and so on.
float agreed_height(vec4 heights, vec4 rises) {
    float by_left = heights[0] + rises[0];
    float by_right = heights[1] - rises[1];
    float by_below = heights[2] + rises[2];
    float by_above = heights[3] - rises[3];
    return (by_left + by_right + by_below + by_above) / 4.0;
}

// The unit normal from a map that keeps only red and green, each from 0 to 1, as BC5 does.
vec3 normal_from_two_channels(vec2 texel) {
    vec2 xy = texel * 2.0 - 1.0;
    float z_squared = max(1.0 - dot(xy, xy), 0.0); // compression can push xy past length 1
    return normalize(vec3(xy, sqrt(z_squared)));
}

#endif
