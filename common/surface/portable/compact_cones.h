// Public. Bakes cones in one byte a texel, to be read beside the ordinary height map. Lesson 15
// uses them.
#pragma once

#include "basics.h"

// Writes an RGBA image of sd_half_side(width) by sd_half_side(height) to `cones`. Its channels are
// for rays that head toward (+u, +v), (-u, +v), (+u, -v) and (-u, -v). Each is the square root of
// the steepest slope ahead of any point in a block of 2 by 2 cells, rounded up. Cells lie between
// texel centres, so a ray reads the map half a height texel behind itself, along each axis.
//
// Upload it as linear RGBA8, with nearest filtering, no mipmaps, no compression and the height
// map's wrapping. Time and memory are proportional to the texels: it needs 11 bytes for each. It
// uses every core if you compile with OpenMP.
SD_API int sd_bake_compact_cones(uint8_t *cones, const uint16_t *heights, int width, int height,
                                 SdWrap wrap_u, SdWrap wrap_v);
