// Public. Prepares a mesh for relief that stands on it and turns its corners. Lesson 17 uses it.
#pragma once

#include "basics.h"

// A vertex of the shell is one of the mesh's, with one more attribute. Copy all of its others.
typedef struct {
    uint32_t source;
    // Where its mitre and its face are in the map, or 0 if it needs none. The third is 1 at the top
    // of a skirt, 2 at its foot, 3 in a lining, and else 0.
    float tags[3];
} SdShellVertex;

enum { SD_SHELL_MAP_WIDTH = 1024 };

typedef struct {
    SdShellVertex *vertices; // the mesh's own come first, in order and with tags of zero
    uint32_t *indices;       // the mesh's triangles, in order, and then the skirts and linings
    size_t vertex_count, index_count;
    float *map; // upload it as RGBA32F, with nearest filtering and no mipmaps
    int map_height;
} SdShell;

// `positions` (3 floats), `normals` (3) and `uvs` (2) point into your first vertex, and `stride` is
// the size of a vertex in bytes, or 0 for three tightly packed arrays. Call it for each material's
// triangles by themselves. Call sd_free_shell afterwards, whatever it returns.
//
// An edge is hard where the normals on its two sides differ. The vertices there get a mitre, so
// that the lifted faces stay joined, and the faces learn of each other. An open border gets a
// skirt, a strip from the lifted border down to the mesh. So does a fold of over 154 degrees. A
// curved triangle with a mitre gets a lining: a copy that is not lifted, and shows if a ray wrongly
// misses.
//
// A face is a set of joined triangles in one plane, with one mapping of UVs. One that has a hard
// edge also lists those of over 26 degrees, whatever their normals. One with more than 128
// neighbours keeps straight edges. Time and memory grow with the triangles. The map holds 2^24
// texels, or about half a million triangles with hard edges: more gives SD_BAD_ARGUMENT.
//
// The map lists these, in the mesh's own space. A row gives dot(row, (x, y, z, 1)) at a point.
//   a mitre  three unit normals, then the rows of u and of v
//   a face   the rows of height above it, u and v, then (first edge, end of its edges, how many
//            of those are concave, 0)
//   an edge  the neighbour's row of height, then (neighbour, 1 if convex or else -1, 0, 0), then a
//            row that runs from 0 to 1 along the edge, or is 0.5 everywhere if it needs no ends
SD_API int sd_build_shell(SdShell *shell, const uint32_t *indices, size_t index_count,
                          const float *positions, const float *normals, const float *uvs,
                          size_t vertex_count, size_t stride);

SD_API void sd_free_shell(SdShell *shell);
