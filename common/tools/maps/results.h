// Prints what `check` found.
#pragma once

#include "library.h"

// On one material or model. With an empty path, there is nothing to print.
typedef struct {
    Path path;
    Library files; // all that belong to it
    Report report;
} Result;

int results_count_findings(const Result *results, int count, Severity severity);

void results_print_text(const Result *results, int count);

// False when out of memory.
bool results_print_json(const Result *results, int count);
