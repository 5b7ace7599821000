// Public. The one window and its OpenGL context. Only this module knows GLFW, or the browser.
#pragma once

#include "base/error.h"
#include "base/input.h"
#include "base/linkage.h"
#include "surface/direction.h"

BEGIN_C_DECLARATIONS

typedef struct {
    int width, height;   // in pixels, as glViewport wants them
    vec2s units;         // the same size in the units of the cursor
    float display_scale; // 2 on a display of double density
} WindowSize;

typedef void DropHandler(int count, const char *const *paths);

// Makes an OpenGL 3.3 core context current. The window appears when it first has a picture, and
// never if it is not `wanted`. It is made smaller if it would not fit on the screen.
bool window_open(const char *title, int width, int height, bool wanted, Error *error);

// Does nothing if there is no window.
void window_close(void);

// Calls `frame` until it returns false or the window is closed, but not while it is minimised.
// `frame` calls input_end_frame once it has read the input. `drop` is called between two frames.
void window_run(bool (*frame)(Input *input), DropHandler *drop);

// Takes in events during slow work. Otherwise the system calls the program "Not Responding".
void window_stay_responsive(void);

void window_present(void);
WindowSize window_size(void);
void window_set_title(const char *title);

// The letter printed on a key in the user's layout. Until a key has been pressed, the US one.
int window_key_name(int key);

END_C_DECLARATIONS
