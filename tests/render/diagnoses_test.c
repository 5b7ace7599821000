// Each known mistake and slip, made in a copy of a right answer, is named by the grader.
#include "base/shader_text.h"
#include "base/source_text.h"
#include "base/text.h"
#include "support/batch.h"
#include "teach/grader/task.h"

#include <string.h>

typedef struct {
    Batch batch;
    const char *names[MAX_BATCH];
} Trial;

static void add(Trial *trial, const char *flag, const char *answer, const Experiment *mistake) {
    char file[32];
    snprintf(file, sizeof file, "wrong_%d.glsl", trial->batch.count);
    require(copy_with_mistake(answer, file, mistake), "%s is not in %s", mistake->name, answer);
    trial->names[batch_add(&trial->batch, "%s %s", flag, file)] = mistake->name;
}

static void add_slips(Trial *trial, const char *flag, const char *answer,
                      const ExperimentList *slips) {
    for (int i = 1; i < slips->count; i++)
        add(trial, flag, answer, &slips->items[i]);
}

// The text of each shader that the chapter's main.c names, with all that it includes but the
// technique file. The caller frees it.
static char *other_shader_text(const char *chapter, const char *technique) {
    ShaderText shader = {.replaced = technique, .replacement = "empty.glsl"};
    write_text("empty.glsl", "");
    must(shader_text_begin, &shader, GLSL_330);
    Path main_file = chapter_file(chapter, "main.c");
    char *source = read_text(main_file.text);
    for (char *name = strtok(source, "\""); name; name = strtok(NULL, "\""))
        if (text_ends_with(name, ".vert") || text_ends_with(name, ".frag"))
            must(shader_text_add_file, &shader,
                 data_find(path_folder(main_file.text).text, name).text);
    free(source);
    return shader.text;
}

// Only a mistake that is made in C, or in another shader file, cannot be made in an answer.
static void add_mistakes(Trial *trial, const char *chapter, const char *technique,
                         const ExperimentList *mistakes) {
    char *others = other_shader_text(chapter, technique);
    for (int i = 1; i < mistakes->count; i++) {
        const Experiment *mistake = &mistakes->items[i];
        Edit first = mistake->edits.items[0];
        if (!mistake->in_c && !strstr(others, source_code_of_line(first.before)))
            add(trial, "--check", technique, mistake);
    }
    free(others);
}

static int count_unnamed(Trial *trial, const char *chapter) {
    batch_grade(&trial->batch, 1, quick_version(chapter));
    int unnamed = 0;
    for (int i = 0; i < trial->batch.count; i++) {
        const char *verdict = trial->batch.verdicts[i];
        char hint[128];
        snprintf(hint, sizeof hint, "this looks like %s:", trial->names[i]);
        if (!strstr(verdict, hint) || !strstr(verdict, ": got ")) {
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
        add_mistakes(&trial, *chapter, technique.text, &all->mistakes);
        add_slips(&trial, "--check", technique.text, &all->slips);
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
        add_slips(&trial, "--check-challenge", challenge_answer(*chapter, ".glsl").text,
                  &wrong.slips);
        unnamed += count_unnamed(&trial, *chapter);
    }
    assert_int_equal(unnamed, 0);
}

int main(void) {
    RUN_TESTS(CASE(each_mistake_in_a_technique_file_is_named),
              CASE(each_slip_in_a_challenge_is_named));
}
