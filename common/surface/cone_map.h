// Public. The two cone bakes of portable/, for our own types.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "base/progress.h"
#include "surface/portable/basics.h"

BEGIN_C_DECLARATIONS

typedef struct {
    uint16_t height;
    // From here and from the four texels next to it, the surface ahead rises by at most this much
    // height for each texel of distance. It is also at least four times the twist of the cells
    // behind, as far as 16 bits go.
    uint16_t slope;
} ConeTexel;

// Four layers, one after another, each for the rays that head into one quadrant. Bit 0 of a
// layer's number stands for -x, and bit 1 for -y.
typedef struct {
    int width, height;
    ConeTexel *texels;
} ConeMap;

// Works for any tiling height map. The slopes are never too small, and at most a sixteenth too
// large before they are rounded up. Needs 24 bytes a texel, 16 of them for the result, whose texels
// the caller frees. `progress` may be NULL.
bool cone_map_bake(const HeightMap *heights, ConeMap *cones, Progress *progress, Error *error);

// The map of portable/compact_cones.h, for heights that are sampled with this wrapping. The caller
// frees its pixels.
bool compact_cones_bake(const HeightMap *heights, SdWrap wrap_u, SdWrap wrap_v, Image *cones,
                        Error *error);

END_C_DECLARATIONS
