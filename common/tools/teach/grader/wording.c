#include "teach/grader/wording.h"

#include "teach/grader/pattern.h"

#include <string.h>

enum { USUAL_DIGITS = 3, MOST_DIGITS = 7, MOST_FUNCTIONS_SHOWN = 4 };
#define ROUNDING_NOISE 1e-6f

typedef struct {
    char text[96];
} Numbers;

static Numbers numbers(const float *values, int components, int digits) {
    Numbers written = {0};
    for (int c = 0; c < components; c++) {
        float value = fabsf(values[c]) < ROUNDING_NOISE ? 0 : values[c];
        say(&written, "%s", c == 0 && components > 1 ? "(" : "");
        if (isnan(value))
            say(&written, "NaN");
        else
            say(&written, "%.*g", fabsf(value) >= 10 ? digits + 1 : digits, value);
        if (components > 1)
            say(&written, "%s", c + 1 < components ? ", " : ")");
    }
    return written;
}

void say_got_and_expected(Message *message, const float *got, const float *expected,
                          int components) {
    int digits = USUAL_DIGITS;
    while (digits < MOST_DIGITS && strcmp(numbers(got, components, digits).text,
                                          numbers(expected, components, digits).text) == 0)
        digits++;
    say(message, "got %s, expected %s.", numbers(got, components, digits).text,
        numbers(expected, components, digits).text);
}

static void say_miss(Message *message, const Call *call, const CallResult *result) {
    say(message, "%s", call->label);
    if (result->state == CALL_BROKEN) {
        say(message, ": got a compile error, expected the starter's types and names (%s).",
            result->remark);
        return;
    }
    int sample = call_first_miss(call, result);
    const float *got = result->got.values[sample], *expected = result->expected.values[sample];
    if (call->sweep)
        say(message, " with %s = %s", call->sweep,
            numbers(&result->expected.swept[sample], 1, USUAL_DIGITS).text);
    say(message, ": ");
    if (result->got.was_discarded[sample])
        say(message,
            "got no result, expected %s%s. `discard` ends the whole shader: return a value, and "
            "leave discarding to main.",
            call->is_lower_bound ? "more than " : "",
            numbers(expected, result->components, USUAL_DIGITS).text);
    else if (call->is_lower_bound)
        say(message, "got %s, expected more than %s.",
            numbers(got, result->components, USUAL_DIGITS).text,
            numbers(expected, result->components, USUAL_DIGITS).text);
    else
        say_got_and_expected(message, got, expected, result->components);
}

// Gathers the misses of the function that call `first` is the first to find fault with.
static void say_pattern(Message *message, const Task *task, const CallResult *results, int first) {
    if (results[first].state != CALL_RAN || task->calls[first].is_lower_bound)
        return;
    Misses misses = {.components = results[first].components,
                     .tolerance = task->calls[first].tolerance};
    for (int i = first; i < task->call_count; i++) {
        const Call *call = &task->calls[i];
        const CallResult *result = &results[i];
        bool comparable = result->state == CALL_RAN && result->components == misses.components &&
                          !call->is_lower_bound && !call->is_preference;
        if (!comparable || !calls_share_function(call, &task->calls[first]))
            continue;
        for (int sample = 0; sample < result->samples; sample++)
            if (sample_misses(call, result, sample) && !result->got.was_discarded[sample])
                misses_add(&misses, result->got.values[sample], result->expected.values[sample]);
    }
    char sentence[128];
    misses_describe(&misses, sentence, sizeof sentence);
    if (sentence[0])
        say(message, " %s", sentence);
}

static bool is_first_failure_of_its_function(const Task *task, const CallResult *results,
                                             int index) {
    for (int i = 0; i < index; i++)
        if (calls_share_function(&task->calls[i], &task->calls[index]) &&
            call_fails(&task->calls[i], &results[i]))
            return false;
    return call_fails(&task->calls[index], &results[index]);
}

void say_failed_calls(Message *message, const Task *task, const CallResult *results) {
    int shown = 0;
    for (int i = 0; i < task->call_count && shown < MOST_FUNCTIONS_SHOWN; i++) {
        if (!is_first_failure_of_its_function(task, results, i))
            continue;
        const Call *call = &task->calls[i];
        say(message, "\n");
        say_miss(message, call, &results[i]);
        say_pattern(message, task, results, i);
        // A later function may only be wrong through an earlier one, so its advice could mislead.
        if (call->why && shown == 0 && results[i].state == CALL_RAN)
            say(message, " %s", call->why);
        shown++;
    }
}

void say_remarks(Message *message, const Task *task, const CallResult *results) {
    for (int i = 0; i < task->call_count; i++) {
        const Call *call = &task->calls[i];
        char line[sizeof *message] = "";
        if (results[i].state == CALL_SKIPPED)
            snprintf(line, sizeof line,
                     "\nSkipped: the calls that need %s, which your answer does without.",
                     results[i].remark);
        else if (call->is_preference && call->why && call_first_miss(call, &results[i]) >= 0)
            snprintf(line, sizeof line, "\nRemark: %s", call->why);
        if (!strstr(message->text, line))
            say(message, "%s", line);
    }
}

Message stopped_loop_message(const char *place) {
    Message message = {0};
    say(&message,
        "%s: this loop was stopped: got more than %d turns for one pixel, expected fewer. If it is "
        "endless, see that its counter changes on every turn. If it is only long, take fewer "
        "steps.",
        place, LOOP_LIMIT);
    return message;
}
