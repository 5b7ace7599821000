// Public. Makes green-up normal maps. The caller frees the image's pixels.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "base/progress.h"
#include "surface/direction.h"

BEGIN_C_DECLARATIONS

typedef enum { CENTRAL_DIFFERENCES, SOBEL } SlopeFilter;

// The unit normal at one texel of a tiling height map with square texels. `height_scale` is the
// distance from black to white, as a fraction of the map's width.
vec3s normal_from_height(const HeightMap *map, int x, int y, float height_scale,
                         SlopeFilter filter);

// The same for every texel. `progress` may be NULL.
bool normal_map_bake(const HeightMap *map, float height_scale, SlopeFilter filter, Image *normals,
                     Progress *progress, Error *error);

// normal_map_bake with no progress.
bool normal_map_from_height(const HeightMap *map, float height_scale, SlopeFilter filter,
                            Image *normals, Error *error);

// For heights that do not tile: makes the outermost normals again, without reading across an edge
// that does not repeat.
void normal_map_mend_edges(const HeightMap *map, float height_scale, bool repeats_u, bool repeats_v,
                           Image *normals);

// Fills a square image with `count` x `count` hemispheres. Their radius is a fraction of the
// distance between neighbours, so they touch at 0.5.
void normal_map_draw_hemispheres(Image *normals, int count, float radius);

END_C_DECLARATIONS
