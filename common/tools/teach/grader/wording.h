// Internal. The lines of a verdict. Each function appends to `message`.
#pragma once

#include "base/linkage.h"
#include "base/text.h"
#include "teach/grader/calls.h"

BEGIN_C_DECLARATIONS

#define say(message, ...) text_append((message)->text, sizeof(message)->text, __VA_ARGS__)

// "got ..., expected ...", with enough digits to tell the two apart.
void say_got_and_expected(Error *message, const float *got, const float *expected, int components);

// One line for each function that fails: its first miss, any pattern, and why the call is made.
void say_failed_calls(Error *message, const Task *task, const CallResult *results);

// Preferences that were not met, and helpers that could not be tried.
void say_remarks(Error *message, const Task *task, const CallResult *results);

void say_endless_loop(Error *message, const char *answer, int line);

END_C_DECLARATIONS
