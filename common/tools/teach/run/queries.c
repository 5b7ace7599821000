// The functions of app/app.h that tell a chapter what the user has chosen.
#include "app/app.h"

#include "base/path.h"
#include "teach/run/session.h"

#include <string.h>

bool app_mistake(const char *name) {
    return strcmp(session_mistake(running_session())->name, name) == 0;
}

bool app_view(const char *name) {
    return strcmp(session_view(running_session())->name, name) == 0;
}

bool app_in_challenge(void) {
    return running_session()->options.challenge || running_session()->options.check_challenge;
}

bool app_was_set(const char *name) {
    return options_sets(&running_session()->options, name);
}

const char *app_map_file(int map) {
    if (map == MAP_ALBEDO)
        return running_session()->options.albedo;
    return map == MAP_NORMALS ? running_session()->options.normal
                              : running_session()->options.height_map;
}

const char *app_expression(const char *name) {
    const ExperimentList *lists[] = {&running_session()->experiments.views,
                                     &running_session()->experiments.probes};
    for (int i = 0; i < 2; i++) {
        int found = experiment_find(lists[i], name);
        if (found > 0)
            return lists[i]->items[found].expression;
    }
    return NULL;
}

bool app_draw_expression(const char *expression, const Frame *frame) {
    return session_draw_expression(running_session(), expression, frame);
}

bool app_check_input(const char *path, Error *error) {
    const char *output = running_session()->options.screenshot;
    return !output || !path_same_file(output, path) ||
           error_set(error, "%s: saving would overwrite this input file", path);
}

void app_progress(const char *job, float done) {
    progress_show(&running_session()->progress, job, done);
}
