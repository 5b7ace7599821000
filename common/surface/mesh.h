// Public. An indexed triangle mesh. Front faces wind anticlockwise.
#pragma once

#include "base/linkage.h"
#include "surface/direction.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

BEGIN_C_DECLARATIONS

typedef struct {
    vec3s position;
    vec3s normal;
    vec2s uv;
    vec4s tangent; // the bitangent is cross(normal, tangent.xyz) * tangent.w
} Vertex;

// A corner is a place in `indices`: corner c belongs to face c / 3.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    size_t vertex_count, index_count;
} Mesh;

// No such vertex or corner.
#define NO_INDEX UINT32_MAX

// `count` indices, all NO_INDEX, which the caller frees. NULL when out of memory.
static inline uint32_t *indices_allocate_empty(size_t count) {
    uint32_t *indices = (uint32_t *)malloc((count + 1) * sizeof *indices);
    if (indices)
        memset(indices, 0xFF, (count + 1) * sizeof *indices);
    return indices;
}

static inline uint32_t next_corner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

static inline uint32_t previous_corner(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

static inline void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    memset(mesh, 0, sizeof *mesh);
}

// Room for a mesh. False, with an empty mesh, when out of memory.
static inline bool mesh_allocate(Mesh *mesh, size_t vertex_count, size_t index_count) {
    mesh->vertices = (Vertex *)calloc(vertex_count + 1, sizeof *mesh->vertices);
    mesh->indices = (uint32_t *)calloc(index_count + 1, sizeof *mesh->indices);
    mesh->vertex_count = vertex_count;
    mesh->index_count = index_count;
    if (mesh->vertices && mesh->indices)
        return true;
    mesh_free(mesh);
    return false;
}

END_C_DECLARATIONS
