#include "surface/vector_map.h"

#include "surface/tangent_math.h"

#include <stdlib.h>

bool vector_map_create(int width, int height, VectorMap *map, Error *error) {
    *map = (VectorMap){width, height, calloc((size_t)width * height, sizeof(vec3s))};
    return map->texels || error_set(error, "out of memory for %dx%d vectors", width, height);
}

bool vector_map_from_normals(const Image *normals, VectorMap *map, Error *error) {
    if (!vector_map_create(normals->width, normals->height, map, error))
        return false;
    for (size_t i = 0; i < (size_t)map->width * map->height; i++)
        map->texels[i] = direction_of(normal_decode(normals->rgba + 4 * i, GREEN_UP));
    return true;
}

void vector_map_halve(VectorMap *map) {
    sd_halve_normals(map->texels->raw, map->width, map->height);
    map->width = sd_half_side(map->width);
    map->height = sd_half_side(map->height);
}
