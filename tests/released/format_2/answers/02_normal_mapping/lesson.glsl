// A normal from a tangent-space normal map, on a flat surface. After Peercy, Airey and Cabral,
// "Efficient Bump Mapping Hardware" (1997).
#ifndef NORMAL_MAP_GLSL
#define NORMAL_MAP_GLSL

// A texel's channels run from 0 to 1, and a normal's components from -1 to 1.
// Filtering shortens normals, so normalise the result once it is in the space you light in.
vec3 decode_normal(vec3 texel) {
    return texel.xyz * 2.0 - 1.0;
}

// Multiplies the surface's slopes: 0 is flat, and 1 leaves them as they were made.
vec3 scale_slopes(vec3 normal_ts, float strength) {
    return vec3(normal_ts.xy * strength, normal_ts.z);
}

// The matrix from tangent space to the space that the unit `normal` and `tangent` are in.
// Its columns are where the map's red, green and blue axes point.
mat3 flat_frame(vec3 normal, vec3 tangent) {
    return mat3(tangent, cross(normal, tangent), normal);
}

#endif
