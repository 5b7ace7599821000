// Keeps a filtered normal from being zero.
#ifndef FACING_OUT_GLSL
#define FACING_OUT_GLSL

// Opposite normals have a mean of zero, which has no direction: normalising it gives NaN. With a
// little z it becomes the surface's own normal. Any normal that faces out is left as it is.
vec3 facing_out(vec3 normal_ts) {
    return vec3(normal_ts.xy, max(normal_ts.z, 1e-3));
}

#endif
