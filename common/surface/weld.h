// Internal. Our Mesh, as the portable code reads it.
#pragma once

#include "surface/mesh.h"
#include "surface/portable/weld.h"

typedef enum { WELD_WITHOUT_TANGENT, WELD_WITH_TANGENT } WeldKey;

static inline SdMesh mesh_view(const Mesh *mesh, WeldKey key) {
    const Vertex *first = mesh->vertices;
    SdMesh view = {
        sd_attribute(first->position.raw, sizeof *first, 3),
        sd_attribute(first->normal.raw, sizeof *first, 3),
        sd_attribute(first->uv.raw, sizeof *first, 2),
        sd_attribute(key == WELD_WITH_TANGENT ? first->tangent.raw : NULL, sizeof *first, 4),
        mesh->indices,
        mesh->vertex_count,
        mesh->index_count};
    return view;
}

// For each vertex, the index of the first one that equals it. The caller frees them. NULL when out
// of memory.
static inline uint32_t *weld_first_equals(const Mesh *mesh, WeldKey key) {
    SdMesh view = mesh_view(mesh, key);
    return sd_first_equals(&view);
}
