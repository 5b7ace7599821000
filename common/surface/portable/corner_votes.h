// Internal. What one face says about the tangent at each of its corners.
#pragma once

#include "mesh_view.h"

// A vote is the face's unit `tangent`, laid into the plane of the corner's unit normal, and as long
// as the corner's angle in that plane. That weight makes a sum of votes the same however a flat
// region is cut into triangles. Each vote's w is 0.
SD_API void sd_corner_votes(const SdVec3 positions[3], SdVec3 tangent, const SdVec3 normals[3],
                            SdTangent votes[3]);
