// Relaxation fixes small errors quickly and wide ones very slowly. So wide errors are handed to a
// grid of half the size, where they are half as wide, and so on down to one texel: multigrid.
// Conjugate gradients then choose how to combine its answers, which matters where a coarse grid
// blurs the gaps between islands.
//
// A Fourier transform solves the same equation in one go, but only on a whole rectangle.
#include "surface/poisson.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LEVELS = 32, MAX_ROUNDS = 200, WORTH_THREADS = 128 * 128 };
#define TOLERANCE 1e-7 // of the squared error in the slopes, against that of flat heights

static size_t texel_count(const PoissonGrid *grid) {
    return (size_t)grid->width * grid->height;
}

bool poisson_create(int width, int height, PoissonGrid *grid, Error *error) {
    size_t count = (size_t)width * height;
    *grid = (PoissonGrid){width,
                          height,
                          calloc(count, sizeof(float)),
                          calloc(count, sizeof(float)),
                          calloc(count, sizeof(float)),
                          calloc(count, sizeof(float))};
    return (grid->right && grid->up && grid->excess && grid->heights) ||
           error_set(error, "out of memory for %dx%d heights", width, height);
}

void poisson_free(PoissonGrid *grid) {
    free(grid->right);
    free(grid->up);
    free(grid->excess);
    free(grid->heights);
    *grid = (PoissonGrid){0};
}

// One row of a grid, with all that its texels need from the rows above and below.
typedef struct {
    int width;
    float *heights;
    const float *above, *below;
    const float *right, *up, *down; // weights
    const float *excess;
} Row;

static Row row_of(const PoissonGrid *grid, int y) {
    size_t here = (size_t)y * grid->width;
    size_t above = y + 1 < grid->height ? here + grid->width : 0;
    size_t below = (y > 0 ? here : texel_count(grid)) - grid->width;
    return (Row){grid->width,           grid->heights + here, grid->heights + above,
                 grid->heights + below, grid->right + here,   grid->up + here,
                 grid->up + below,      grid->excess + here};
}

typedef struct {
    float excess; // of a texel's height over each linked neighbour's, added up
    float links;  // their weights, added up
} Standing;

static inline Standing standing_between(const Row *row, int left, int x, int right) {
    float height = row->heights[x];
    return (Standing){row->right[left] * (height - row->heights[left]) +
                          row->right[x] * (height - row->heights[right]) +
                          row->down[x] * (height - row->below[x]) +
                          row->up[x] * (height - row->above[x]),
                      row->right[left] + row->right[x] + row->down[x] + row->up[x]};
}

static inline Standing standing_of(const Row *row, int x) {
    return standing_between(row, x > 0 ? x - 1 : row->width - 1, x, x + 1 < row->width ? x + 1 : 0);
}

// Moves every other texel of a row to just where its neighbours would have it.
static void relax_row(const PoissonGrid *grid, int y, int colour) {
    Row row = row_of(grid, y);
    for (int x = (y + colour) % 2; x < row.width; x += 2) {
        Standing now = standing_of(&row, x);
        if (now.links > 0)
            row.heights[x] += (row.excess[x] - now.excess) / now.links;
    }
}

// On a chessboard, no square has a neighbour of its own colour, so all of one colour can move at
// once. With an odd number of rows the last breaks that pattern, so it goes alone.
static void relax(const PoissonGrid *grid, int colour) {
    int y;
#pragma omp parallel for if (texel_count(grid) > WORTH_THREADS)
    for (y = 0; y < grid->height - 1; y++)
        relax_row(grid, y, colour);
    relax_row(grid, grid->height - 1, colour);
}

// Each coarse texel stands for 2x2 fine ones, and is asked for the excess that they still lack.
static void hand_down(const PoissonGrid *fine, PoissonGrid *coarse) {
    int coarse_y;
#pragma omp parallel for if (texel_count(fine) > WORTH_THREADS)
    for (coarse_y = 0; coarse_y < coarse->height; coarse_y++) {
        size_t start = (size_t)coarse_y * coarse->width;
        memset(coarse->heights + start, 0, coarse->width * sizeof(float));
        memset(coarse->excess + start, 0, coarse->width * sizeof(float));
        for (int y = 2 * coarse_y; y < 2 * coarse_y + 2 && y < fine->height; y++) {
            Row row = row_of(fine, y);
            for (int x = y % 2; x < row.width; x += 2) // colour 1 has just moved, and lacks nothing
                coarse->excess[start + x / 2] += row.excess[x] - standing_of(&row, x).excess;
        }
    }
}

static void take_up(const PoissonGrid *coarse, PoissonGrid *fine) {
    int y;
#pragma omp parallel for if (texel_count(fine) > WORTH_THREADS)
    for (y = 0; y < fine->height; y++) {
        float *heights = fine->heights + (size_t)y * fine->width;
        const float *change = coarse->heights + (size_t)(y / 2) * coarse->width;
        for (int x = 0; x < fine->width; x++)
            heights[x] += change[x / 2];
    }
}

