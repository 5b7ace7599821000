// Internal. Summaries of measurements.
#pragma once

#include "base/linkage.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

// The value below which `share` of them lie: 0.5 is the median. Sorts them. 0 if there are none.
double percentile(double *values, size_t count, double share);

END_C_DECLARATIONS
