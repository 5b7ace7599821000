// Making maps: the steps that turn normals into heights, and two channels back into a normal.
#ifndef MAKING_MAPS_GLSL
#define MAKING_MAPS_GLSL

const float LEAST_NORMAL_Z = 0.05; // a wall has no slope that a number can hold

// How far the surface rises for each unit of run, along u and along v.
vec2 slope_from_normal(vec3 normal_ts) {
    // TODO: run lesson 04 backwards. Take z to be LEAST_NORMAL_Z at the least.
    return vec2(0.0);
}

// The height that suits a texel's four neighbours best. Each vec4 is in the order left, right,
// below, above. A rise is always measured toward +u or +v: from the left neighbour to this texel,
// from this texel to the right neighbour, and so on.
float agreed_height(vec4 heights, vec4 rises) {
    // TODO: work out the height that each neighbour asks for, and combine the four.
    return heights[0];
}

// The unit normal from a map that keeps only red and green, each from 0 to 1, as BC5 does.
vec3 normal_from_two_channels(vec2 texel) {
    // TODO: decode x and y, and find the z that gives length 1. Compression can leave x and y too
    // long for any z: then z is 0, and the result must still be of length 1.
    return vec3(0.0, 0.0, 1.0);
}

#endif
