// Public. Summaries of measurements.
#pragma once

#include "base/linkage.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

// The value below which `share` of them lie: 0.5 is the median. Sorts them. 0 if there are none.
double percentile(double *values, size_t count, double share);

// Sums over pairs of numbers (x, y), for fitting y = slope * x. Starts zeroed.
typedef struct {
    double xx, xy, yy;
    double x, y, count;
} Fit;

void fit_add(Fit *fit, double x, double y);

// The same sums, as if x and y had each had its mean taken off.
Fit fit_about_means(Fit fit);

// 1 if y is a positive multiple of x, -1 if a negative one, and near 0 if they are unrelated.
double fit_correlation(Fit fit);

END_C_DECLARATIONS
