#include "teach/grader/slips.h"

// A slip is known less exactly than the right answer: it may also magnify a method's own error.
#define SLACK 2

// The largest difference between what the answer gave and what the slip gives.
static float misfit(const Slip *slip, const Samples *gives, const CallResult *result) {
    float largest = 0;
    for (int i = 0; i < result->samples; i++) {
        for (int c = 0; c < result->components; c++) {
            float got = result->got.values[i][c], given = gives->values[i][c];
            if (slip->is_lower_bound ? got > given : numbers_agree(got, given, 0))
                continue;
            bool is_measurable = !slip->is_lower_bound && isfinite(got - given);
            largest = fmaxf(largest, is_measurable ? fabsf(got - given) : INFINITY);
        }
    }
    return largest;
}

const Slip *slip_find(const Caller *caller, int call, const CallResult *result) {
    const Task *task = caller->grader->task;
    if (result->state != CALL_RAN ||
        result->got.was_discarded[call_first_miss(&task->calls[call], result)])
        return NULL;
    const Slip *best = NULL, *with_values[MAX_SLIPS];
    Question questions[MAX_SLIPS] = {0};
    int count = 0;
    for (const Slip *slip = task->slips; slip < task->slips + task->slip_count; slip++) {
        if (slip->call == call && !slip->gives)
            best = slip; // unless one with a value fits
        if (slip->call == call && slip->gives) {
            with_values[count] = slip;
            questions[count++] = (Question){&task->calls[call], slip->gives};
        }
    }
    Samples gives[MAX_SLIPS];
    if (!caller_ask(caller, (Variant){0}, questions, count, gives, &(Error){0}))
        return NULL;
    float least = SLACK * task->calls[call].tolerance;
    for (int i = count - 1; i >= 0; i--) {
        float distance = misfit(with_values[i], &gives[i], result);
        if (distance <= least) {
            least = distance;
            best = with_values[i];
        }
    }
    return best;
}
