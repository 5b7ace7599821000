// A right answer to chapter 03's exercise in C that shares nothing with the library's.
#include "surface/triangle_tangent.h"

float triangle_uv_area(const Triangle *triangle) {
    const vec2s *uv = triangle->uv;
    return (uv[1].x - uv[0].x) * (uv[2].y - uv[0].y) - (uv[2].x - uv[0].x) * (uv[1].y - uv[0].y);
}

// Each corner pulls with the change of the other coordinate along the opposite edge.
static vec3s axis(const Triangle *triangle, int other, float sign) {
    vec3s sum = {{0, 0, 0}};
    float area = triangle_uv_area(triangle);
    for (int i = 0; i < 3 && area != 0; i++) {
        float change = triangle->uv[(i + 1) % 3].raw[other] - triangle->uv[(i + 2) % 3].raw[other];
        sum = glms_vec3_muladds(triangle->position[i], sign * change / area, sum);
    }
    return direction_of(sum);
}

vec3s triangle_tangent(const Triangle *triangle) {
    return axis(triangle, 1, 1);
}

vec3s triangle_bitangent(const Triangle *triangle) {
    return axis(triangle, 0, -1);
}

vec3s gram_schmidt(vec3s normal, vec3s tangent) {
    vec3s flat = direction_of(glms_vec3_cross(glms_vec3_cross(normal, tangent), normal));
    return is_zero(flat) ? any_perpendicular(normal) : flat;
}

float handedness(vec3s normal, vec3s tangent, vec3s bitangent) {
    return copysignf(1, glms_vec3_dot(normal, glms_vec3_cross(tangent, bitangent)));
}
