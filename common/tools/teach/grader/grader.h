// Internal. Grades an answer in two ways. Each of its functions is called on plain inputs whose
// results are known, and the quantity being taught is compared with the chapter's own from several
// cameras. A wrong answer is then compared with each known mistake. docs/grading.md is the manual.
#pragma once

#include "teach/grader/context.h"
#include "teach/message.h"

typedef struct {
    bool passed;
    bool was_stopped; // a loop of the answer ran into the limit, so it must not be drawn
    Message message;
} Verdict;

// False if the answer could not be run. Unless `picture` is NULL or a loop was stopped, a PNG of
// yours, expected and their difference is saved there.
bool grader_grade(const Grader *grader, const char *answer, const char *picture, Verdict *verdict,
                  Error *error);

// False if the answer does not compile, or has a loop that must be stopped in the scene as it is
// now.
bool grader_check_loops(const Grader *grader, const char *answer, Error *error);
