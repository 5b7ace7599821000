// Public. How a mesh bends, which a ray needs in order to follow a curved surface.
#pragma once

#include "basics.h"

// Writes five vectors, 15 floats, to `curvatures` for each vertex: du, dv, duu, duv and dvv. With u
// and v measured from the vertex's own UV, the surface near it is
//     position + du u + dv v + (duu u^2 + 2 duv u v + dvv v^2) / 2
// All five go through a model matrix as tangents do.
//
// `positions` (3 floats), `normals` (3), `uvs` (2) and `tangents` (4) point into your first vertex,
// and `stride` is the size of a vertex in bytes, or 0 for four tightly packed arrays.
//
// The formula is fitted to the vertices up to two edges away, in time proportional to the size of
// the mesh. Equal vertices count as one, but the fit does not cross a seam in the UVs, normals or
// tangents, so a flat-shaded face stays flat. Where the UVs have no area, the surface is taken to
// be flat along the vertex's tangent frame. It is also flat where the formula fits badly.
SD_API int sd_fit_curvature(float *curvatures, const uint32_t *indices, size_t index_count,
                            const float *positions, const float *normals, const float *uvs,
                            const float *tangents, size_t vertex_count, size_t stride);
