// Public. Two tests of a normal map's slopes: against one another, and against a height map.
// Lesson 10 explains both.
#pragma once

#include "asset/doctor/texel_statistics.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

#define HIGH_AGREEMENT 0.6
#define FAIR_AGREEMENT 0.35

typedef struct {
    // Near 1 if red and green describe one surface, and near -1 if they do once either is negated.
    // Exactly 0 if the map does not tell.
    double agreement;
    int side; // of the squares that told most, in texels
} CurlTest;

CurlTest doctor_test_curl(const Image *normals, NormalReading reading);

typedef struct {
    // Near 1 if the heights rise where the normals say so, and near -1 if they fall there. Exactly
    // 0 if the two have too little in common.
    double agreement;
    double height_scale; // at which they rise equally
    bool has_relief;     // in both maps, so that they could have agreed
    Fit fit;             // of the rises by the normals against those by the heights
} RiseTest;

// Axis 0 goes along u, and so tests red. Axis 1 goes along v, and tests green.
RiseTest doctor_test_rises(const Image *normals, NormalReading reading, const HeightMap *heights,
                           int axis);

// True if the normals hold the heights' relief as detail, on top of larger slopes of their own.
bool doctor_finds_detail(const Image *normals, NormalReading reading, const HeightMap *heights);

// The weaker of both tests, with a channel of `image` as the heights. It has the sign of the one
// along u, since green may point either way.
double doctor_test_channel(const Image *normals, NormalReading reading, const Image *image,
                           int channel);

END_C_DECLARATIONS
