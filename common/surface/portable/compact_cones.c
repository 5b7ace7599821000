// Near ground is searched texel by texel, and far ground in ever larger cells, from the lowest
// point of one to the highest of another. Each level has a quarter of the last one's cells, so all
// of them together cost little more than the first.
#include "compact_cones.h"

#include "slopes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SD_MAX_LEVELS = 15 }; // from SD_MAX_SIDE down to 1

// How many cells ahead a level looks. The small ones can afford to look far.
static int sd_reach_of(int level) {
    return level < 2 ? 16 << level : 64;
}

static SdSearch sd_level_in(uint16_t *planes, const SdSearch *like, int width, int height) {
    size_t count = (size_t)width * height;
    SdSearch level = {width,  height,         like->repeats_x,    like->repeats_y,
                      planes, planes + count, planes + 2 * count, planes + 3 * count};
    return level;
}

// The cell of the next level that holds cell i. Where a side is odd, its last holds three.
static int sd_parent_of(int i, int size) {
    return i / 2 < sd_half_side(size) ? i / 2 : sd_half_side(size) - 1;
}

static uint16_t sd_smaller(uint16_t a, uint16_t b) {
    return a < b ? a : b;
}

static void sd_merge_cells(const SdSearch *fine, uint16_t *lowest, uint16_t *highest) {
    int width = sd_half_side(fine->width), last = fine->width - 1;
    size_t size = (size_t)width * sd_half_side(fine->height) * sizeof *lowest;
    memset(lowest, 0xFF, size);
    memset(highest, 0, size);
    for (int y = 0; y < fine->height; y++) {
        const uint16_t *low = fine->lowest + (size_t)y * fine->width;
        const uint16_t *high = fine->highest + (size_t)y * fine->width;
        uint16_t *lower = lowest + (size_t)sd_parent_of(y, fine->height) * width;
        uint16_t *higher = highest + (size_t)sd_parent_of(y, fine->height) * width;
        for (int x = 0; x < fine->width / 2; x++) {
            lower[x] = sd_smaller(lower[x], sd_smaller(low[2 * x], low[2 * x + 1]));
            higher[x] = sd_larger(higher[x], sd_larger(high[2 * x], high[2 * x + 1]));
        }
        lower[width - 1] = sd_smaller(lower[width - 1], low[last]);
        higher[width - 1] = sd_larger(higher[width - 1], high[last]);
    }
}

// Each cell takes on the slope of the larger cell that holds it.
static void sd_inherit_slopes(const SdSearch *fine, const SdSearch *coarse) {
    int pairs = fine->width / 2, last = fine->width - 1;
    for (int y = 0; y < fine->height; y++) {
        const uint16_t *parents =
            coarse->slopes + (size_t)sd_parent_of(y, fine->height) * coarse->width;
        uint16_t *slopes = fine->slopes + (size_t)y * fine->width;
        for (int x = 0; x < pairs; x++) {
            uint16_t inherited = parents[x];
            slopes[2 * x] = sd_larger(slopes[2 * x], inherited);
            slopes[2 * x + 1] = sd_larger(slopes[2 * x + 1], inherited);
        }
        slopes[last] = sd_larger(slopes[last], parents[coarse->width - 1]);
    }
}

// Searches a level whose cells are `side` texels wide, when all that is within `covered` texels has
// been seen already. Returns how far that is afterwards.
static int sd_search_level(SdSearch *level, int side, int reach, int covered) {
    memset(level->slopes, 0, (size_t)level->width * level->height * sizeof *level->slopes);
    // A texel may lie anywhere in its cell, so a distance in cells is unsure by this many texels.
    int slack = 2 * (side - 1);
    int reached = 0;
    while (reached < reach) {
        int nearest = (reached + 1) * side - slack, move = sd_next_move(reached);
        if (nearest <= covered) {
            // These cells all count as equally near, so they are passed in long moves.
            int left = (covered + 1 + slack) / side - reached;
            move = left < 1 + reached / 2 ? left : 1 + reached / 2;
            nearest = covered + 1;
        }
        sd_look_further(level, move, nearest);
        reached += move;
    }
    return reached * side - slack;
}

// Finds the slopes of a level's cells, and uses the memory from `spare` on for the levels after it.
static void sd_search_from(SdSearch *level, int number, int covered, uint16_t *spare) {
    int side = 1 << number, reach = sd_reach_of(number);
    bool is_last = reach >= level->width + level->height - 2; // beyond that there is nothing new
    SdSearch coarse =
        sd_level_in(spare, level, sd_half_side(level->width), sd_half_side(level->height));
    if (!is_last)
        sd_merge_cells(level, spare, coarse.highest);
    covered = sd_search_level(level, side, reach, covered);
    if (is_last)
        return;
    sd_search_from(&coarse, number + 1, covered, spare + (size_t)4 * coarse.width * coarse.height);
    sd_inherit_slopes(level, &coarse);
}

