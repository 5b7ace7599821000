// Internal. Which triangles of a mesh share an edge, whatever their normals and UVs.
#pragma once

#include "mesh_view.h"

static inline SdVertex sd_corner_vertex(const SdMesh *mesh, uint32_t corner) {
    return sd_vertex(mesh, mesh->indices[corner]);
}

// The unit normal of a corner's triangle, on the side of its vertices' normals. Zero with no area.
SD_API SdVec3 sd_triangle_normal(const SdMesh *mesh, uint32_t corner);

// A corner stands for the edge from it to the next corner. Its twin is the same edge in the
// triangle on the other side, which runs the other way, or SD_NO_INDEX at an open border. An edge
// of a triangle with no area is its own twin. The caller frees them. NULL when out of memory.
SD_API uint32_t *sd_find_twins(const SdMesh *mesh);
