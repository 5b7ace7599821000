// Internal. Calls a learner's functions, and compares the results with what is expected.
#pragma once

#include "teach/grader/caller.h"

typedef enum {
    CALL_RAN,
    CALL_SKIPPED, // the answer does without a helper that the call needs
    CALL_BROKEN,  // it does not compile
} CallState;

typedef struct {
    CallState state;
    char remark[256]; // the helper's name, or the compiler's first complaint
    int components, samples;
    Samples got, expected;
} CallResult;

// One result for each of a task's calls.
typedef struct {
    CallResult of[MAX_CALLS];
} CallResults;

// Starts the results with what each call is expected to give. That is worked out by a program that
// holds nothing of the learner's, so no answer can touch it.
bool calls_expect(const Caller *caller, CallResults *results, Error *error);

// Makes the calls that are `chosen`, and fills in the rest of their results.
void calls_make(const Caller *caller, Variant variant, const bool chosen[MAX_CALLS],
                CallResults *results);

// True if that sample is not what the call expects.
bool sample_misses(const Call *call, const CallResult *result, int sample);

// The first such sample, or -1.
int call_first_miss(const Call *call, const CallResult *result);

// True if the call keeps the answer from passing.
bool call_fails(const Call *call, const CallResult *result);

// True if two runs of one call gave the same numbers, right or wrong.
bool call_results_match(const Call *call, const CallResult *first, const CallResult *second);
