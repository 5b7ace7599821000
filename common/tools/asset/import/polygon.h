// Internal. Cuts a face into triangles. tinyobjloader's own cut can fall outside a concave quad.
#pragma once

#include "base/error.h"
#include "surface/mesh.h"

// The face's corners are `count` vertices from `first` on. Its count - 2 triangles are added to the
// mesh's indices, which must have room.
bool polygon_cut(Mesh *mesh, uint32_t first, uint32_t count, Error *error);
