// Internal. Somebody else's triangle list, read where it lies.
#pragma once

#include "basics.h"
#include "vectors.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *first;
    size_t stride;
} SdAttribute;

// A corner is a place in `indices`: corner c belongs to face c / 3.
typedef struct {
    SdAttribute positions, normals, uvs;
    SdAttribute tangents; // may be missing
    const uint32_t *indices;
    size_t vertex_count, index_count;
} SdMesh;

typedef struct {
    SdVec3 position, normal;
    SdUv uv;
    SdTangent tangent; // zero if the mesh has none
} SdVertex;

// No such vertex or corner.
#define SD_NO_INDEX UINT32_MAX

// A stride of 0 means tightly packed. With one so short that values overlap, it counts as missing.
static inline SdAttribute sd_attribute(const float *first, size_t stride, size_t floats) {
    SdAttribute attribute = {(const char *)first, stride == 0 ? floats * sizeof(float) : stride};
    if (attribute.stride < floats * sizeof(float))
        attribute.first = NULL;
    return attribute;
}

static inline SdVertex sd_vertex(const SdMesh *mesh, size_t index) {
    SdVertex vertex = {{0, 0, 0}, {0, 0, 0}, {0, 0}, {{0, 0, 0}, 0}};
    memcpy(&vertex.position, mesh->positions.first + index * mesh->positions.stride,
           sizeof(SdVec3));
    memcpy(&vertex.normal, mesh->normals.first + index * mesh->normals.stride, sizeof(SdVec3));
    memcpy(&vertex.uv, mesh->uvs.first + index * mesh->uvs.stride, sizeof(SdUv));
    if (mesh->tangents.first)
        memcpy(&vertex.tangent, mesh->tangents.first + index * mesh->tangents.stride,
               sizeof(SdTangent));
    return vertex;
}

static inline uint32_t sd_next_corner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

static inline uint32_t sd_previous_corner(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

// `count` indices, all SD_NO_INDEX, which the caller frees. NULL when out of memory.
static inline uint32_t *sd_empty_indices(size_t count) {
    uint32_t *indices = (uint32_t *)malloc((count + 1) * sizeof *indices);
    if (indices)
        memset(indices, 0xFF, (count + 1) * sizeof *indices);
    return indices;
}

static inline bool sd_is_finite(SdVec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

// SD_OK, or what is wrong with the mesh. `culprit` is then the corner or vertex at fault, if any.
static inline int sd_check_mesh(const SdMesh *mesh, size_t *culprit) {
    if (!mesh->indices || !mesh->positions.first || !mesh->normals.first || !mesh->uvs.first)
        return SD_BAD_ARGUMENT;
    if (mesh->index_count % 3 != 0 || mesh->index_count >= SD_NO_INDEX ||
        mesh->vertex_count >= SD_NO_INDEX)
        return SD_BAD_ARGUMENT;
    for (size_t corner = 0; corner < mesh->index_count; corner++)
        if (mesh->indices[corner] >= mesh->vertex_count) {
            *culprit = corner;
            return SD_BAD_INDEX;
        }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        SdVertex vertex = sd_vertex(mesh, i);
        if (!sd_is_finite(vertex.position) || !sd_is_finite(vertex.normal) ||
            !isfinite(vertex.uv.u) || !isfinite(vertex.uv.v)) {
            *culprit = i;
            return SD_NOT_FINITE;
        }
    }
    return SD_OK;
}
