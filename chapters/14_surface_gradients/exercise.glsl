// Surface gradients: normals do not add, but slopes do. Each layer becomes a vector in the surface
// that points uphill, and their sum tilts the normal once. Mikkelsen, "Surface Gradient-Based Bump
// Mapping Framework" (2020).
#ifndef SURFACE_GRADIENT_GLSL
#define SURFACE_GRADIENT_GLSL

// The steepest slope that a texel may stand for, so that a normal lying flat divides by no zero.
const float MAX_SLOPE = 128.0;

// How fast the height rises along the tangent and the bitangent. The normal may have any length.
vec2 slope_of(vec3 normal_ts) {
    float lean = max(abs(normal_ts.x), abs(normal_ts.y));
    float upright = max(normal_ts.z, max(lean / MAX_SLOPE, 1e-8));
    // TODO: chapter 04 made a normal from a slope. Go back, with `upright` in place of z.
    return vec2(0.0);
}

// A slope in a tangent frame, as a gradient in the space that the frame is in.
vec3 frame_gradient(mat3 tbn, vec2 slope) {
    return tbn[0] * slope.x + tbn[1] * slope.y;
}

// A gradient in space, less its part along the normal, so that it lies in the surface.
vec3 along_surface(vec3 normal, vec3 gradient) {
    return gradient - normal * dot(gradient, normal);
}

// The unit normal of the bumpy surface, from the unit normal of the smooth one.
vec3 resolve_normal(vec3 normal, vec3 gradient) {
    // TODO: lean away from uphill.
    return normal;
}

// A tangent frame for a mesh that has none. The columns of `position_steps` and `uv_steps` say how
// far each moves to the next pixel in x and in y.
mat3 derivative_frame(vec3 normal, mat2x3 position_steps, mat2 uv_steps) {
    // Chapter 03's two equations, with a pixel's two steps as the edges of the triangle.
    float orientation = determinant(uv_steps) < 0.0 ? -1.0 : 1.0;
    vec3 along_u = position_steps * vec2(uv_steps[1].y, -uv_steps[0].y) * orientation;
    vec3 along_v = position_steps * vec2(-uv_steps[1].x, uv_steps[0].x) * orientation;

    vec3 tangent = along_surface(normal, along_u);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-36)); // zero where the UVs stand still
    vec3 bitangent = cross(normal, tangent);
    // TODO: return the bitangent too. Mind mirrored UVs, where this one points against `along_v`.
    return mat3(tangent, vec3(0.0), normal);
}

// How much each of the projections along x, y and z counts. They add up to 1.
vec3 triplanar_weights(vec3 normal, float sharpness) {
    vec3 weights = pow(abs(normal), vec3(sharpness));
    return weights / (weights.x + weights.y + weights.z);
}

// The slopes are those of maps read at position.zy, position.xz and position.xy. Each goes back to
// the axes that it was read along, so it does not matter which side of the object this is.
vec3 triplanar_gradient(vec3 normal, vec3 weights, vec2 slope_x, vec2 slope_y, vec2 slope_z) {
    // TODO: make each slope a vector in space, weigh them, and keep what lies along the surface.
    return vec3(0.0);
}

#endif
