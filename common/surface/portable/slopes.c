#include "slopes.h"

#include <string.h>

// The cells ahead within some distance form a triangle. Three copies of it, one in place, one
// moved along x and one along y, cover a triangle that is larger by the length of the move.
static void sd_grow_row(const SdSearch *search, int y, int move) {
    int width = search->width;
    int y_above = sd_cell_at(y + move, search->height, search->repeats_y);
    const uint16_t *here = search->highest + (size_t)y * width;
    const uint16_t *above = search->highest + (size_t)y_above * width;
    uint16_t *grown = search->grown + (size_t)y * width;
    int x = 0;
    for (; x < width - move; x++)
        grown[x] = sd_larger(sd_larger(here[x], above[x]), here[x + move]);
    for (; x < width; x++) // these look past the edge
        grown[x] = sd_larger(sd_larger(here[x], above[x]),
                             here[sd_cell_at(x + move, width, search->repeats_x)]);
}

// Whatever the larger triangle added is at least `nearest` texels away.
static void sd_steepen_row(const SdSearch *search, int y, int nearest) {
    size_t first = (size_t)y * search->width, end = first + search->width;
    float per_texel = 1.0f / (float)nearest, round_up = 1 - 0.5f * per_texel;
    for (size_t i = first; i < end; i++) {
        float rise = (float)(search->grown[i] - search->lowest[i]);
        search->slopes[i] = sd_larger(search->slopes[i], (uint16_t)(rise * per_texel + round_up));
    }
}

void sd_look_further(SdSearch *search, int move, int nearest) {
    int y; // declared here, as MSVC insists
#ifdef _OPENMP
#pragma omp parallel for
#endif
    for (y = 0; y < search->height; y++) {
        sd_grow_row(search, y, move);
        sd_steepen_row(search, y, nearest);
    }
    uint16_t *spare = search->highest;
    search->highest = search->grown;
    search->grown = spare;
}

void sd_copy_flipped(uint16_t *copy, const uint16_t *map, int width, int height, int quadrant) {
    for (int y = 0; y < height; y++) {
        const uint16_t *source = map + (size_t)sd_flip(y, height, quadrant & 2) * width;
        uint16_t *row = copy + (size_t)y * width;
        if (quadrant & 1)
            for (int x = 0; x < width; x++)
                row[x] = source[width - 1 - x];
        else
            memcpy(row, source, (size_t)width * sizeof *row);
    }
}