// The ground in the square between four texels is a blend of them, so it needs the steepest of
// their slopes, and the slope for its own twist.
static inline uint16_t sd_square_slope(const SdSearch *texels, size_t low, size_t high, int left,
                                       int right) {
    const uint16_t *below = texels->slopes + low, *above = texels->slopes + high;
    uint16_t corners =
        sd_larger(sd_larger(below[left], below[right]), sd_larger(above[left], above[right]));
    return sd_larger(corners,
                     sd_slope_for_twist(texels->lowest + low, texels->lowest + high, left, right));
}

// Raises squares[x] to the slope of the square that has texel (x, y) at its first corner.
static void sd_square_slopes(const SdSearch *texels, int y, uint16_t *squares) {
    int last = texels->width - 1;
    size_t low = (size_t)y * texels->width;
    size_t high = (size_t)sd_cell_at(y + 1, texels->height, texels->repeats_y) * texels->width;
    for (int x = 0; x < last; x++)
        squares[x] = sd_larger(squares[x], sd_square_slope(texels, low, high, x, x + 1));
    int past_edge = sd_cell_at(last + 1, texels->width, texels->repeats_x);
    squares[last] = sd_larger(squares[last], sd_square_slope(texels, low, high, last, past_edge));
}

// Block i of the cone map holds squares 2 i and 2 i + 1. Where a side is odd, the blocks are
// stretched to fit, and each reaches into one square more.
static int sd_last_square(int i, int size) {
    return size == 1 ? 0 : 2 * i + 1 + size % 2;
}

static void sd_store_block_row(const SdSearch *texels, int y, int quadrant, uint8_t *cones) {
    int width = sd_half_side(texels->width), height = sd_half_side(texels->height);
    uint16_t squares[SD_MAX_SIDE]; // the steepest in each column
    memset(squares, 0, (size_t)texels->width * sizeof *squares);
    for (int row = 2 * y; row <= sd_last_square(y, texels->height); row++)
        sd_square_slopes(texels, row, squares);

    uint8_t *blocks = cones + (size_t)4 * sd_flip(y, height, quadrant & 2) * width;
    for (int x = 0; x < width; x++) {
        uint16_t slope = 0;
        for (int column = 2 * x; column <= sd_last_square(x, texels->width); column++)
            slope = sd_larger(slope, squares[column]);
        float root = 255 * sqrtf((float)slope / UINT16_MAX);
        blocks[4 * sd_flip(x, width, quadrant & 1) + quadrant] = (uint8_t)(root + 0.9999f);
    }
}

// In a mirrored copy of the map a ray heads the other way, so both ways get the steeper slope.
static void sd_merge_quadrants(uint8_t *cones, size_t count, int mirrored_bit) {
    for (size_t i = 0; i < 4 * count; i++)
        if (cones[i] < cones[i ^ mirrored_bit])
            cones[i] = cones[i ^ mirrored_bit];
}

// Every level has four arrays.
static size_t sd_numbers_needed(int width, int height) {
    size_t numbers = 0;
    for (int level = 0; level <= SD_MAX_LEVELS; level++) {
        numbers += (size_t)4 * width * height;
        width = sd_half_side(width);
        height = sd_half_side(height);
    }
    return numbers;
}

int sd_bake_compact_cones(uint8_t *cones, const uint16_t *heights, int width, int height,
                          SdWrap wrap_u, SdWrap wrap_v) {
    if (!cones || !heights || !sd_is_map_size(width, height))
        return SD_BAD_ARGUMENT;
    uint16_t *planes = (uint16_t *)calloc(sd_numbers_needed(width, height), sizeof *planes);
    if (!planes)
        return SD_NO_MEMORY;
    size_t count = (size_t)width * height;
    SdSearch map = {width, height, wrap_u == SD_REPEAT, wrap_v == SD_REPEAT, NULL, NULL,
                    NULL,  NULL};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        SdSearch texels = sd_level_in(planes, &map, width, height);
        sd_copy_flipped(planes, heights, width, height, quadrant);
        memcpy(texels.highest, planes, count * sizeof *planes);
        sd_search_from(&texels, 0, 0, planes + 4 * count);
        int y; // declared here, as MSVC insists
#ifdef _OPENMP
#pragma omp parallel for
#endif
        for (y = 0; y < sd_half_side(height); y++)
            sd_store_block_row(&texels, y, quadrant, cones);
    }
    free(planes);
    size_t blocks = (size_t)sd_half_side(width) * sd_half_side(height);
    if (wrap_u == SD_MIRROR)
        sd_merge_quadrants(cones, blocks, 1);
    if (wrap_v == SD_MIRROR)
        sd_merge_quadrants(cones, blocks, 2);
    return SD_OK;
}
