// Turns maps into the bytes of DDS files. Check the bytes' is_out_of_memory afterwards.
#pragma once

#include "output.h"
#include "surface/vector_map.h"

// BC5 normals, and BC4 roughness that grows wherever a level's normals have been averaged away.
// The two maps are of one size, and the roughness is in x. Both are used up.
void levels_of_normals(VectorMap *normals, VectorMap *roughness, Bytes *normal_file,
                       Bytes *roughness_file);

// R16. The cones hold only for these very heights, so they are not compressed.
void levels_of_heights(const HeightMap *heights, Bytes *file);

// RGBA8, in one level.
void levels_of_cones(const Image *cones, Bytes *file);
