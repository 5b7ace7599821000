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

// The two texels on either side of a point, and how far it is from the first to the second.
typedef struct {
    size_t first, second;
    float blend;
} Neighbours;

static Neighbours neighbours_of(int place, int new_side, int side, bool tiles) {
    double point = (place + 0.5) * side / new_side - 0.5;
    if (!tiles)
        point = fmin(fmax(point, 0), side - 1);
    int first = (int)floor(point);
    return (Neighbours){(first + side) % side, (first + 1) % side, (float)(point - first)};
}

static vec3s blend_in_row(const VectorMap *map, size_t y, Neighbours across) {
    const vec3s *row = map->texels + y * map->width;
    return glms_vec3_lerp(row[across.first], row[across.second], across.blend);
}

bool vector_map_enlarge(VectorMap *map, int width, int height, bool tiles, Error *error) {
    if (map->width == width && map->height == height)
        return true;
    VectorMap resized;
    if (!vector_map_create(width, height, &resized, error))
        return false;
    for (int y = 0; y < height; y++) {
        Neighbours up = neighbours_of(y, height, map->height, tiles);
        for (int x = 0; x < width; x++) {
            Neighbours across = neighbours_of(x, width, map->width, tiles);
            resized.texels[(size_t)y * width + x] =
                glms_vec3_lerp(blend_in_row(map, up.first, across),
                               blend_in_row(map, up.second, across), up.blend);
        }
    }
    free(map->texels);
    *map = resized;
    return true;
}
