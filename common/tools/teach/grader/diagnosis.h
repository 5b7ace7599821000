// Internal. Finds the known mistake that a wrong answer is. It would rather name none than the
// wrong one.
#pragma once

#include "teach/grader/calls.h"
#include "teach/grader/pictures.h"
#include "teach/message.h"

// `yours` is the answer's picture. Appends a hint to `message`, if there is one to give.
void diagnose(const Caller *caller, const char *answer, const CallResults *results,
              const Shots *yours, Message *message);
