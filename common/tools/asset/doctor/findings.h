// Public. Reads a report's findings back, to tell which still call for something.
#pragma once

#include "base/controls.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef enum {
    FINDING_PLAIN, // only a fact
    FINDING_OPEN,  // a warning, or a fault none of whose cures is in effect
    FINDING_CURED,
} FindingState;

// `finding` points at the start of a line in a report, as asset/doctor/report.h describes one.
// `controls` ends with {0}.
FindingState finding_state(const char *finding, const Control *controls);

END_C_DECLARATIONS
