// What the commands say as they work.
#pragma once

#include "asset/doctor/report.h"

// A Progress. It writes to standard error, once work has gone on for half a second, and only if a
// person is watching. Call it from one thread at a time.
void console_progress(const char *job, float done);

// Takes the progress line away again.
void console_clear(void);

// Prints the message, and returns 1.
int console_fail(const Error *error);

// Prints a finding, with each line indented, after a label that may be empty.
void console_finding(const char *label, const Finding *finding);

// Prints how the maps were read, and each fault, as fixed if `fixed` includes its fix.
void console_faults(const Report *report, Corrections fixed);
