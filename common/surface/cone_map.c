#include "surface/cone_map.h"

#include "surface/portable/compact_cones.h"
#include "surface/portable/cones.h"

#include <stdlib.h>

static bool no_room(const HeightMap *heights, Error *error) {
    return error_set(error, "out of memory for the cones of a %dx%d height map", heights->width,
                     heights->height);
}

bool cone_map_bake(const HeightMap *heights, ConeMap *cones, Progress *progress, Error *error) {
    int width = heights->width, height = heights->height;
    *cones = (ConeMap){width, height, calloc((size_t)width * height, 4 * sizeof(ConeTexel))};
    if (cones->texels && sd_bake_cones_reporting((uint16_t *)cones->texels, heights->texels, width,
                                                 height, progress) == SD_OK)
        return true;
    free(cones->texels);
    cones->texels = NULL;
    return no_room(heights, error);
}

bool compact_cones_bake(const HeightMap *heights, SdWrap wrap_u, SdWrap wrap_v, Image *cones,
                        Error *error) {
    int width = heights->width, height = heights->height;
    if (!image_create(sd_half_side(width), sd_half_side(height), cones, error))
        return false;
    if (sd_bake_compact_cones(cones->rgba, heights->texels, width, height, wrap_u, wrap_v) == SD_OK)
        return true;
    free(cones->rgba);
    cones->rgba = NULL;
    return no_room(heights, error);
}
