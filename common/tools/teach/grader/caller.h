// Internal. Works out GLSL expressions on the GPU, with the maps of a task at hand.
#pragma once

#include "teach/grader/call_program.h"

enum { SWEEP_SAMPLES = 33 };

// The values of one expression. A call with no sweep uses only the first sample.
typedef struct {
    int components;
    float values[SWEEP_SAMPLES][4], swept[SWEEP_SAMPLES];
    bool was_discarded[SWEEP_SAMPLES];
    const char *stopped_loop; // the place of a loop that had to be stopped, or NULL
} Samples;

// Owns the task's maps and a place to draw. Call caller_close whether or not caller_open succeeds.
typedef struct {
    const Grader *grader;
    GLuint vertex_array, uniform_buffer;
    Target maps[MAX_TASK_MAPS], results;
} Caller;

bool caller_open(Caller *caller, const Grader *grader, Error *error);
void caller_close(Caller *caller);

// Fills in one of `answers` for each question, from one program. False if that does not compile.
// It goes no further than the first loop that has to be stopped. `variant` has no view.
bool caller_ask(const Caller *caller, Variant variant, const Question *questions, int count,
                Samples *answers, Error *error);
