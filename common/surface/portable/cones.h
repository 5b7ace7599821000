// Public. Bakes the map that lesson 09's cone_step reads. Cones for height fields are Dummer's idea
// (2006); these are one for each quadrant of directions, with distance measured as |dx| + |dy|
// texels. That measure keeps them safe between texels and makes them quick to bake.
#pragma once

#include "basics.h"

// For a tiling height map. Writes width * height * 8 numbers to `cones`: four layers of a height
// and a slope. Upload them as a 2D array texture of RG16 (unsigned, normalised) that repeats, with
// linear filtering and no mipmaps. Needs 8 more bytes a texel, and uses every core if you compile
// with OpenMP.
SD_API int sd_bake_cones(uint16_t *cones, const uint16_t *heights, int width, int height);

// The same, calling `report` with the share that is done, on the caller's thread. It may be NULL.
SD_API int sd_bake_cones_reporting(uint16_t *cones, const uint16_t *heights, int width, int height,
                                   void (*report)(const char *job, float done));
