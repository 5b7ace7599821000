// The life of a chapter, from main to the frame loop. This is the one file that joins the library
// to the course's tools: each call that starts with tools_ can be read past.
#include "app/app.h"

#include "app/frame/loop.h"
#include "app/hud/overlay.h"
#include "app/run_state.h"
#include "app/window/headless.h"
#include "base/path.h"
#include "gfx/lines.h"
#include "teach/run/tools.h"

#include <assert.h>

// Static, since in a browser the frames come after main has returned.
static Scene scene;
static Controls controls;
static Programs programs;

static bool open_context(const Launch *launch, Error *error) {
    if (launch->has_window)
        return window_open(scene.chapter->title, launch->width, launch->height, true, error);
    return headless_open(error);
}

static bool run_in_window(const Launch *launch, Error *error) {
    Loop loop = {
        .scene = &scene, .controls = &controls, .programs = &programs, .start_time = launch->time};
    return tools_join_loop(&loop.hooks, error) && loop_run(loop, error);
}

static ExitStatus run_in_context(const Launch *launch, Error *error) {
    if (!lines_init(error))
        return EXIT_FAILED;
    if (scene.chapter->init && !scene.chapter->init(error))
        return EXIT_FAILED;
    if (!launch->has_window)
        return tools_work_offscreen(error);
    return run_in_window(launch, error) ? EXIT_OK : EXIT_FAILED;
}

static void close_context(void) {
#ifndef __EMSCRIPTEN__ // there, frames only begin now
    if (scene.chapter->cleanup)
        scene.chapter->cleanup();
    tools_cleanup();
    programs_delete(&programs);
    overlay_cleanup();
    lines_cleanup();
    headless_close();
    window_close();
#endif
}

static ExitStatus run(int argc, char **argv, Error *error) {
    Launch launch = {0};
    ExitStatus status = tools_start(&scene, &controls, &programs, argc, argv, &launch, error);
    if (status != EXIT_OK || !launch.needs_opengl)
        return status;
    if (!open_context(&launch, error))
        return EXIT_FAILED;
    status = run_in_context(&launch, error);
    close_context();
    return status;
}

int app_run_with_data(const char *data_folder, const Chapter *chapter, int argc, char **argv) {
    assert(chapter->folder && chapter->title && chapter->draw && chapter->shaders[0].vertex);
    data_locate(data_folder);
    scene = scene_of(chapter);
    app_run_state.draw = chapter->draw;
    Error error = {0};
    ExitStatus status = run(argc, platform_arguments(argc, argv), &error);
    return (int)tools_finish(status, &error);
}
