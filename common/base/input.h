// Internal. Keys and the pointer, gathered between two frames. The window feeds it events.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>

BEGIN_C_DECLARATIONS

// Keys are named by their place on a US keyboard: 'A' to 'Z', '0' to '9', ' ' and these.
enum { KEY_ESCAPE = 27, KEY_F12 = 127, KEY_COUNT };

typedef struct {
    bool down;
    int taps, shifted_taps; // presses since the last frame, however short
    double down_since;
    int repeats; // steps that holding it has given so far
} Key;

// Starts zeroed. Places are in window units from the top left.
typedef struct {
    Key keys[KEY_COUNT];
    bool has_cursor, left_down, right_down;
    float x, y;
    bool drag_began;                  // the left button has gone down since the last frame
    float drag_start_x, drag_start_y; // where it did
    bool drag_is_taken;               // by something other than the camera, in this frame
    float left_dx, left_dy, right_dx, right_dy, scroll;
} Input;

void input_key(Input *input, int key, bool down, bool shift, double now);
void input_cursor(Input *input, float x, float y);
void input_button(Input *input, bool right, bool down);

// Steps that a key has earned since the last frame: one for each tap, and more the longer it is
// held. They depend on the time alone, not on how many frames there were.
int input_steps(Input *input, int key, double now);

// Forgets taps, drags and scrolling.
void input_end_frame(Input *input);

END_C_DECLARATIONS
