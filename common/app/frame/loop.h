// Internal. The frame loop: read the keys and the mouse, draw, and show the picture.
#pragma once

#include "app/frame/scene.h"
#include "app/window/window.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Lets others take part in each frame.
typedef struct {
    // May change the programs, and may set input->drag_is_taken.
    void (*before_draw)(Input *input, WindowSize window);
    void (*after_draw)(const Target *target, const Frame *frame, WindowSize window);
    DropHandler *drop;
} LoopHooks;

// What it points to must last as long as the loop.
typedef struct {
    Scene *scene;
    const Controls *controls;
    const Programs *programs;
    float start_time; // of the animation, in seconds
    LoopHooks hooks;
} Loop;

// Runs until the window is closed. In a browser it returns at once, and the page asks for frames.
bool loop_run(Loop loop, Error *error);

// Why a frame could not be drawn, or "".
const char *loop_failure(void);

END_C_DECLARATIONS
