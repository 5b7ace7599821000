// Internal. Tells the user that slow work is going on: on standard error, and in the window if
// there is one.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>

BEGIN_C_DECLARATIONS

// Starts zeroed.
typedef struct {
    bool has_window;    // the caller sets these two
    bool spares_pipes;  // only a terminal is told: a verdict's reader wants nothing else
    double busy_since;  // when work began to hold up the next picture; 0 if none has
    double drawn, said; // when the bar, and when a line, was last brought up to date
    char jobs_named[512];
    bool line_is_open; // a terminal's line is waiting to be written over
} ProgressReport;

// A terminal gets one line that is kept up to date. A pipe gets each job once, and then a line
// every ten seconds.
void progress_show(ProgressReport *report, const char *job, float done);

// Call it when the work is over.
void progress_finish(ProgressReport *report);

END_C_DECLARATIONS
