#include "teach/grader/calls.h"

bool calls_expect(const Caller *caller, CallResults *results, Error *error) {
    const Task *task = caller->grader->task;
    Question questions[MAX_CALLS] = {0};
    Samples expected[MAX_CALLS];
    for (int i = 0; i < task->call_count; i++)
        questions[i] = (Question){&task->calls[i], task->calls[i].expected};
    if (!caller_ask(caller, (Variant){0}, questions, task->call_count, expected, error))
        return error_set(error, "%s: an `expect` line does not compile without the answer: %s",
                         caller->grader->files->folder.text, shader_first_complaint(error));
    for (int i = 0; i < task->call_count; i++)
        results->of[i] = (CallResult){.samples = task->calls[i].sweep ? SWEEP_SAMPLES : 1,
                                      .components = expected[i].components,
                                      .expected = expected[i]};
    return true;
}

static void record(CallResult *result, const Samples *got) {
    result->state = CALL_RAN;
    result->got = *got;
    if (got->components > result->components)
        result->components = got->components;
}

static void make_alone(const Caller *caller, Variant variant, Question question,
                       CallResult *result) {
    Samples got;
    Error error;
    if (lacks_helper(caller->grader, variant, question.expression, result->remark)) {
        result->state = CALL_SKIPPED;
    } else if (caller_ask(caller, variant, &question, 1, &got, &error)) {
        record(result, &got);
    } else {
        result->state = CALL_BROKEN;
        snprintf(result->remark, sizeof result->remark, "%s", shader_first_complaint(&error));
    }
}

// If their program does not compile, each is tried alone, to find the ones at fault.
static void make_together(const Caller *caller, Variant variant, const Question *questions,
                          int count, CallResults *results) {
    Samples got[MAX_CALLS];
    bool ran = caller_ask(caller, variant, questions, count, got, &(Error){0});
    for (int i = 0; i < count; i++) {
        CallResult *result = &results->of[questions[i].call - caller->grader->task->calls];
        if (ran)
            record(result, &got[i]);
        else
            make_alone(caller, variant, questions[i], result);
    }
}

// Compiling is the slow part, so calls share a program. Those that run loops do not: the time that
// Mesa's software renderer takes to compile grows exponentially with the loops in one shader.
void calls_make(const Caller *caller, Variant variant, const bool chosen[MAX_CALLS],
                CallResults *results) {
    const Task *task = caller->grader->task;
    Question questions[MAX_CALLS] = {0}, shared[MAX_CALLS] = {0};
    int count = 0, shared_count = 0;
    for (int i = 0; i < task->call_count; i++)
        if (chosen[i])
            questions[count++] = (Question){&task->calls[i], task->calls[i].made};
    bool has_loop[MAX_CALLS] = {0};
    find_loops(caller->grader, variant, questions, count, has_loop);
    for (int i = 0; i < count; i++) {
        if (has_loop[i])
            make_together(caller, variant, &questions[i], 1, results);
        else
            shared[shared_count++] = questions[i];
    }
    make_together(caller, variant, shared, shared_count, results);
}

bool sample_misses(const Call *call, const CallResult *result, int sample) {
    if (result->got.was_discarded[sample])
        return true;
    for (int c = 0; c < result->components; c++) {
        float got = result->got.values[sample][c], expected = result->expected.values[sample][c];
        bool right =
            call->is_lower_bound ? got > expected : fabsf(got - expected) <= call->tolerance;
        if (!right)
            return true;
    }
    return false;
}

int call_first_miss(const Call *call, const CallResult *result) {
    for (int i = 0; result->state == CALL_RAN && i < result->samples; i++)
        if (sample_misses(call, result, i))
            return i;
    return -1;
}

bool call_fails(const Call *call, const CallResult *result) {
    if (call->is_preference)
        return false;
    return result->state == CALL_BROKEN || call_first_miss(call, result) >= 0;
}

bool call_results_match(const Call *call, const CallResult *first, const CallResult *second) {
    if (first->state != CALL_RAN || second->state != CALL_RAN)
        return false;
    for (int i = 0; i < first->samples; i++) {
        if (!sample_misses(call, first, i) && !sample_misses(call, second, i))
            continue; // two right results may be as far apart as the call allows
        for (int c = 0; c < first->components; c++)
            if (!numbers_agree(first->got.values[i][c], second->got.values[i][c], call->tolerance))
                return false;
    }
    return true;
}
