// Internal. Joins a mesh's triangles into flat faces, and finds the hard edges between those.
#pragma once

#include "twins.h"

// Directions that are less than 2 degrees apart count as one.
static inline bool sd_is_same_way(SdVec3 a, SdVec3 b) {
    return sd_dot(sd_direction(a), sd_direction(b)) > 0.9994f;
}

// A quantity that changes evenly across space.
typedef struct {
    SdVec3 gradient;
    float offset;
} SdRow;

static inline float sd_row_at(SdRow row, SdVec3 point) {
    return sd_dot(row.gradient, point) + row.offset;
}

typedef struct {
    SdRow height, u, v;
    uint32_t first, end; // of its part of SdFaces.triangles
} SdFace;

typedef struct {
    SdFace *all;
    uint32_t count;
    uint32_t *face_of;   // for each triangle
    uint32_t *triangles; // face by face
} SdFaces;

typedef struct {
    uint32_t neighbour;
    bool is_convex;
    SdRow along; // as shell.h says
} SdEdge;

enum { SD_MOST_EDGES = 128 };

// False when out of memory. Call sd_free_faces either way.
SD_API bool sd_find_faces(SdFaces *faces, const SdMesh *mesh, const uint32_t *twins);
SD_API void sd_free_faces(SdFaces *faces);

// Lists one edge for each neighbour across a hard edge. A face that has one lists its sharp edges
// too, as on a prism with smooth normals. Returns how many, or 0 if there are too
// many.
SD_API int sd_find_edges(SdEdge edges[SD_MOST_EDGES], const SdFaces *faces, uint32_t face,
                         const SdMesh *mesh, const uint32_t *twins);
