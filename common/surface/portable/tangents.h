// Public. Tangents that agree with MikkTSpace, the basis that Blender, Substance and glTF bake in.
#pragma once

#include "basics.h"

// Writes four floats to `tangents` for each of the indices of a triangle list: a unit tangent, and
// w = +1 or -1. The bitangent is cross(normal, tangent) * w. On failure they are undefined.
//
// `positions` (3 floats), `normals` (3) and `uvs` (2) point into your first vertex, and `stride` is
// the size of a vertex in BYTES. Normals need not be of unit length. The corners at one vertex can
// get different tangents, as on a mirror seam, so split such a vertex or draw without indices.
SD_API int sd_corner_tangents(float *tangents, const uint32_t *indices, size_t index_count,
                              const float *positions, const float *normals, const float *uvs,
                              size_t vertex_count, size_t stride);

// The same for separate arrays, each with a stride of its own. A stride of 0 means tightly packed.
SD_API int sd_corner_tangents_separate(float *tangents, const uint32_t *indices, size_t index_count,
                                       const float *positions, size_t position_stride,
                                       const float *normals, size_t normal_stride, const float *uvs,
                                       size_t uv_stride, size_t vertex_count);
