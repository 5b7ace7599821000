// Internal. The lines of a verdict. Each say_ function appends to `message`.
#pragma once

#include "teach/grader/calls.h"
#include "teach/message.h"

// "got ..., expected ...", with enough digits to tell the two apart.
void say_got_and_expected(Message *message, const float *got, const float *expected,
                          int components);

// One line for each function that fails: its first miss, any pattern, and why the call is made.
void say_failed_calls(Message *message, const Task *task, const CallResult *results);

// Preferences that were not met, and helpers that could not be tried.
void say_remarks(Message *message, const Task *task, const CallResult *results);

// `place` is the loop's file and line.
Message stopped_loop_message(const char *place);
