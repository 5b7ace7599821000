// Every chapter draws with every choice of its own controls. The pictures are tiny, so that this
// can run under the sanitizers, which skip most of the tests that look at pictures.
#include "base/text.h"
#include "support/batch.h"

#include <string.h>

// `control` is a line of --controls. The last job puts its default back.
static void add_choices(Batch *batch, const char *control) {
    char name[64], usual[64], choices[512];
    if (sscanf(control,
               " {\"name\": \"%63[^\"]\", \"type\": \"choice\", \"default\": "
               "\"%63[^\"]\"%*[^[][%511[^]]",
               name, usual, choices) != 3)
        return;
    for (char *choice = strtok(choices, "\", "); choice; choice = strtok(NULL, "\", "))
        if (strcmp(choice, usual) != 0)
            batch_add_shot(batch, "--set %s=%s", name, choice);
    text_append(batch->flags, sizeof batch->flags, " --then --set %s=%s", name, usual);
}

TEST(every_choice_draws_with_no_opengl_error) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        if (text_starts_with(*chapter, "10_"))
            continue; // lab_switches_test.c goes through its many choices
        static char controls[1 << 14];
        snprintf(controls, sizeof controls, "%s", run(0, "%s --controls", *chapter));
        Batch batch = {0};
        batch_add_shot(&batch, "--size 48x27");
        // The controls from `view` on are the same in every chapter.
        for (char *rest = controls, *line;
             (line = text_next_line(&rest)) && !strstr(line, "\"view\"");)
            add_choices(&batch, line);
        batch_shoot(&batch, quick_version(*chapter));
        Image first = load_image("job_0.png");
        assert_int_equal(first.width, 48);
        free(first.rgba);
    }
}

int main(void) {
    RUN_TESTS(CASE(every_choice_draws_with_no_opengl_error));
}
