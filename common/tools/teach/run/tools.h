// Internal. All that app/app.c asks of the course's tools: the command line, views and mistakes,
// the HUD and the grader.
#pragma once

#include "app/frame/loop.h"

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_WRONG_CALL } ExitStatus;

// What the command line asks for.
typedef struct {
    bool needs_opengl, has_window;
    int width, height;
    float time;
} Launch;

// Fills in the controls, reads the command line, and does what needs no OpenGL, such as --help.
// The tools keep the first three pointers, and build the programs once there is a context.
ExitStatus tools_start(Scene *scene, Controls *controls, Programs *programs, int argc, char **argv,
                       Launch *launch, Error *error);

// Builds the programs, and gives the hooks that reload them, grade an answer and draw the HUD.
bool tools_join_loop(LoopHooks *hooks, Error *error);

// --screenshot, --bench and grading.
ExitStatus tools_work_offscreen(Error *error);

void tools_cleanup(void);

// Prints the error of a run that failed, and returns the final status.
ExitStatus tools_finish(ExitStatus status, const Error *error);
