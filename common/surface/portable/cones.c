#include "cones.h"

#include "slopes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Rays read the map on the borders between texels, where the GPU blends two of them. Each texel
// takes the steepest slope of its neighbours, so that no blend is too shallow.
static void sd_store_cone_row(const SdSearch *search, int y, int quadrant, uint16_t *layer) {
    int width = search->width;
    const uint16_t *heights[3], *slopes[3];
    for (int i = 0; i < 3; i++) {
        size_t first = (size_t)sd_cell_at(y - 1 + i, search->height, true) * width;
        heights[i] = search->lowest + first;
        slopes[i] = search->slopes + first;
    }
    uint16_t *row = layer + (size_t)2 * sd_flip(y, search->height, quadrant & 2) * width;
    for (int x = 0; x < width; x++) {
        int left = sd_cell_at(x - 1, width, true), right = sd_cell_at(x + 1, width, true);
        uint16_t slope = sd_larger(sd_larger(slopes[1][left], slopes[1][right]),
                                   sd_larger(slopes[1][x], sd_larger(slopes[0][x], slopes[2][x])));
        // A ray that reads this texel has just left one of three cells.
        slope = sd_larger(slope, sd_slope_for_twist(heights[0], heights[1], left, x));
        slope = sd_larger(slope, sd_slope_for_twist(heights[0], heights[1], x, right));
        slope = sd_larger(slope, sd_slope_for_twist(heights[1], heights[2], left, x));
        uint16_t *texel = row + 2 * sd_flip(x, width, quadrant & 1);
        texel[0] = heights[1][x];
        texel[1] = slope;
    }
}

int sd_bake_cones_reporting(uint16_t *cones, const uint16_t *heights, int width, int height,
                            void (*report)(const char *job, float done)) {
    if (!cones || !heights || !sd_is_map_size(width, height))
        return SD_BAD_ARGUMENT;
    size_t count = (size_t)width * height;
    uint16_t *planes = (uint16_t *)calloc(count, 4 * sizeof *planes);
    if (!planes)
        return SD_NO_MEMORY;
    int farthest = width + height - 2; // beyond it the map repeats
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        SdSearch search = {width,
                           height,
                           true,
                           true,
                           planes,
                           planes + count,
                           planes + 2 * count,
                           planes + 3 * count};
        sd_copy_flipped(planes, heights, width, height, quadrant);
        memcpy(search.highest, planes, count * sizeof *planes);
        memset(search.slopes, 0, count * sizeof *planes);
        for (int reached = 0; reached < farthest; reached += sd_next_move(reached)) {
            sd_look_further(&search, sd_next_move(reached), reached + 1);
            float share = logf((float)reached + 1) / logf((float)farthest + 1);
            if (report)
                report("Baking cones", ((float)quadrant + share) / 4);
        }
        int y; // declared here, as MSVC insists
#ifdef _OPENMP
#pragma omp parallel for
#endif
        for (y = 0; y < height; y++)
            sd_store_cone_row(&search, y, quadrant, cones + 2 * count * quadrant);
    }
    free(planes);
    return SD_OK;
}

int sd_bake_cones(uint16_t *cones, const uint16_t *heights, int width, int height) {
    return sd_bake_cones_reporting(cones, heights, width, height, NULL);
}
