#include "teach/run/tools.h"

#include "teach/run/offscreen.h"
#include "teach/run/option_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Reads the flags up to the next --then, and does the jobs among them that need no OpenGL.
static ExitStatus read_flags(Session *session, Error *error) {
    const CommandLine *line = &session->command_line;
    Options *options = &session->options;
    if (!options_read(line, options, error))
        return EXIT_WRONG_CALL;
    if (options->answered)
        return EXIT_OK;
    if (!option_files_check(line, options, error))
        return EXIT_WRONG_CALL;
    if (!option_files_protect(line, options, error))
        return EXIT_FAILED;
    session_share_options(session);
    app_run_state.progress.spares_pipes = options_grade(options) != NULL;
    for (int i = 0; i < options->job_count; i++)
        if (!options->jobs[i](error))
            return EXIT_FAILED;
    return EXIT_OK;
}

static bool draws_offscreen(const Options *options) {
    return options->screenshot || options->bench_frames || options_grade(options);
}

ExitStatus tools_start(Scene *scene, Controls *controls, Programs *programs, int argc, char **argv,
                       Launch *launch, Error *error) {
    Session *session = running_session();
    if (!session_start(session, scene, controls, programs, error))
        return EXIT_FAILED;
    session->command_line.argc = argc;
    session->command_line.argv = argv;
    ExitStatus status = read_flags(session, error);

    const Options *options = &session->options;
    bool is_offscreen = draws_offscreen(options) || options->has_more;
    *launch = (Launch){
        .needs_opengl = !options->answered && (is_offscreen || options->job_count == 0),
        .has_window = !is_offscreen,
        .width = options->width,
        .height = options->height,
        .time = options->time,
    };
    app_run_state.progress.has_window = launch->needs_opengl && launch->has_window;
    return status;
}

static void print_error(const Error *error) {
    progress_finish(&app_run_state.progress);
    if (error->text[0])
        fprintf(stderr, "%s\n", error->text);
}

ExitStatus tools_work_offscreen(Error *error) {
    Session *session = running_session();
    ExitStatus status = EXIT_OK;
    for (;;) {
        Error failure = {0};
        if (draws_offscreen(&session->options) && !offscreen_work(session, &failure)) {
            print_error(&failure);
            status = EXIT_FAILED;
        }
        if (!session->options.has_more)
            return status;
        ExitStatus next = read_flags(session, error);
        if (next != EXIT_OK || session->options.answered)
            return next != EXIT_OK ? next : status;
    }
}

void tools_cleanup(void) {
    Session *session = running_session();
    programs_delete(&session->probe_programs);
    snapshot_clear(&session->last_safe);
    free(session->expected_shots);
}

ExitStatus tools_finish(ExitStatus status, const Error *error) {
    print_error(status == EXIT_OK ? &(Error){0} : error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "standard output: cannot write: %s\n", strerror(errno));
        return status == EXIT_OK ? EXIT_FAILED : status;
    }
    return status;
}
