// Each known mistake and slip, made in a copy of a right answer, is named by the grader.
#include "support/batch.h"
#include "teach/grader/task.h"

#include <string.h>

typedef struct {
    Batch batch;
    const char *names[MAX_BATCH];
} Trial;

static void add_each(Trial *trial, const char *flag, const char *answer, const ExperimentList *list,
                     bool must_apply) {
    for (const Experiment *mistake = list->items + 1; mistake < list->items + list->count;
         mistake++) {
        char file[32];
        snprintf(file, sizeof file, "wrong_%d.glsl", trial->batch.count);
        bool applies = copy_with_mistake(answer, file, mistake);
        require(applies || !must_apply, "%s is not in %s", mistake->name, answer);
        if (applies)
            trial->names[batch_add(&trial->batch, "%s %s", flag, file)] = mistake->name;
    }
}

static int count_unnamed(Trial *trial, const char *chapter) {
    batch_grade(&trial->batch, 1, quick_version(chapter));
    int unnamed = 0;
    for (int i = 0; i < trial->batch.count; i++) {
        const char *verdict = trial->batch.verdicts[i];
        char hint[128];
        snprintf(hint, sizeof hint, "this looks like %s:", trial->names[i]);
        // A slip that gives the same numbers as the starter cannot be told from no answer.
        bool is_named = strstr(verdict, hint) || strstr(verdict, "what the starter gives");
        if (!is_named || !strstr(verdict, ": got ")) {
            print_error("%s: %s is not named:\n%s\n", chapter, trial->names[i], verdict);
            unnamed++;
        }
    }
    return unnamed;
}

TEST(each_mistake_in_a_technique_file_is_named) {
    int unnamed = 0;
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        Path technique = chapter_technique(*chapter);
        if (!technique.text[0])
            continue;
        const Experiments *all = chapter_experiments(*chapter);
        Trial trial = {0};
        add_each(&trial, "--check", technique.text, &all->mistakes, false);
        add_each(&trial, "--check", technique.text, &all->slips, true);
        require(trial.batch.count >= 5, "%s knows only %d wrong answers", *chapter,
                trial.batch.count);
        unnamed += count_unnamed(&trial, *chapter);
    }
    assert_int_equal(unnamed, 0);
}

static void expect_a_wrong_answer_for_each_slip(const char *chapter, const ExperimentList *list) {
    static Task task;
    memset(&task, 0, sizeof task);
    must(task_load, chapter_file(chapter, "challenge.txt").text, &task);
    require(list->count > 3, "%s's challenge has fewer than 3 slips", chapter);
    for (int i = 0; i < task.slip_count; i++)
        require(experiment_find(list, task.slips[i].name) > 0, "%s: no answer makes the slip %s",
                chapter, task.slips[i].name);
}

TEST(each_slip_in_a_challenge_is_named) {
    // These draw next to nothing, and Mesa's interpreter has no compiler to wait for.
    setenv("GALLIUM_DRIVER", "softpipe", 1);
    static Experiments wrong;
    int unnamed = 0;
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        must(experiments_load, challenge_answer(*chapter, ".txt").text, &wrong, NULL);
        expect_a_wrong_answer_for_each_slip(*chapter, &wrong.slips);
        Trial trial = {0};
        add_each(&trial, "--check-challenge", challenge_answer(*chapter, ".glsl").text,
                 &wrong.slips, true);
        unnamed += count_unnamed(&trial, *chapter);
    }
    assert_int_equal(unnamed, 0);
}

int main(void) {
    RUN_TESTS(CASE(each_mistake_in_a_technique_file_is_named),
              CASE(each_slip_in_a_challenge_is_named));
}