// Brings the heights of levels[0] much closer to the answer. The levels after it are coarser.
static void improve(PoissonGrid *levels, int coarse_visits) {
    if (texel_count(levels) == 1)
        return;
    relax(levels, 0);
    relax(levels, 1);
    hand_down(levels, levels + 1);
    for (int i = 0; i < coarse_visits; i++)
        improve(levels + 1, 2);
    take_up(levels + 1, levels);
    relax(levels, 1);
    relax(levels, 0);
}

// A coarse link has the mean weight of the two fine links that cross between its ends.
static bool make_coarser(const PoissonGrid *fine, PoissonGrid *coarse, Error *error) {
    if (!poisson_create((fine->width + 1) / 2, (fine->height + 1) / 2, coarse, error))
        return false;
    for (int y = 0; y < fine->height; y++) {
        bool is_top = coarse->height > 1 && (y % 2 == 1 || y == fine->height - 1);
        for (int x = 0; x < fine->width; x++) {
            size_t from = (size_t)y * fine->width + x, to = (size_t)(y / 2) * coarse->width + x / 2;
            if (coarse->width > 1 && (x % 2 == 1 || x == fine->width - 1))
                coarse->right[to] += fine->right[from] / 2;
            if (is_top)
                coarse->up[to] += fine->up[from] / 2;
        }
    }
    return true;
}

static double dot(const PoissonGrid *grid, const float *first, const float *second) {
    double sum = 0;
    int y;
#pragma omp parallel for reduction(+ : sum)
    for (y = 0; y < grid->height; y++)
        for (size_t i = (size_t)y * grid->width; i < (size_t)(y + 1) * grid->width; i++)
            sum += first[i] * second[i];
    return sum;
}

// direction = suggestion + share * direction
static void turn(const PoissonGrid *grid, float *direction, const float *suggestion, float share) {
    int y;
#pragma omp parallel for
    for (y = 0; y < grid->height; y++)
        for (size_t i = (size_t)y * grid->width; i < (size_t)(y + 1) * grid->width; i++)
            direction[i] = suggestion[i] + share * direction[i];
}

// Writes the excess that these heights have, and returns its dot product with them.
static double measure_excess(const PoissonGrid *grid, float *excess) {
    double sum = 0;
    int y;
#pragma omp parallel for reduction(+ : sum)
    for (y = 0; y < grid->height; y++) {
        Row row = row_of(grid, y);
        float *into = excess + (size_t)y * grid->width;
        for (int x = 0; x < row.width; x++) {
            into[x] = standing_of(&row, x).excess;
            sum += into[x] * row.heights[x];
        }
    }
    return sum;
}

// Moves the heights along a direction, which gives them `gained` of the excess that they lack.
// `gained` is left at zero, ready to take the next suggestion.
static void advance(PoissonGrid *grid, const float *direction, float *gained, float distance) {
    int y;
#pragma omp parallel for
    for (y = 0; y < grid->height; y++)
        for (size_t i = (size_t)y * grid->width; i < (size_t)(y + 1) * grid->width; i++) {
            grid->heights[i] += distance * direction[i];
            grid->excess[i] -= distance * gained[i];
            gained[i] = 0;
        }
}

// levels[0] shares the grid's links and excess, and its heights are multigrid's suggestion.
// `search` shares them too, and its heights are the direction in which the answer is moved.
static void conjugate_gradients(PoissonGrid *grid, PoissonGrid *levels, const PoissonGrid *search,
                                Progress *progress) {
    float *suggestion = levels[0].heights, *direction = search->heights;
    double first_error = 0, last_error = 0;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        improve(levels, 1);
        double error = dot(grid, grid->excess, suggestion);
        first_error = round == 0 ? error : first_error;
        turn(grid, direction, suggestion, round == 0 ? 0 : (float)(error / last_error));
        double stiffness = measure_excess(search, suggestion);
        if (error <= 0 || stiffness <= 0)
            return;
        advance(grid, direction, suggestion, (float)(error / stiffness));
        // The step just taken has cut the error again, by about as much as the one before it.
        double left = round == 0 ? error : error * fmin(error / last_error, 1);
        if (left < TOLERANCE * first_error)
            return;
        if (progress)
            progress("Solving for heights",
                     (float)fmax(log(left / first_error) / log(TOLERANCE), 0));
        last_error = error;
    }
}

bool poisson_solve(PoissonGrid *grid, Progress *progress, Error *error) {
    PoissonGrid levels[MAX_LEVELS] = {*grid}, search = *grid;
    levels[0].heights = calloc(texel_count(grid), sizeof(float));
    search.heights = calloc(texel_count(grid), sizeof(float));
    bool ok = levels[0].heights && search.heights;
    for (int i = 0; ok && texel_count(&levels[i]) > 1; i++)
        ok = make_coarser(&levels[i], &levels[i + 1], error);
    if (ok)
        conjugate_gradients(grid, levels, &search, progress);
    free(levels[0].heights);
    free(search.heights);
    for (int i = 1; i < MAX_LEVELS; i++)
        poisson_free(&levels[i]);
    return ok || error_set(error, "out of memory for %dx%d heights", grid->width, grid->height);
}
