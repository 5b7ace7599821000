#include "teach/grader/diagnosis.h"

#include "base/file.h"
#include "base/source_text.h"
#include "teach/grader/slips.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Caller *caller;
    const CallResults *results;
    const Shots *yours;
    Path technique;
    int first_failure; // among the calls; -1 if only the picture is wrong
} Evidence;

// The technique file with a mistake made in it. It is run just as an answer is, so that the driver
// often has the same program compiled already.
static Variant with_mistake(const Evidence *evidence, const Experiment *mistake) {
    Variant variant = task_variant(evidence->caller->grader->task, evidence->technique.text);
    variant.mistake = mistake;
    return variant;
}

static bool chosen_calls_match(const Evidence *evidence, Variant variant,
                               const bool chosen[MAX_CALLS]) {
    const Task *task = evidence->caller->grader->task;
    struct {
        CallResults results;
        LoopList loops;
    } *room = calloc(1, sizeof *room);
    if (!room)
        return false;
    CallResults *theirs = &room->results;
    *theirs = *evidence->results;
    variant.loops = &room->loops;
    calls_make(evidence->caller, variant, chosen, theirs);
    bool match = true;
    for (int i = 0; i < task->call_count; i++) {
        const Call *call = &task->calls[i];
        if (chosen[i])
            match &= call_results_match(call, &evidence->results->of[i], &theirs->of[i]) &&
                     (i != evidence->first_failure || call_fails(call, &theirs->of[i]));
    }
    free(room);
    return match;
}

// Either only the calls to the function that fails first, or all the others. The first failure is
// tried by itself first, since it rules out most mistakes.
static bool calls_match(const Evidence *evidence, Variant variant, bool same_function) {
    const Task *task = evidence->caller->grader->task;
    int first = evidence->first_failure < 0 ? 0 : evidence->first_failure;
    bool only_first[MAX_CALLS] = {0}, others[MAX_CALLS] = {0};
    for (int i = 0; i < task->call_count; i++) {
        bool *chosen = i == first ? only_first : others;
        chosen[i] = !task->calls[i].is_preference &&
                    evidence->results->of[i].state != CALL_SKIPPED &&
                    calls_share_function(&task->calls[i], &task->calls[first]) == same_function;
    }
    return chosen_calls_match(evidence, variant, only_first) &&
           chosen_calls_match(evidence, variant, others);
}

static bool picture_matches(const Evidence *evidence, const Experiment *mistake) {
    const Grader *grader = evidence->caller->grader;
    const Task *task = grader->task;
    Shots *shots = task->graded ? malloc(sizeof *shots) : NULL;
    bool matches =
        shots &&
        shots_take(grader, with_mistake(evidence, mistake), task->graded, shots, &(Error){0}) &&
        shots_compare(evidence->yours, shots, task->tolerance).wrong_share < ALLOWED_SHARE;
    free(shots);
    return matches;
}

// So many numbers that two different mistakes would hardly agree on all of them.
static bool function_is_well_tried(const Evidence *evidence) {
    enum { ENOUGH_NUMBERS = 6 };
    const Task *task = evidence->caller->grader->task;
    if (evidence->first_failure < 0)
        return false;
    int numbers = 0;
    for (int i = 0; i < task->call_count; i++)
        if (calls_share_function(&task->calls[i], &task->calls[evidence->first_failure]))
            numbers += evidence->results->of[i].samples * evidence->results->of[i].components;
    return numbers >= ENOUGH_NUMBERS;
}

// Lists the mistakes that are made in the technique file, and fail just as the answer first does.
static int find_suspects(const Evidence *evidence, const Experiment **suspects) {
    const Grader *grader = evidence->caller->grader;
    char *technique = file_read_text(evidence->technique.text, &(Error){0});
    const ExperimentList *lists[] = {&grader->experiments->mistakes, &grader->experiments->slips};
    int count = 0;
    for (int list = 0; technique && list < 2; list++) {
        for (int i = 1; i < lists[list]->count; i++) {
            const Experiment *mistake = &lists[list]->items[i];
            if (!mistake->in_c && strstr(technique, mistake->edits.items[0].before) &&
                calls_match(evidence, with_mistake(evidence, mistake), true))
                suspects[count++] = mistake;
        }
    }
    free(technique);
    return count;
}

static const Experiment *find_mistake(const Evidence *evidence) {
    const Experiment *suspects[2 * MAX_EXPERIMENTS];
    int count = find_suspects(evidence, suspects);
    // The learner may not have started on the other functions yet.
    if (count == 1 && function_is_well_tried(evidence))
        return suspects[0];
    const Experiment *found = NULL;
    for (int i = 0; i < count; i++) {
        Variant variant = with_mistake(evidence, suspects[i]);
        if (!calls_match(evidence, variant, false) || !picture_matches(evidence, suspects[i]))
            continue;
        if (found)
            return NULL; // it could be either
        found = suspects[i];
    }
    return found;
}

static bool is_like_the_starter(const Evidence *evidence) {
    const Task *task = evidence->caller->grader->task;
    return evidence->first_failure >= 0 &&
           calls_match(evidence, task_variant(task, task->starter.text), true);
}

// A function's definition in a file, without comments or spaces. Empty if it is not there.
static Message code_of(const char *path, const char *function) {
    Message code = {0};
    char *text = file_read_text(path, &(Error){0});
    bool is_read = text && source_strip_comments(path, text, &(Error){0});
    const char *start = is_read ? source_find_definition(text, function) : NULL;
    const char *body = start ? strchr(start, '{') : NULL;
    const char *end = body ? source_closing_bracket(body) : NULL;
    for (const char *at = start; end && at < end; at++)
        if (!isspace((unsigned char)*at))
            say(&code, "%c", *at);
    free(text);
    return code;
}

void diagnose(const Caller *caller, const char *answer, const CallResults *results,
              const Shots *yours, Message *message) {
    const Task *task = caller->grader->task;
    Evidence evidence = {.caller = caller, .results = results, .yours = yours, .first_failure = -1};
    for (int i = task->call_count - 1; i >= 0; i--)
        if (call_fails(&task->calls[i], &results->of[i]))
            evidence.first_failure = i;
    int first = evidence.first_failure;
    if (is_like_the_starter(&evidence)) {
        const char *label = task->calls[first].label;
        char function[NAME_SIZE];
        snprintf(function, sizeof function, "%.*s", (int)source_word_length(label), label);
        say(message, "\nHint: %s still gives just what the starter gives.", function);
        // Some mistakes give the same numbers as the starter, so an attempt is still diagnosed.
        Message written = code_of(answer, function), given = code_of(task->starter.text, function);
        if (strcmp(written.text, given.text) == 0)
            return;
    }
    const Experiment *mistake = NULL;
    if (task->replaces) {
        evidence.technique = shader_files_find(caller->grader->files, task->replaces);
        mistake = find_mistake(&evidence);
    }
    const Slip *slip =
        !mistake && first >= 0 ? slip_find(caller, first, &results->of[first]) : NULL;
    if (mistake)
        say(message, "\nHint: this looks like %s: %s", mistake->name, mistake->summary);
    if (slip)
        say(message, "\nHint: this looks like %s: %s", slip->name, slip->summary);
}
