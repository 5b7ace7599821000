#include "app/app.h"

#include "app/hud/overlay.h"
#include "app/run/interactive.h"
#include "app/run/offscreen.h"
#include "app/run/option_files.h"
#include "app/run/running.h"
#include "app/window/headless.h"
#include "app/window/window.h"
#include "base/path.h"
#include "base/text.h"
#include "gfx/lines.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

enum { SUCCESS, FAILURE, WRONG_CALL };

// A chapter's callbacks take no context, so the functions of app.h answer from this one session.
// Every other part of app/ is handed what it needs.
static Session running;

Session *running_session(void) {
    return &running;
}

static bool open_context(Session *session, Error *error) {
    const Options *options = &session->options;
    const char *title = session->scene.chapter->title;
    return session->has_window ? window_open(title, options->width, options->height, true, error)
                               : headless_open(error);
}

static bool run_with_context(Session *session, Error *error) {
    const Chapter *chapter = session->scene.chapter;
    if (!lines_init(error))
        return false;
    if (chapter->init && !chapter->init(error))
        return false;
    return session->has_window ? interactive_loop(session, error) : offscreen_work(session, error);
}

static bool run(Session *session, Error *error) {
    const Options *options = &session->options;
    for (int i = 0; i < options->job_count; i++)
        if (!options->jobs[i](error))
            return false;
    session->has_window = !options->screenshot && !options->bench_frames && !options_grade(options);
    if (session->has_window && options->job_count > 0)
        return true; // the job was all that was asked for
    if (!open_context(session, error))
        return false;
    bool ok = run_with_context(session, error);
#ifndef __EMSCRIPTEN__ // there, frames only begin now
    if (session->scene.chapter->cleanup)
        session->scene.chapter->cleanup();
    session_delete_programs(session);
    overlay_cleanup();
    lines_cleanup();
    headless_close();
    window_close();
#endif
    return ok;
}

static int start_and_run(const Chapter *chapter, int argc, char **argv, Error *error) {
    Session *session = &running;
    if (!session_start(session, chapter, error))
        return FAILURE;
    CommandLine line = session_command_line(session, argc, platform_arguments(argc, argv));
    if (!options_read(&line, &session->options, error))
        return WRONG_CALL;
    if (session->options.answered)
        return SUCCESS;
    if (!option_files_check(&line, &session->options, error))
        return WRONG_CALL;
    if (!option_files_check_jobs(chapter, &session->options, error))
        return FAILURE;
    return run(session, error) ? SUCCESS : FAILURE;
}

int app_run_with_data(const char *data_folder, const Chapter *chapter, int argc, char **argv) {
    assert(chapter->folder && chapter->title && chapter->draw && chapter->shaders[0].vertex);
    data_locate(data_folder);
    Error error = {0};
    int status = start_and_run(chapter, argc, argv, &error);
    progress_finish(&running.progress);
    if (status != SUCCESS && error.text[0])
        fprintf(stderr, "%s\n", error.text);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "standard output: cannot write: %s\n", strerror(errno));
        return status == SUCCESS ? FAILURE : status;
    }
    return status;
}

GLuint frame_use_program(const Frame *frame, int index) {
    assert(index >= 0 && index < MAX_PROGRAMS);
    GLuint program = frame->programs[index];
    glUseProgram(program);
    uniform_mat4(program, "view_projection", frame->view_projection);
    uniform_vec3(program, "eye_ws", frame->eye_ws);
    uniform_vec3(program, "light_ws", frame->light_ws);
    uniform_vec3(program, "light_strength", frame->light_strength);
    return program;
}

bool app_mistake(const char *name) {
    return strcmp(session_mistake(&running)->name, name) == 0;
}

bool app_view(const char *name) {
    return strcmp(session_view(&running)->name, name) == 0;
}

bool app_in_challenge(void) {
    return running.options.challenge || running.options.check_challenge;
}

bool app_was_set(const char *name) {
    return options_sets(&running.options, name);
}

const char *app_map_file(int map) {
    if (map == MAP_ALBEDO)
        return running.options.albedo;
    return map == MAP_NORMALS ? running.options.normal : running.options.height_map;
}

const char *app_expression(const char *name) {
    const ExperimentList *lists[] = {&running.experiments.views, &running.experiments.probes};
    for (int i = 0; i < 2; i++) {
        int found = experiment_find(lists[i], name);
        if (found > 0)
            return lists[i]->items[found].expression;
    }
    return NULL;
}

bool app_draw_expression(const char *expression, const Frame *frame) {
    return session_draw_expression(&running, expression, frame);
}

bool app_check_input(const char *path, Error *error) {
    const char *output = running.options.screenshot;
    return !output || !path_same_file(output, path) ||
           error_set(error, "%s: saving would overwrite this input file", path);
}

void app_progress(const char *job, float done) {
    progress_show(&running.progress, running.has_window, job, done);
}
