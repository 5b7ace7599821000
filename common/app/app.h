// Public. Runs a chapter. This is the one header of app/ that a chapter needs; chapter.h has its
// types.
//
// app.c calls on four folders:
//   window/   opens the window and its OpenGL context
//   shaders/  loads the chapter's shaders
//   camera/   turns the mouse into view and projection matrices
//   frame/    loops over frames, and calls your draw function for each
// maps.c loads and binds a material, and hud/ draws text and plots.
#pragma once

#include "app/chapter.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

int app_run_with_data(const char *data_folder, const Chapter *chapter, int argc, char **argv);

// Returns main's exit status: 0, 1 for a failure, or 2 for a wrong call. In a browser it returns
// at once and the chapter runs on, so `chapter` must be static.
static inline int app_run(const Chapter *chapter, int argc, char **argv) {
    return app_run_with_data(SURFACE_DETAIL_DATA, chapter, argc, argv);
}

// Uses one of the frame's programs, sets the uniforms of common/shaders/scene.glsl and returns it.
GLuint frame_use_program(const Frame *frame, int index);

// The rest ask the course's tools, in common/tools/teach, what the user has chosen.

// True while the mistake of this name is switched on.
bool app_mistake(const char *name);

// True while the view of this name is shown.
bool app_view(const char *name);

// True while the learner's answer to the challenge is being shown or graded.
bool app_in_challenge(void);

// True if the command line has `--set name=...`.
bool app_was_set(const char *name);

// The file that the command line gives for one of the MAP_ bits, or NULL.
const char *app_map_file(int map);

// The expression of a view or a probe in experiments.txt, or NULL. It lasts until the next frame.
const char *app_expression(const char *name);

// Calls the chapter's draw again, into whatever is bound, with a GLSL expression as the colour.
// False if it does not compile.
bool app_draw_expression(const char *expression, const Frame *frame);

// False if an output would write over this file, which is one of the user's.
bool app_check_input(const char *path, Error *error);

// Shows how far a slow job has come, once half a second has passed without a picture.
void app_progress(const char *job, float done);

END_C_DECLARATIONS
