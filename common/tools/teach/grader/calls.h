// Internal. Calls a learner's functions on the GPU, one call at a time. The chapter's own shaders
// are used with another main(), so an answer sees all that it sees in the chapter.
#pragma once

#include "base/linkage.h"
#include "teach/grader/context.h"

BEGIN_C_DECLARATIONS

enum { SWEEP_SAMPLES = 33 };

typedef enum {
    CALL_RAN,
    CALL_SKIPPED, // the answer does without a helper that the call needs
    CALL_BROKEN,  // it does not compile
} CallState;

typedef struct {
    CallState state;
    char remark[256]; // the helper's name, or the compiler's first complaint
    int components, samples;
    float got[SWEEP_SAMPLES][4], expected[SWEEP_SAMPLES][4], swept[SWEEP_SAMPLES];
    int endless_line; // of a loop that had to be stopped, or 0
} CallResult;

// Owns the task's maps and a place to draw. Call caller_close whether or not caller_open succeeds.
typedef struct {
    const Grader *grader;
    GLuint vertex_array;
    Target maps[MAX_TASK_MAPS], results;
} Caller;

bool caller_open(Caller *caller, const Grader *grader, Error *error);
void caller_close(Caller *caller);

// `recipe` has an answer, a challenge or a mistake, and no view.
CallResult caller_run(const Caller *caller, Recipe recipe, const Call *call);

// True if `expression` uses a function or a struct that the technique file has and the recipe's
// answer has not. Its name is then copied to `name`.
bool lacks_helper(const Grader *grader, Recipe recipe, const char *expression,
                  char name[NAME_SIZE]);

// True if that sample is not what the call expects.
bool sample_misses(const Call *call, const CallResult *result, int sample);

// The first such sample, or -1.
int call_first_miss(const Call *call, const CallResult *result);

// True if the call keeps the answer from passing.
bool call_fails(const Call *call, const CallResult *result);

// True if two runs of one call gave the same numbers, right or wrong.
bool call_results_match(const Call *call, const CallResult *first, const CallResult *second);

END_C_DECLARATIONS
