// Internal. Names a slip by the wrong number that it gives. A challenge has no right answer that
// could be edited into a wrong one, so this is how its hints are found.
#pragma once

#include "teach/grader/calls.h"

// The slip of that call which fits its wrong result best, or NULL.
const Slip *slip_find(const Caller *caller, int call, const CallResult *result);
