// The two ways of finding heights that the lesson tries first. surface/derived_heights.h has the
// one that it ends with. Heights are in texels, one for each texel of the normal map.
#pragma once

#include "base/image.h"
#include "surface/direction.h"

typedef struct {
    int width, height;
    vec2s *slopes; // along u and along v
} SlopeMap;

// The caller frees the slopes.
bool slopes_from_normals(const Image *normals, SlopeMap *map, Error *error);

void sum_along_rows(const SlopeMap *map, float *heights);

// Moves each texel, once, to the height that its four neighbours agree on. The map tiles.
void relax_once(const SlopeMap *map, float *heights);
