// Public. What there is to say about a user's files, as lines of text.
//
// A finding is a line, and any indented lines under it. A line that ends in "-> name=value ..."
// offers a cure: the controls of the material lab that put it right.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

// Starts zeroed, and grows as needed. Release it with report_free.
typedef struct {
    char *text; // NULL while it is empty
    size_t length, capacity;
} Report;

// Adds nothing when out of memory.
PRINTF_LIKE(2) void report_add(Report *report, const char *format, ...);

// Adds a whole line, unless the report has it already.
PRINTF_LIKE(2) void report_add_once(Report *report, const char *format, ...);

// Never NULL. It lasts until the report is changed.
const char *report_text(const Report *report);

void report_free(Report *report);

END_C_DECLARATIONS
