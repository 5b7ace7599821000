// Internal. Finds vertices that are exactly equal, in constant time each. Zero equals minus zero.
#pragma once

#include "mesh_view.h"

// For each vertex, the index of the first one that equals it: its own, if it is the first. The
// caller frees them. NULL when out of memory.
SD_API uint32_t *sd_first_equals(const SdMesh *mesh);
