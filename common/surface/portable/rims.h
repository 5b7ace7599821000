// Public. In a UV atlas, a ray that leaves its island reads another part of the model. If the
// relief rises to the polygon toward each island's rim, every ray meets it before it can leave.
#pragma once

#include "basics.h"

// Sets to 1 each byte of `islands`, a map of width by height, whose centre a triangle covers. Start
// from zeros, and call it for each mesh that uses the map. `stride` is in bytes, or 0 for packed
// UVs.
SD_API int sd_mark_islands(uint8_t *islands, int width, int height, const uint32_t *indices,
                           size_t index_count, const float *uvs, size_t vertex_count,
                           size_t stride);

// Raises `heights` to the top outside the islands and just inside them, and lets them sink back
// over `ramp` texels. The relief's depth in texels is a good ramp. Bake any cones afterwards.
SD_API int sd_raise_rims(uint16_t *heights, const uint8_t *islands, int width, int height,
                         float ramp);
