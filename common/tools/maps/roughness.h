// Finds a material's roughness, in whichever file and channel its export preset put it.
#pragma once

#include "library.h"
#include "surface/vector_map.h"

// A map of roughness alone is preferred to one that packs several things. NULL if there is neither.
// The colour map is passed over, since "Robot_Arm.png" may be that.
const char *roughness_find(Group group, const char *albedo);

// Into x. With no path, it is one texel of 0.5.
bool roughness_read(const char *path, VectorMap *map, Error *error);

// Such as "the green of ", to stand before the file's name.
const char *roughness_source(const char *path);
