// Public. A surface's three maps, in memory.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "base/progress.h"
#include "surface/portable/basics.h"

BEGIN_C_DECLARATIONS

// The depth, in tile widths, that the course's normal maps are made for, and derived ones too.
#define MAPS_HEIGHT_SCALE 0.08f
#define MAPS_MAX_HEIGHT_SCALE 0.3f

// Starts zeroed, and owns its pixels: release them with maps_free. A map with none is missing.
typedef struct {
    Image albedo, normals;
    HeightMap heights;
    SdWrap wrap_u, wrap_v; // of the heights
} Maps;

// Fills in what is missing: a plain colour, a flat top, and normals derived from the heights.
// `progress` may be NULL.
bool maps_complete(Maps *maps, Progress *progress, Error *error);

void maps_free(Maps *maps);

// The width over the height of the map that shapes the surface most.
float maps_aspect(const Maps *maps);

END_C_DECLARATIONS
