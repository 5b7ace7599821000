// Public. A map of three floats a texel, with mip levels that are plain means. Unit normals that
// disagree have a short mean, so for them its length says how rough the surface is under a texel.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "surface/direction.h"
#include "surface/portable/normal_mipmaps.h"

BEGIN_C_DECLARATIONS

// Rows run from the bottom up. The caller frees the texels.
typedef struct {
    int width, height;
    vec3s *texels;
} VectorMap;

// All zero.
bool vector_map_create(int width, int height, VectorMap *map, Error *error);

// Green-up normals, decoded and set to length 1, which removes the error that 8 bits put in it.
bool vector_map_from_normals(const Image *normals, VectorMap *map, Error *error);

// Turns a map into its next mip level, in place: half as wide and high, rounded down, and at least
// 1. Nothing is normalised. Texels are weighted by area, so every level has the same mean.
void vector_map_halve(VectorMap *map);

// Resamples a map as bilinear filtering would, reading past its edges only if it tiles. Neither
// side may shrink. Nothing is normalised.
bool vector_map_enlarge(VectorMap *map, int width, int height, bool tiles, Error *error);

END_C_DECLARATIONS
