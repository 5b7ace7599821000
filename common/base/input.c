#include "base/input.h"

void input_key(Input *input, int key, bool down, bool shift, double now) {
    Key *state = &input->keys[key];
    state->down = down;
    if (!down)
        return;
    state->taps++;
    state->shifted_taps += shift;
    state->down_since = now;
    state->repeats = 0;
}

void input_cursor(Input *input, float x, float y) {
    // The first event says where the cursor is, not how far it moved.
    float dx = input->has_cursor ? x - input->x : 0, dy = input->has_cursor ? y - input->y : 0;
    if (input->left_down) {
        input->left_dx += dx;
        input->left_dy += dy;
    } else if (input->right_down) {
        input->right_dx += dx;
        input->right_dy += dy;
    }
    input->has_cursor = true;
    input->x = x;
    input->y = y;
}

void input_button(Input *input, bool right, bool down) {
    *(right ? &input->right_down : &input->left_down) = down;
    if (down && !right) {
        input->drag_began = true;
        input->drag_start_x = input->x;
        input->drag_start_y = input->y;
    }
}

int input_steps(Input *input, int key, double now) {
    Key *state = &input->keys[key];
    double held = now - state->down_since - 0.2; // any shorter is a tap
    if (!state->down || held < 0)
        return state->taps;
    int before = state->repeats;
    state->repeats = (int)(held * (16 + 8 * (held < 10 ? held : 10))); // speeds up, for long ranges
    return state->taps + state->repeats - before;
}

void input_end_frame(Input *input) {
    for (int key = 0; key < KEY_COUNT; key++)
        input->keys[key].taps = input->keys[key].shifted_taps = 0;
    input->left_dx = input->left_dy = input->right_dx = input->right_dy = input->scroll = 0;
    input->drag_began = input->drag_is_taken = false;
}
