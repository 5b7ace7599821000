#include "surface/derived_heights.h"

#include "surface/islands.h"
#include "surface/poisson.h"

#include <math.h>
#include <stdlib.h>

// No byte stands for exactly 0. If flat ground kept the slope that 128 has, it would add up to a
// ramp across the map.
static inline float tilt_of(uint8_t byte) {
    return byte == 127 || byte == 128 ? 0 : (float)byte / 127.5f - 1;
}

TexelSlope slope_of_texel(const uint8_t rgb[3]) {
    const float least_z = 0.05f; // a wall has no slope that a number can hold
    float z = (float)rgb[2] / 127.5f - 1;
    z = z > least_z ? z : least_z;
    return (TexelSlope){-tilt_of(rgb[0]) / z, -tilt_of(rgb[1]) / z};
}

// From one texel's centre to the next, the surface rises by the mean of their two slopes. A texel
// should stand that much over its left and lower neighbours, and that much under the other two.
static void link_row(const Image *normals, const uint8_t *is_surface, bool tiles, int y,
                     PoissonGrid *grid) {
    int width = grid->width, height = grid->height;
    size_t row = (size_t)y * width;
    size_t row_above = (size_t)((y + 1) % height) * width;
    size_t row_below = (size_t)((y + height - 1) % height) * width;
    for (int x = 0; x < width; x++) {
        size_t here = row + x;
        if (!is_surface[here])
            continue;
        size_t left = x > 0 ? here - 1 : row + width - 1, right = x + 1 < width ? here + 1 : row;
        size_t below = row_below + x, above = row_above + x;
        TexelSlope slope = slope_of_texel(normals->rgba + 4 * here);
        float excess = 0;
        if (is_surface[left] && (tiles || x > 0))
            excess += (slope.along_u + slope_of_texel(normals->rgba + 4 * left).along_u) / 2;
        if (is_surface[below] && (tiles || y > 0))
            excess += (slope.along_v + slope_of_texel(normals->rgba + 4 * below).along_v) / 2;
        if (is_surface[right] && (tiles || x + 1 < width)) {
            excess -= (slope.along_u + slope_of_texel(normals->rgba + 4 * right).along_u) / 2;
            grid->right[here] = 1;
        }
        if (is_surface[above] && (tiles || y + 1 < height)) {
            excess -= (slope.along_v + slope_of_texel(normals->rgba + 4 * above).along_v) / 2;
            grid->up[here] = 1;
        }
        grid->excess[here] = excess;
    }
}

bool heights_from_floats(int width, int height, const float *heights, DerivedHeights *derived,
                         Error *error) {
    *derived = (DerivedHeights){0};
    if (!height_map_create(width, height, &derived->map, error))
        return false;
    size_t count = (size_t)width * height;
    float lowest = INFINITY, highest = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        lowest = heights[i] < lowest ? heights[i] : lowest;
        highest = heights[i] > highest ? heights[i] : highest;
    }
    // Measured down from the top, so that a flat map is white and lies in its polygon.
    float gain = highest - lowest > 1e-6f ? UINT16_MAX / (highest - lowest) : 0;
    for (size_t i = 0; i < count; i++)
        derived->map.texels[i] = (uint16_t)(UINT16_MAX + 0.5f - gain * (highest - heights[i]));
    derived->height_scale = (highest - lowest) / (float)width;
    return true;
}

bool heights_from_normals(const Image *normals, bool tiles, DerivedHeights *derived,
                          Progress *progress, Error *error) {
    *derived = (DerivedHeights){0};
    int width = normals->width, height = normals->height, y;
    uint8_t *is_surface = malloc((size_t)width * height);
    if (!is_surface)
        return error_set(error, "out of memory for %dx%d heights", width, height);
    bool has_islands = islands_find(normals, is_surface) > 0;
    PoissonGrid grid;
    bool ok = poisson_create(width, height, &grid, error);
    if (ok) {
#pragma omp parallel for
        for (y = 0; y < height; y++)
            link_row(normals, is_surface, tiles, y, &grid);
    }
    ok = ok && poisson_solve(&grid, progress, error) &&
         (!has_islands || islands_level(width, height, tiles, is_surface, grid.heights, error)) &&
         heights_from_floats(width, height, grid.heights, derived, error);
    poisson_free(&grid);
    free(is_surface);
    return ok;
}
