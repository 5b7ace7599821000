// Internal. Draws a quantity as floats from the grader's cameras, and compares two such sets of
// pictures.
#pragma once

#include "teach/grader/context.h"

enum { SHOT_COLUMNS = 320, SHOT_ROWS = 200, SHOT_SIZE = SHOT_COLUMNS * SHOT_ROWS };

// Two right answers round differently, and so may part ways on a few pixels at an edge.
#define ALLOWED_SHARE 0.001

// Four megabytes: too large for the stack.
struct Shots {
    float pixels[CAMERAS][SHOT_SIZE][4];
    bool is_taken;
    const char *stopped_loop; // the place of a loop that had to be stopped, or NULL
};

typedef struct {
    double wrong_share; // of the pixels that anything covers
    int not_finite;
    int worst_trial, example; // the camera with the most wrong pixels, and one of them
} Difference;

// Draws `expression` under a variant that has no view, from each camera. It stops
// early at a loop that has to be stopped. False as well for a mistake that does not apply.
bool shots_take(const Grader *grader, Variant variant, const char *expression, Shots *shots,
                Error *error);

// Draws the scene as it is now, very small. Sets the place of a loop that had to be stopped, or
// NULL.
bool shots_try_loops(const Grader *grader, Variant variant, const char **stopped_loop,
                     Error *error);

Difference shots_compare(const Shots *yours, const Shots *expected, float tolerance);

// Yours and expected as they look when lit, then the pixels whose graded numbers differ, in red.
bool shots_save_picture(const Grader *grader, Variant variant, const Shots *yours,
                        const Shots *expected, const char *path, Error *error);
