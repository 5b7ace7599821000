#include "surface/map_set.h"

#include "surface/normal_map.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t plain_stone[4] = {168, 162, 154, 255};

bool maps_complete(Maps *maps, Progress *progress, Error *error) {
    if (!maps->albedo.rgba) {
        if (!image_create(1, 1, &maps->albedo, error))
            return false;
        memcpy(maps->albedo.rgba, plain_stone, sizeof plain_stone);
    }
    if (!maps->heights.texels) {
        if (!height_map_create(1, 1, &maps->heights, error))
            return false;
        maps->heights.texels[0] = UINT16_MAX;
    }
    if (maps->normals.rgba)
        return true;
    if (!normal_map_bake(&maps->heights, MAPS_HEIGHT_SCALE, CENTRAL_DIFFERENCES, &maps->normals,
                         progress, error))
        return false;
    normal_map_mend_edges(&maps->heights, MAPS_HEIGHT_SCALE, maps->wrap_u == SD_REPEAT,
                          maps->wrap_v == SD_REPEAT, &maps->normals);
    return true;
}

void maps_free(Maps *maps) {
    free(maps->albedo.rgba);
    free(maps->normals.rgba);
    free(maps->heights.texels);
    *maps = (Maps){0};
}

float maps_aspect(const Maps *maps) {
    if (maps->heights.width > 1 || maps->heights.height > 1)
        return (float)maps->heights.width / (float)maps->heights.height;
    const Image *image = maps->normals.width > 1 ? &maps->normals : &maps->albedo;
    return (float)image->width / (float)image->height;
}
