// Public. Finds the heights that best fit a set of wished-for rises between neighbouring texels.
// Lesson 16 explains why that is Poisson's equation, and how it is solved.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "base/progress.h"

BEGIN_C_DECLARATIONS

// Each array has one number for each texel. The last column links to the first, and so does the
// last row; give those links a weight of 0 if the map does not tile.
typedef struct {
    int width, height;
    float *right, *up; // the weight of a texel's link to that neighbour: 1, or 0 for no link
    float *excess;     // the wished-for height over each linked neighbour, added up
    float *heights;    // starts at zero
} PoissonGrid;

// False when out of memory. Release the grid with poisson_free either way.
bool poisson_create(int width, int height, PoissonGrid *grid, Error *error);
void poisson_free(PoissonGrid *grid);

// Fills in the heights, and uses up `excess`. Each group of linked texels ends at a level of its
// own, which means nothing. `progress` may be NULL.
bool poisson_solve(PoissonGrid *grid, Progress *progress, Error *error);

END_C_DECLARATIONS
