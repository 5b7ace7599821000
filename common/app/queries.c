#include "app/queries.h"

#include "app/run_state.h"
#include "base/path.h"

#include <string.h>

RunState app_run_state = {.view = {.names = {"lit"}}, .mistake = {.names = {"none"}}};

static bool is_chosen(const NamedChoice *choice, const char *name) {
    return strcmp(choice->names[choice->chosen], name) == 0;
}

bool app_mistake(const char *name) {
    return is_chosen(&app_run_state.mistake, name);
}

bool app_view(const char *name) {
    return is_chosen(&app_run_state.view, name);
}

bool app_in_challenge(void) {
    return app_run_state.in_challenge;
}

bool app_was_set(const char *name) {
    for (int i = 0; i < app_run_state.set_count; i++)
        if (strcmp(app_run_state.set_controls[i], name) == 0)
            return true;
    return false;
}

const char *app_map_file(int map) {
    if (map == MAP_ALBEDO)
        return app_run_state.albedo;
    return map == MAP_NORMALS ? app_run_state.normal : app_run_state.height_map;
}

const char *app_expression(const char *name) {
    for (int i = 0; i < app_run_state.expression_count; i++)
        if (strcmp(app_run_state.expressions[i].name, name) == 0)
            return app_run_state.expressions[i].glsl;
    return NULL;
}

bool app_draw_expression(const char *expression, const Frame *frame) {
    const GLuint *programs =
        app_run_state.programs_for ? app_run_state.programs_for(expression) : NULL;
    if (!programs)
        return false;
    Frame probed = *frame;
    memcpy(probed.programs, programs, sizeof probed.programs);
    app_run_state.draw(&probed);
    return true;
}

bool app_check_input(const char *path, Error *error) {
    const char *output = app_run_state.screenshot;
    return !output || !path_same_file(output, path) ||
           error_set(error, "%s: saving would overwrite this input file", path);
}

void app_progress(const char *job, float done) {
    progress_show(&app_run_state.progress, job, done);
}
