// Public. A model's normal map is often an atlas: separate pieces of surface, the islands, on a
// background that is no surface at all.
#pragma once

#include "base/image.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Writes a byte for each texel: 1 on an island, and 0 on the background. A texel whose normal
// points into the surface counts as background. Returns how many do.
size_t islands_find(const Image *normals, uint8_t *is_surface);

// The slopes cannot say how high one island lies beside another, so each is moved to a mean height
// of 0. Then each background texel takes the height of the nearest island's rim, so that a ray
// which strays off an island meets no cliff. It uses up `is_surface`.
bool islands_level(int width, int height, bool tiles, uint8_t *is_surface, float *heights,
                   Error *error);

END_C_DECLARATIONS
