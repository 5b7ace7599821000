#include "teach/grader/grader.h"

#include "base/text.h"
#include "teach/grader/diagnosis.h"
#include "teach/grader/wording.h"

#include <stdlib.h>

enum { HARD_CASE_ALLOWED_PIXELS = SHOT_SIZE / 100 };

// All that is found out about one answer.
typedef struct {
    Recipe recipe;
    Caller caller;
    Shots yours, expected;
    Difference difference;
    CallResult results[MAX_CALLS];
    int failed_calls, endless_line;
    bool hard_case_fails;
    Error hard_case_line; // why it fails or was skipped
} Findings;

static Recipe recipe_for(const Task *task, const char *answer) {
    if (task->replaces)
        return (Recipe){.answer = answer};
    return (Recipe){.challenge = answer, .challenge_edits = &task->edits};
}

static bool compare_pictures(const Grader *grader, Findings *found, Error *error) {
    const Task *task = grader->task;
    if (!task->graded) // it must still compile in the chapter, and end there
        return shots_find_endless_loop(grader, found->recipe, &found->endless_line, error);
    if (!shots_take(grader, found->recipe, task->graded, CHECK_TRIALS, &found->yours, error))
        return false;
    found->endless_line = found->yours.endless_line;
    if (found->endless_line)
        return true;
    if (!shots_take(grader, (Recipe){0}, task->graded, CHECK_TRIALS, &found->expected, error))
        return false;
    found->difference = shots_compare(&found->yours, &found->expected, task->tolerance);
    return true;
}

static void make_calls(const Task *task, Findings *found) {
    for (int i = 0; i < task->call_count && !found->endless_line; i++) {
        found->results[i] = caller_run(&found->caller, found->recipe, &task->calls[i]);
        found->failed_calls += call_fails(&task->calls[i], &found->results[i]);
        found->endless_line = found->results[i].endless_line;
    }
}

static void say_pixel(Error *message, const char *what, const Shots *yours, const Shots *expected,
                      Difference difference) {
    int trial = difference.worst_trial, pixel = difference.example;
    say(message, "\n%s, at pixel (%d, %d) from camera %d: ", what, pixel % SHOT_COLUMNS,
        pixel / SHOT_COLUMNS, trial + 1);
    say_got_and_expected(message, yours->pixels[trial][pixel], expected->pixels[trial][pixel], 3);
}

// For an Exercise written in C: one more picture, of a case that the scene never meets.
static bool try_hard_case(const Grader *grader, Findings *found, Error *error) {
    const Task *task = grader->task;
    Error *line = &found->hard_case_line;
    char helper[NAME_SIZE];
    if (!task->hard_graded || found->endless_line)
        return true;
    if (lacks_helper(grader, found->recipe, task->hard_graded, helper)) {
        say(line, "\nSkipped: %s, which needs %s.", task->hard_case, helper);
        return true;
    }
    Shots *shots = malloc(2 * sizeof *shots);
    if (!shots)
        return error_set(error, "out of memory");
    Recipe yours = {.answer = found->recipe.answer, .first_pair_only = true},
           ours = {.first_pair_only = true};
    bool ok = shots_take(grader, yours, task->hard_graded, 1, &shots[0], error) &&
              shots_take(grader, ours, task->hard_graded, 1, &shots[1], error);
    found->endless_line = shots[0].endless_line;
    if (ok && !found->endless_line) {
        Difference difference = shots_compare(&shots[0], &shots[1], task->tolerance);
        found->hard_case_fails =
            difference.wrong > HARD_CASE_ALLOWED_PIXELS || difference.not_finite;
        if (found->hard_case_fails)
            say_pixel(line, task->hard_case, &shots[0], &shots[1], difference);
    }
    free(shots);
    return ok;
}

static bool picture_is_right(const Findings *found) {
    return found->difference.wrong_share <= ALLOWED_SHARE && !found->difference.not_finite;
}

static void say_pass(const Task *task, const Findings *found, Error *message) {
    if (task->graded)
        say(message, "PASS: %s is right from all %d cameras.", task->quantity, CHECK_TRIALS);
    else
        say(message, "PASS: all %d calls are right.", task->call_count);
    say_remarks(message, task, found->results);
    say(message, "%s", found->hard_case_line.text);
}

static void say_failure(const Task *task, const Findings *found, Error *message) {
    if (!picture_is_right(found))
        say(message, "FAIL: %s is wrong on %.2f%% of pixels (the limit is %g%%).", task->quantity,
            100 * found->difference.wrong_share, 100 * ALLOWED_SHARE);
    else if (task->graded)
        say(message, "FAIL: this scene looks right, but another would not.");
    else
        say(message, "FAIL: %d of %d calls are wrong.", found->failed_calls, task->call_count);
    say_failed_calls(message, task, found->results);
    if (!found->failed_calls && !picture_is_right(found))
        say_pixel(message, task->graded, &found->yours, &found->expected, found->difference);
    say(message, "%s", found->hard_case_line.text);
    if (found->difference.not_finite)
        say(message,
            "\n%d pixels are NaN or infinite: look for 0 / 0, or a zero vector being normalised.",
            found->difference.not_finite);
    // Every mistake that spares the picture would match one that is right.
    if (!found->failed_calls && picture_is_right(found))
        return;
    diagnose(&found->caller, found->results, &found->yours, message);
}

static Verdict judge(const Task *task, const char *answer, const Findings *found) {
    Verdict verdict = {.never_ends = found->endless_line != 0};
    if (verdict.never_ends) {
        say(&verdict.message, "FAIL: ");
        say_endless_loop(&verdict.message, answer, found->endless_line);
        return verdict;
    }
    verdict.passed = picture_is_right(found) && !found->failed_calls && !found->hard_case_fails;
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
    found->recipe = recipe_for(task, answer);
    ControlValues before = controls_save(grader->controls);
    bool ok = compare_pictures(grader, found, error) && try_hard_case(grader, found, error) &&
              caller_open(&found->caller, grader, error);
    if (ok) {
        make_calls(task, found);
        *verdict = judge(task, answer, found);
    }
    if (ok && picture && task->graded && !verdict->never_ends)
        ok = shots_save_picture(grader, found->recipe, &found->yours, &found->expected, picture,
                                error);
    caller_close(&found->caller);
    controls_restore(grader->controls, &before);
    free(found);
    return ok;
}

bool grader_check_loops(const Grader *grader, const char *answer, Error *error) {
    int line = 0;
    if (!shots_find_endless_loop(grader, recipe_for(grader->task, answer), &line, error))
        return false;
    if (line)
        say_endless_loop(error, answer, line);
    return !line;
}
