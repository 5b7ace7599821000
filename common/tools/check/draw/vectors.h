// The little vector arithmetic that the checks need.
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} SdcVector;

static SdcVector sdc_vector(double x, double y, double z) {
    SdcVector vector = {x, y, z};
    return vector;
}

// a * first + b * second
static SdcVector sdc_combine(double a, SdcVector first, double b, SdcVector second) {
    return sdc_vector(a * first.x + b * second.x, a * first.y + b * second.y,
                      a * first.z + b * second.z);
}

static SdcVector sdc_minus(SdcVector a, SdcVector b) {
    return sdc_combine(1, a, -1, b);
}

static double sdc_dot(SdcVector a, SdcVector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static SdcVector sdc_cross(SdcVector a, SdcVector b) {
    return sdc_vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static double sdc_length(SdcVector vector) {
    return sqrt(sdc_dot(vector, vector));
}

// 0 if either is zero, or is not a number.
static double sdc_cosine(SdcVector a, SdcVector b) {
    double cosine = sdc_dot(a, b) / (sdc_length(a) * sdc_length(b));
    return fabs(cosine) < 2 ? cosine : 0;
}
