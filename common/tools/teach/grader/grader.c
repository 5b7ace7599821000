#include "teach/grader/grader.h"

#include "teach/grader/diagnosis.h"
#include "teach/grader/wording.h"

#include <stdlib.h>

// All that is found out about one answer.
typedef struct {
    Variant variant;
    LoopList loops;
    const char *stopped_loop;
    Shots yours, own_expected;
    Shots *expected;
    Difference difference;
    Caller caller;
    CallResults results;
    int failed_calls;
} Findings;

static bool compare_pictures(const Grader *grader, Findings *found, Error *error) {
    const Task *task = grader->task;
    if (!task->graded) // it must still compile in the chapter, and end there
        return shots_try_loops(grader, found->variant, &found->stopped_loop, error);
    if (!shots_take(grader, found->variant, task->graded, &found->yours, error))
        return false;
    found->stopped_loop = found->yours.stopped_loop;
    if (found->stopped_loop)
        return true;
    if (!found->expected->is_taken &&
        !shots_take(grader, (Variant){0}, task->graded, found->expected, error))
        return false;
    found->difference = shots_compare(&found->yours, found->expected, task->tolerance);
    return true;
}

static bool make_calls(const Grader *grader, Findings *found, Error *error) {
    const Task *task = grader->task;
    if (!caller_open(&found->caller, grader, error) ||
        !calls_expect(&found->caller, &found->results, error))
        return false;
    bool all[MAX_CALLS];
    for (int i = 0; i < MAX_CALLS; i++)
        all[i] = true;
    calls_make(&found->caller, found->variant, all, &found->results);
    for (int i = 0; i < task->call_count && !found->stopped_loop; i++) {
        found->failed_calls += call_fails(&task->calls[i], &found->results.of[i]);
        found->stopped_loop = found->results.of[i].got.stopped_loop;
    }
    return true;
}

static void say_pixel(Message *message, const char *what, const Findings *found) {
    int trial = found->difference.worst_trial, pixel = found->difference.example;
    say(message, "\n%s, at pixel (%d, %d) from camera %d: ", what, pixel % SHOT_COLUMNS,
        pixel / SHOT_COLUMNS, trial + 1);
    say_got_and_expected(message, found->yours.pixels[trial][pixel],
                         found->expected->pixels[trial][pixel], 3);
}

static bool picture_is_right(const Findings *found) {
    return found->difference.wrong_share <= ALLOWED_SHARE && !found->difference.not_finite;
}

static void say_pass(const Task *task, const Findings *found, Message *message) {
    if (task->graded)
        say(message, "PASS: %s is right from all %d cameras.", task->quantity, CAMERAS);
    else
        say(message, "PASS: all %d calls are right.", task->call_count);
    say_remarks(message, task, found->results.of);
}

static void say_failure(const Task *task, const Findings *found, Message *message) {
    if (!picture_is_right(found))
        say(message, "FAIL: %s is wrong on %.2f%% of pixels (the limit is %g%%).", task->quantity,
            100 * found->difference.wrong_share, 100 * ALLOWED_SHARE);
    else if (task->graded)
        say(message, "FAIL: this scene looks right, but another would not.");
    else
        say(message, "FAIL: %d of %d calls are wrong.", found->failed_calls, task->call_count);
    say_failed_calls(message, task, found->results.of);
    if (!found->failed_calls && !picture_is_right(found))
        say_pixel(message, task->graded, found);
    if (found->difference.not_finite)
        say(message,
            "\n%d pixels are NaN or infinite: look for 0 / 0, or a zero vector being normalised.",
            found->difference.not_finite);
    // Every mistake that spares the picture would match one that is right.
    if (!found->failed_calls && picture_is_right(found))
        return;
    diagnose(&found->caller, found->variant.answer, &found->results, &found->yours, message);
}

static Verdict judge(const Task *task, const Findings *found) {
    Verdict verdict = {.was_stopped = found->stopped_loop != NULL};
    if (verdict.was_stopped) {
        say(&verdict.message, "FAIL: %s", stopped_loop_message(found->stopped_loop).text);
        return verdict;
    }
    verdict.passed = picture_is_right(found) && !found->failed_calls;
    if (verdict.passed)
        say_pass(task, found, &verdict.message);
    else
        say_failure(task, found, &verdict.message);
    return verdict;
}

bool grader_grade(const Grader *grader, const char *answer, const char *picture, Verdict *verdict,
                  Error *error) {
    const Task *task = grader->task;
    Findings *found = calloc(1, sizeof *found);
    if (!found)
        return error_set(error, "out of memory");
    found->variant = task_variant(task, answer);
    found->variant.loops = &found->loops;
    found->expected = grader->expected ? grader->expected : &found->own_expected;
    ControlValues before = controls_save(grader->controls);
    bool ok = compare_pictures(grader, found, error) &&
              (found->stopped_loop || make_calls(grader, found, error));
    if (ok)
        *verdict = judge(task, found);
    if (ok && picture && task->graded && !verdict->was_stopped)
        ok = shots_save_picture(grader, found->variant, &found->yours, found->expected, picture,
                                error);
    caller_close(&found->caller);
    controls_restore(grader->controls, &before);
    free(found);
    return ok;
}

bool grader_check_loops(const Grader *grader, const char *answer, Error *error) {
    static LoopList loops; // too large for the stack
    loops.count = 0;
    Variant variant = task_variant(grader->task, answer);
    variant.loops = &loops;
    const char *stopped_loop = NULL;
    if (!shots_try_loops(grader, variant, &stopped_loop, error))
        return false;
    return !stopped_loop || error_set(error, "%s", stopped_loop_message(stopped_loop).text);
}
