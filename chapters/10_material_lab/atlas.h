// Keeps rays inside the islands of a model's UV atlas.
#pragma once

#include "asset/subject.h"

// If the parts that wear this material lie on separate islands of its map, the heights rise to the
// polygon toward each rim. A material that tiles is left as it is. False when out of memory.
bool atlas_raise_rims(const LoadedAsset *asset, int material, HeightMap *heights, bool *is_atlas,
                      Error *error);
