// Internal. Hands a model to the reader for its format.
#pragma once

#include "asset/subject.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Fills in an empty subject, which the caller frees whether or not this succeeds.
bool model_load(const Sources *sources, Subject *subject, Report *report, Progress *progress,
                Error *error);

END_C_DECLARATIONS
