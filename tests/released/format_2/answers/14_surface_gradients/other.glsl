#ifndef SURFACE_GRADIENT_GLSL
#define SURFACE_GRADIENT_GLSL

const float MAX_SLOPE = 128.0;

vec2 slope_of(vec3 normal_ts) {
    float lean = max(abs(normal_ts.x), abs(normal_ts.y));
    float upright = max(normal_ts.z, max(lean / MAX_SLOPE, 1e-8));
    return (normal_ts / -upright).xy;
}

vec3 frame_gradient(mat3 tbn, vec2 slope) {
    return tbn[0] * slope.x + tbn[1] * slope.y;
}

vec3 along_surface(vec3 normal, vec3 gradient) {
    return gradient - normal * dot(gradient, normal);
}

vec3 resolve_normal(vec3 normal, vec3 gradient) {
    vec3 tilted = normal - gradient;
    return tilted / length(tilted);
}

mat3 derivative_frame(vec3 normal, mat2x3 position_steps, mat2 uv_steps) {
    float orientation = determinant(uv_steps) < 0.0 ? -1.0 : 1.0;
    vec3 along_u = position_steps * vec2(uv_steps[1].y, -uv_steps[0].y) * orientation;
    vec3 along_v = position_steps * vec2(-uv_steps[1].x, uv_steps[0].x) * orientation;

    vec3 tangent = along_surface(normal, along_u);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-36));
    vec3 bitangent = cross(normal, tangent);
    if (dot(cross(along_u, along_v), normal) < 0.0)
        bitangent = -bitangent;
    return mat3(tangent, bitangent, normal);
}

vec3 triplanar_weights(vec3 normal, float sharpness) {
    vec3 weights = pow(abs(normal), vec3(sharpness));
    return weights / (weights.x + weights.y + weights.z);
}

vec3 triplanar_gradient(vec3 normal, vec3 weights, vec2 slope_x, vec2 slope_y, vec2 slope_z) {
    vec3 sum = vec3(0.0);
    sum.zy += weights.x * slope_x;
    sum.xz += weights.y * slope_y;
    sum.xy += weights.z * slope_z;
    return cross(normal, cross(sum, normal));
}

#endif
