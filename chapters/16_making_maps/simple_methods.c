#include "simple_methods.h"

#include "surface/tangent_math.h"

#include <stdlib.h>

bool slopes_from_normals(const Image *normals, SlopeMap *map, Error *error) {
    size_t count = (size_t)normals->width * normals->height;
    *map = (SlopeMap){normals->width, normals->height, calloc(count, sizeof(vec2s))};
    if (!map->slopes)
        return error_set(error, "out of memory");
    for (size_t i = 0; i < count; i++) {
        vec3s normal = normal_decode(normals->rgba + 4 * i, GREEN_UP);
        float z = fmaxf(normal.z, 0.05f);
        map->slopes[i] = (vec2s){{-normal.x / z, -normal.y / z}};
    }
    return true;
}

static float rise_along_u(const SlopeMap *map, int from, int to) {
    return (map->slopes[from].x + map->slopes[to].x) / 2;
}

static float rise_along_v(const SlopeMap *map, int from, int to) {
    return (map->slopes[from].y + map->slopes[to].y) / 2;
}

// Up the first column, and from there along each row.
void sum_along_rows(const SlopeMap *map, float *heights) {
    for (int y = 0; y < map->height; y++) {
        int start = y * map->width, below = start - map->width;
        heights[start] = y == 0 ? 0 : heights[below] + rise_along_v(map, below, start);
        for (int here = start + 1; here < start + map->width; here++)
            heights[here] = heights[here - 1] + rise_along_u(map, here - 1, here);
    }
}

void relax_once(const SlopeMap *map, float *heights) {
    int width = map->width, height = map->height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int here = y * width + x;
            int left = x > 0 ? here - 1 : here + width - 1;
            int right = x < width - 1 ? here + 1 : here - x;
            int below = y > 0 ? here - width : (height - 1) * width + x;
            int above = y < height - 1 ? here + width : x;
            float by_left = heights[left] + rise_along_u(map, left, here);
            float by_right = heights[right] - rise_along_u(map, here, right);
            float by_below = heights[below] + rise_along_v(map, below, here);
            float by_above = heights[above] - rise_along_v(map, here, above);
            heights[here] = (by_right + by_below + by_above + by_left) / 4;
        }
}
