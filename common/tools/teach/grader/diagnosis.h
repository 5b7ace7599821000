// Internal. Finds the known mistake that a wrong answer is. It would rather name none than the
// wrong one.
#pragma once

#include "base/linkage.h"
#include "teach/grader/calls.h"
#include "teach/grader/pictures.h"

BEGIN_C_DECLARATIONS

// `results` has one entry for each of the task's calls, and `yours` is the answer's picture.
// Appends a hint to `message`, if there is one to give.
void diagnose(const Caller *caller, const CallResult *results, const Shots *yours, Error *message);

END_C_DECLARATIONS
