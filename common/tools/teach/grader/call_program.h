// Internal. Builds a program that works out expressions for the calls of a task. It is the
// chapter's first pair of shaders with another main(), so an answer sees all that it sees in the
// chapter.
#pragma once

#include "teach/grader/context.h"

// An expression to work out, for each value of the call's sweep.
typedef struct {
    const Call *call;
    const char *expression;
} Question;

// The uniform call_index chooses among the questions. 0 on failure.
GLuint call_program_build(const Grader *grader, Variant variant, const Question *questions,
                          int count, Error *error);

// Sets `has_loop` for each question whose expression runs a loop, in any function that it calls.
void find_loops(const Grader *grader, Variant variant, const Question *questions, int count,
                bool *has_loop);

// A program that draws a map of the task. 0 on failure.
GLuint map_program_build(const TaskMap *map, Error *error);

// True if `expression` uses a function or a struct that the technique file has and the variant's
// answer has not. Its name is then copied to `name`.
bool lacks_helper(const Grader *grader, Variant variant, const char *expression,
                  char name[NAME_SIZE]);
