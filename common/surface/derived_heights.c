#include "surface/derived_heights.h"

#include "surface/islands.h"
#include "surface/poisson.h"

#include <math.h>
#include <stdlib.h>

// What each byte of red and of green stands for, and 1 / z for each byte of blue.
typedef struct {
    float x[256], y[256], over_z[256];
} Decoding;

// No byte stands for exactly 0, so level ground is stored as 128, or by some tools as 127. The
// slight slope of that byte would add up to a ramp across the map. Real slopes give the two bytes
// equally often, so whatever one has over the other is taken to be level ground.
static void decode_channel(const Image *normals, int channel, float values[256]) {
    size_t counts[256] = {0};
    size_t count = (size_t)normals->width * normals->height;
    for (size_t i = 0; i < count; i++)
        counts[normals->rgba[4 * i + channel]]++;
    for (int byte = 0; byte < 256; byte++)
        values[byte] = (float)byte / 127.5f - 1;
    int commoner = counts[128] > counts[127] ? 128 : 127;
    if (2 * counts[commoner] > 3 * counts[255 - commoner])
        values[commoner] *= (float)counts[255 - commoner] / (float)counts[commoner];
}

static Decoding decoding_of(const Image *normals) {
    const float least_z = 0.05f; // a wall has no slope that a number can hold
    Decoding decoding;
    decode_channel(normals, 0, decoding.x);
    decode_channel(normals, 1, decoding.y);
    for (int byte = 0; byte < 256; byte++)
        decoding.over_z[byte] = 1 / fmaxf((float)byte / 127.5f - 1, least_z);
    return decoding;
}

static float slope_along_u(const Decoding *decoding, const Image *normals, size_t texel) {
    const uint8_t *rgb = normals->rgba + 4 * texel;
    return -decoding->x[rgb[0]] * decoding->over_z[rgb[2]];
}

static float slope_along_v(const Decoding *decoding, const Image *normals, size_t texel) {
    const uint8_t *rgb = normals->rgba + 4 * texel;
    return -decoding->y[rgb[1]] * decoding->over_z[rgb[2]];
}

// From one texel's centre to the next, the surface rises by the mean of their two slopes. A texel
// should stand that much over its left and lower neighbours, and that much under the other two.
static void link_row(const Image *normals, const Decoding *decoding, const uint8_t *is_surface,
                     bool tiles, int y, PoissonGrid *grid) {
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
        float along_u = slope_along_u(decoding, normals, here);
        float along_v = slope_along_v(decoding, normals, here);
        float excess = 0;
        if (is_surface[left] && (tiles || x > 0))
            excess += (along_u + slope_along_u(decoding, normals, left)) / 2;
        if (is_surface[below] && (tiles || y > 0))
            excess += (along_v + slope_along_v(decoding, normals, below)) / 2;
        if (is_surface[right] && (tiles || x + 1 < width)) {
            excess -= (along_u + slope_along_u(decoding, normals, right)) / 2;
            grid->right[here] = 1;
        }
        if (is_surface[above] && (tiles || y + 1 < height)) {
            excess -= (along_v + slope_along_v(decoding, normals, above)) / 2;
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
        Decoding decoding = decoding_of(normals);
#pragma omp parallel for
        for (y = 0; y < height; y++)
            link_row(normals, &decoding, is_surface, tiles, y, &grid);
    }
    ok = ok && poisson_solve(&grid, progress, error) &&
         (!has_islands || islands_level(width, height, tiles, is_surface, grid.heights, error)) &&
         heights_from_floats(width, height, grid.heights, derived, error);
    poisson_free(&grid);
    free(is_surface);
    return ok;
}

void heights_fit_to_scale(DerivedHeights *derived, float height_scale) {
    if (derived->height_scale >= height_scale)
        return;
    float share = derived->height_scale / height_scale;
    uint16_t *texels = derived->map.texels;
    for (size_t i = 0; i < (size_t)derived->map.width * derived->map.height; i++)
        texels[i] = (uint16_t)(UINT16_MAX + 0.5f - share * (float)(UINT16_MAX - texels[i]));
    derived->height_scale = height_scale;
}
