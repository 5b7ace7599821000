// The little vector arithmetic that the checks need.
#pragma once

#include <math.h>
#include <stdbool.h>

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

static SdcVector sdc_times(double factor, SdcVector vector) {
    return sdc_combine(factor, vector, 0, vector);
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

static SdcVector sdc_unit(SdcVector vector) {
    return sdc_times(1 / sdc_length(vector), vector);
}

// 0 if either is zero, or is not a number.
static double sdc_cosine(SdcVector a, SdcVector b) {
    double cosine = sdc_dot(a, b) / (sdc_length(a) * sdc_length(b));
    return fabs(cosine) < 2 ? cosine : 0;
}

#define SDC_DEGREE 0.017453292519943295

// About a unit axis, by Rodrigues's formula.
static SdcVector sdc_rotate(SdcVector vector, SdcVector axis, double degrees) {
    double cosine = cos(degrees * SDC_DEGREE), sine = sin(degrees * SDC_DEGREE);
    SdcVector turned = sdc_combine(cosine, vector, sine, sdc_cross(axis, vector));
    return sdc_combine(1, turned, (1 - cosine) * sdc_dot(axis, vector), axis);
}

// By rows.
typedef struct {
    SdcVector x, y, z;
} SdcMatrix;

static SdcVector sdc_apply(SdcMatrix matrix, SdcVector vector) {
    return sdc_vector(sdc_dot(matrix.x, vector), sdc_dot(matrix.y, vector),
                      sdc_dot(matrix.z, vector));
}

static SdcVector sdc_apply_transpose(SdcMatrix matrix, SdcVector vector) {
    return sdc_combine(1, sdc_combine(vector.x, matrix.x, vector.y, matrix.y), vector.z, matrix.z);
}

static double sdc_determinant(SdcMatrix matrix) {
    return sdc_dot(matrix.x, sdc_cross(matrix.y, matrix.z));
}

// The inverse transpose.
static SdcMatrix sdc_normal_matrix(SdcMatrix matrix) {
    double scale = 1 / sdc_determinant(matrix);
    SdcMatrix result = {sdc_times(scale, sdc_cross(matrix.y, matrix.z)),
                        sdc_times(scale, sdc_cross(matrix.z, matrix.x)),
                        sdc_times(scale, sdc_cross(matrix.x, matrix.y))};
    return result;
}

static SdcVector sdc_apply_inverse(SdcMatrix matrix, SdcVector vector) {
    return sdc_apply_transpose(sdc_normal_matrix(matrix), vector);
}

static bool sdc_has_square_rows(SdcMatrix matrix) {
    return sdc_length(sdc_vector(sdc_cosine(matrix.x, matrix.y), sdc_cosine(matrix.y, matrix.z),
                                 sdc_cosine(matrix.z, matrix.x))) < 0.02;
}
