// Internal. A fan is the faces around one vertex that are joined by shared edges. Two faces share
// an edge when one runs along it from a to b and the other from b to a.
#pragma once

#include "mesh_view.h"

// Each corner's neighbours in its fan, one each way round the vertex, or SD_NO_INDEX at an open
// edge.
typedef struct {
    uint32_t *beside[2];
} SdFans;

// Links the corners of a welded mesh, in time proportional to its size however many faces meet at
// a vertex. Faces marked in `left_out` join nothing, and must include any that uses a vertex twice.
// Where more than two faces share an edge, they pair up in order. False when out of memory. Either
// way, the caller frees both arrays.
SD_API bool sd_link_fans(const SdMesh *welded, const bool *left_out, SdFans *fans);
