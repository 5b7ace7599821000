// Internal. The heart of both cone bakes: from each cell of a grid, the steepest rise to any cell
// ahead of it, toward +x and +y. Distance is |dx| + |dy|, and lesson 09 works the method through.
#pragma once

#include "basics.h"

#include <stdbool.h>

// A cell is one texel, or a square of them. Each array has one number for each cell.
typedef struct {
    int width, height;
    bool repeats_x, repeats_y;
    const uint16_t *lowest; // in the cell
    uint16_t *highest;      // in the cell, or ahead of it within the distance reached so far
    uint16_t *grown;        // the same for the next distance
    uint16_t *slopes;       // the steepest rise seen so far, for each texel of distance
} SdSearch;

// Looks `move` cells further, and takes what that adds to be at least `nearest` texels away. The
// move may be at most one more than half the distance reached so far.
SD_API void sd_look_further(SdSearch *search, int move, int nearest);

// Shorter moves give wider cones, and a slower bake. These leave a slope a sixteenth too large.
static inline int sd_next_move(int reached) {
    return 1 + reached / 16;
}

static inline uint16_t sd_larger(uint16_t a, uint16_t b) {
    return a > b ? a : b;
}

// Where cell i lies in a row of `size`, if the row repeats or if its ends carry on.
static inline int sd_cell_at(int i, int size, bool repeats) {
    if (i >= 0 && i < size)
        return i;
    if (repeats)
        return (i % size + size) % size;
    return i < 0 ? 0 : size - 1;
}

// Each quadrant of directions is searched on a copy of the map that is flipped so that the quadrant
// is the one toward +x and +y. Bit 0 of its number stands for -x, and bit 1 for -y.
static inline int sd_flip(int i, int size, int is_flipped) {
    return is_flipped ? size - 1 - i : i;
}

SD_API void sd_copy_flipped(uint16_t *copy, const uint16_t *map, int width, int height,
                            int quadrant);

// The twist of the square between four texels is four times the most that its surface rises above
// a straight line across it. The shader takes a quarter of the slope as its bound on the twist, so
// this is the least slope that such a square allows. Most slopes are far over it already.
static inline uint16_t sd_slope_for_twist(const uint16_t *low_row, const uint16_t *high_row,
                                          int left, int right) {
    int twist = low_row[right] + high_row[left] - low_row[left] - high_row[right];
    int slope = twist > 0 ? 4 * twist : 0; // or else it sags
    return (uint16_t)(slope < UINT16_MAX ? slope : UINT16_MAX);
}
