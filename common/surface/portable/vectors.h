// Internal. The little vector arithmetic that the algorithms need.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    float u, v;
} SdUv;

typedef struct {
    float x, y, z;
} SdVec3;

// The bitangent is cross(normal, along) * w.
typedef struct {
    SdVec3 along;
    float w;
} SdTangent;

static inline SdVec3 sd_vec3(float x, float y, float z) {
    SdVec3 v = {x, y, z};
    return v;
}

static inline SdVec3 sd_add(SdVec3 a, SdVec3 b) {
    return sd_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline SdVec3 sd_sub(SdVec3 a, SdVec3 b) {
    return sd_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline SdVec3 sd_scale(SdVec3 v, float factor) {
    return sd_vec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline float sd_dot(SdVec3 a, SdVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline SdVec3 sd_cross(SdVec3 a, SdVec3 b) {
    return sd_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline bool sd_equal(SdVec3 a, SdVec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool sd_is_zero(SdVec3 v) {
    return sd_equal(v, sd_vec3(0, 0, 0));
}

// `v` at length 1, however long or short it is, or zero if it has no direction.
static inline SdVec3 sd_direction(SdVec3 v) {
    float squared = sd_dot(v, v);
    if (squared > 1e-30f && squared < 1e30f)
        return sd_scale(v, 1 / sqrtf(squared));
    // In double, the square of no float overflows or vanishes.
    double length = sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
    if (!(length > 0 && length <= DBL_MAX))
        return sd_vec3(0, 0, 0);
    return sd_vec3((float)(v.x / length), (float)(v.y / length), (float)(v.z / length));
}

// What is left of `v` in the plane that a unit `normal` stands on.
static inline SdVec3 sd_flatten(SdVec3 v, SdVec3 normal) {
    return sd_sub(v, sd_scale(normal, sd_dot(normal, v)));
}

// The unit vector nearest to `v` at right angles to a unit `normal`, or any such vector if `v` is
// zero or lies along the normal.
static inline SdVec3 sd_perpendicular(SdVec3 v, SdVec3 normal) {
    SdVec3 flat = sd_direction(sd_flatten(v, normal));
    if (!sd_is_zero(flat) && fabsf(sd_dot(flat, normal)) < 1e-6f)
        return flat;
    // Of a vector near the normal, mostly rounding error is left. A second pass removes it.
    flat = sd_flatten(flat, normal);
    if (sd_dot(flat, flat) > 0.25f)
        return sd_direction(flat);
    SdVec3 axis = fabsf(normal.x) < 0.9f ? sd_vec3(1, 0, 0) : sd_vec3(0, 1, 0);
    return sd_direction(sd_flatten(axis, normal));
}
