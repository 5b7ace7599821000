#include "support/fuzz_parsers.h"

#include "base/controls.h"
#include "base/text.h"
#include "teach/grader/task.h"

#include <stdlib.h>
#include <string.h>

#define INPUT "input.txt"

static void insist(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", INPUT, promise);
        abort();
    }
}

static void try_task(ShaderText *fragment) {
    static Task task;
    Error error = {0};
    memset(&task, 0, sizeof task);
    if (!task_load(INPUT, &task, &error)) {
        insist(text_starts_with(error.text, INPUT ":"), "an error names its file");
        return;
    }
    insist(!task.edits.awaits_after, "each edit is whole");
    for (int i = 0; i < task.slip_count; i++)
        insist(task.slips[i].call >= 0 && task.slips[i].call < task.call_count,
               "a slip has a call");
    edits_apply(&task.edits, fragment, 1, "answer.glsl");
}

static void try_shader_and_experiments(char *as_log) {
    static Experiments experiments;
    static ShaderText stages[2];
    Error error = {0};
    memset(stages, 0, sizeof stages);
    for (int i = 0; i < 2; i++)
        insist(shader_text_begin(&stages[i], GLSL_330, &error), "out of memory");
    insist(shader_text_add_file(&stages[1], INPUT, &error) || strchr(error.text, ':'),
           "an error names its file");
    int lines = text_line_number(stages[1].text, stages[1].text + stages[1].length);
    if (experiments_load(INPUT, &experiments, NULL, &error)) {
        for (int i = 1; i < experiments.mistakes.count; i++)
            edits_apply(&experiments.mistakes.items[i].edits, stages, 2, NULL);
        for (int i = 1; i < experiments.views.count; i++)
            experiment_show_view(&experiments.views.items[i], false, &stages[1]);
    } else {
        insist(strchr(error.text, ':'), "an error names its file");
    }
    try_task(&stages[1]);
    static LoopList loops;
    loops.count = 0;
    loop_guard_add(&stages[1], INPUT, &loops, &error);
    insist(strlen(stages[1].text) == stages[1].length, "the length is kept");
    insist(text_line_number(stages[1].text, stages[1].text + stages[1].length) == lines,
           "edits keep line numbers");
    shader_text_explain(&stages[1], as_log, &error);
    free(stages[0].text);
    free(stages[1].text);
}

static void try_assignment(const char *text) {
    float number = 0;
    int whole = 0, choice = 0;
    Controls controls = {0};
    controls_add(&controls,
                 (Control[]){{.name = "a", .as_float = &number, .min = -1, .max = 1},
                             {.name = "b", .as_int = &whole, .max = 9},
                             {.name = "c", .as_choice = &choice, .choices = CHOICES("x", "y")},
                             {0}});
    controls_assign(&controls, text, &(Error){0});
    insist(number >= -1 && number <= 1 && whole >= 0 && whole <= 9 && choice < 2,
           "values stay in range");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    remove(INPUT); // some file systems wait for the disk when a file is written over
    FILE *file = fopen(INPUT, "wb");
    char *text = calloc(size + 1, 1);
    insist(file && text && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
           "cannot write");
    memcpy(text, bytes, size);
    try_assignment(text);
    try_shader_and_experiments(text);
    free(text);
    return 0;
}
