// Public. The measurements that the doctor's checks are made from. Each reads a bounded sample
// of an image, so a large map takes no longer than a small one.
#pragma once

#include "asset/doctor/corrections.h"
#include "base/linkage.h"
#include "base/statistics.h"

BEGIN_C_DECLARATIONS

typedef struct {
    int x, y;
} Texel;

// The place of sample number `i`. Samples spread evenly, and never fall in step with a pattern.
Texel sample_place(const Image *image, int i);

// The four bytes there.
const uint8_t *sample_texel(const Image *image, int i);

// The four bytes at (x, y) of a tiling image, for any x and y.
const uint8_t *texel_at(const Image *image, int x, int y);

// From 0 to 1, under a texel of an image that may be of another size.
double height_under(const Image *image, const HeightMap *heights, Texel place);

// True for what bakers leave between the islands of an atlas: black, white or mid-grey, none of
// which is a unit vector.
bool is_background(const uint8_t rgb[3]);

// An image's channels as numbers from -1 to 1, with the first three taken as a vector.
typedef struct {
    float mean[4], spread[4];    // spread is the standard deviation
    float red_green, green_blue; // correlations
    float length_error;          // how far the vector's length is from 1, on average
    float z_error;               // how far z is from the one that x and y call for, on average
    float z_agreement;           // the correlation of the two, whatever the sign of z
    float coloured_share;        // of all texels; the rest are grey
    float inward_share;          // with z clearly below 0
    float outward_z;             // the mean z of the others
    float outside_share;         // with (x, y) clearly outside the unit circle
} Statistics;

// The background is left out, unless the image is grey.
Statistics measure_texels(const Image *image, NormalReading reading);

END_C_DECLARATIONS
