// Many gradings or pictures from one run of a chapter, since starting one is the slow part.
#pragma once

#include "support/programs.h"

enum { MAX_BATCH = 64 };

// Starts zeroed.
typedef struct {
    char flags[1 << 14];
    int count;
    const char *verdicts[MAX_BATCH]; // they last until the next batch is graded
} Batch;

// Adds one job, and returns its number.
PRINTF_LIKE(2) int batch_add(Batch *batch, const char *format, ...);

// Runs jobs that each have a --check or a --check-challenge, and fills in their verdicts.
// `program` is the chapter, with any flags that all the jobs share.
void batch_grade(Batch *batch, int status, const char *program);

// Adds a job that also saves a screenshot.
PRINTF_LIKE(2) int batch_add_shot(Batch *batch, const char *format, ...);

// Runs jobs of that kind. Returns all that was printed.
const char *batch_shoot(const Batch *batch, const char *program);

// The share of pixels that differ, by more than `levels`, between the pictures of two jobs.
double batch_shots_differ(int first, int second, int levels);
