// Public. Makes a height map from a green-up normal map: normal_map.h run backwards.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "base/progress.h"

BEGIN_C_DECLARATIONS

// The caller frees the map's texels.
typedef struct {
    HeightMap map;      // from black to white, unless it is flat
    float height_scale; // the distance from black to white, as a fraction of the map's width
} DerivedHeights;

// The heights whose slopes fit the normals best. With `tiles`, each edge carries on into the
// opposite one. An atlas's islands do not pull on each other. `progress` may be NULL.
bool heights_from_normals(const Image *normals, bool tiles, DerivedHeights *derived,
                          Progress *progress, Error *error);

// Fits heights that are measured in texels into a 16-bit map.
bool heights_from_floats(int width, int height, const float *heights, DerivedHeights *derived,
                         Error *error);

// Squeezes the heights toward white, so that they are just as deep as before when drawn with this
// larger scale. A smaller scale changes nothing.
void heights_fit_to_scale(DerivedHeights *derived, float height_scale);

END_C_DECLARATIONS
