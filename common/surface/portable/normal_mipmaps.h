// Public. Mip levels of a normal map that are plain means. Unit normals that disagree have a short
// mean, so its length says how rough the surface is under a texel: Toksvig, "Mipmapping Normal
// Maps" (2004).
#pragma once

#include "basics.h"

// Turns a map of three floats a texel into its next level, in place: sd_half_side(width) by
// sd_half_side(height). Start from unit normals. Nothing is normalised. Texels are weighted by
// area, so every level has the same mean, on odd sides too.
SD_API void sd_halve_normals(float *normals, int width, int height);

// The roughness to store in a mip level, from the mean roughness and the mean normal there. It is
// the roughness that artists set, from 0 to 1, whose square is GGX's alpha.
SD_API float sd_widened_roughness(float roughness, const float mean_normal[3]);
