// Public. All that there is to say about a user's files, in the order in which it was found.
#pragma once

#include "asset/doctor/finding.h"
#include "base/error.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Starts zeroed, and grows as needed. Release it with report_free.
typedef struct {
    Finding *findings;
    int count;
    Finding lost; // stands in for one that there was no memory for
    char *text;   // what report_text last returned
} Report;

// Returns the new finding, for the caller to add evidence and a fix to. The pointer is never NULL,
// and lasts until the next one is added.
PRINTF_LIKE(3) Finding *report_add(Report *report, FindingCode code, const char *format, ...);

// Adds nothing if the report has this very message already.
PRINTF_LIKE(3) void report_add_once(Report *report, FindingCode code, const char *format, ...);

void report_add_all(Report *report, const Report *from);

// Puts a name before the message of each finding from number `first` on.
void report_prefix(Report *report, int first, const char *name);

// The first finding with this code, or NULL.
const Finding *report_find(const Report *report, FindingCode code);

// The text of each finding, a line or more. Never NULL. It lasts until the next call.
const char *report_text(Report *report);

void report_free(Report *report);

END_C_DECLARATIONS
