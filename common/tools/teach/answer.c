#include "teach/answer.h"

#include "base/path.h"
#include "base/text.h"

#include <string.h>

static const char *file_of_run(const ShaderText *shader, int run) {
    return shader->files[shader->runs[run].file].text;
}

static bool is_in_course_folder(const char *path, const char *name) {
    Path folder = platform_real_path(data_path(name).text);
    return folder.text[0] && text_starts_with(path, path_join(folder.text, "").text);
}

static bool owns_run(const char *answer, const ShaderText *shader, int run) {
    const char *file = file_of_run(shader, run);
    if (strcmp(file, answer) == 0)
        return true;
    // A file that the answer includes has runs of the answer on both sides.
    bool is_before = false, is_after = false;
    for (int other = 0; other < shader->run_count; other++) {
        if (strcmp(file_of_run(shader, other), answer) == 0) {
            is_before |= other < run;
            is_after |= other > run;
        }
    }
    return is_before && is_after && !is_in_course_folder(file, "chapters") &&
           !is_in_course_folder(file, "common");
}

bool answer_owns(const char *answer, const ShaderText *shader, int line) {
    int run = shader_text_run_of(shader, line);
    return run >= 0 && owns_run(answer, shader, run);
}

void answer_take_blame(const char *answer, const ShaderText *shader, Error *error) {
    int last_line = 1;
    for (int i = 0; i + 1 < shader->run_count; i++) {
        const LineRun *run = &shader->runs[i];
        if (owns_run(answer, shader, i) && text_starts_with(error->text, file_of_run(shader, i)))
            return;
        if (strcmp(file_of_run(shader, i), answer) == 0)
            last_line = run->file_line + run[1].first_line - run->first_line - 1;
    }
    error_set(error,
              "%s:%d: the shader fails after this file. Is a brace or semicolon missing, or a "
              "function renamed?\n%s",
              answer, last_line > 0 ? last_line : 1, error->text);
}
