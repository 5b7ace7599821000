// Public. Runs a chapter. This is the one header of app/ that a chapter needs; chapter.h has its
// types, and queries.h tells it what the user has chosen.
//
// app.c calls on four folders:
//   window/   opens the window and its OpenGL context
//   shaders/  loads the chapter's shaders
//   camera/   turns the mouse into view and projection matrices
//   frame/    loops over frames, and calls your draw function for each
// maps.c loads and binds a material, and hud/ draws text and plots.
#pragma once

#include "app/chapter.h"
#include "app/queries.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

int app_run_with_data(const char *data_folder, const Chapter *chapter, int argc, char **argv);

// Returns main's exit status: 0, 1 for a failure, or 2 for a wrong call. In a browser it returns
// at once and the chapter runs on, so `chapter` must be static.
static inline int app_run(const Chapter *chapter, int argc, char **argv) {
    return app_run_with_data(SURFACE_DETAIL_DATA, chapter, argc, argv);
}

END_C_DECLARATIONS
