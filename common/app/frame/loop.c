#include "app/frame/loop.h"

#define LONGEST_STEP 0.5 // seconds, so that nothing leaps after a stall

// The window's callback takes no context, so the loop keeps its own.
static struct {
    Loop loop;
    ControlValues at_start;
    double last_frame;
    float time;
    bool paused;
    Error failure;
} state;

static int steps_asked_for(const Control *control, Input *input, double now) {
    const char *keys = control->keys;
    if (!keys)
        return 0;
    if (keys[1])
        return input_steps(input, keys[1], now) - input_steps(input, keys[0], now);
    const Key *key = &input->keys[(int)keys[0]];
    int forward = key->taps - key->shifted_taps;
    return forward - key->shifted_taps;
}

static void press_keys(Input *input, double now) {
    const Controls *controls = state.loop.controls;
    for (const Control *control = controls->items; control->name; control++) {
        int steps = steps_asked_for(control, input, now);
        if (steps)
            control_step(control, steps);
    }
    if (input->keys[' '].taps % 2 == 1)
        state.paused = !state.paused;
    if (input->keys['R'].taps) {
        controls_restore(controls, &state.at_start);
        state.time = state.loop.start_time;
    }
}

static bool chapter_takes_drag(const Chapter *chapter, const Input *input, WindowSize window) {
    if (!chapter->drag)
        return false;
    if (input->drag_began)
        chapter->drag(true, input->drag_start_x / window.units.x);
    bool dragging = input->left_down || input->left_dx != 0;
    return dragging && chapter->drag(false, input->x / window.units.x);
}

static void steer(Scene *scene, Input *input, WindowSize window, float seconds) {
    if (!input->drag_is_taken && !chapter_takes_drag(scene->chapter, input, window))
        orbit_drag(&scene->camera, input->left_dx, input->left_dy);
    camera_steer(&scene->camera, &scene->target, input, seconds);
    orbit_drag(&scene->light, -input->right_dx, -input->right_dy);
    scene->cursor = NO_CURSOR;
    if (input->has_cursor)
        scene->cursor = (vec2s){{input->x / window.units.x, 1 - input->y / window.units.y}};
}

static bool run_frame(Input *input) {
    const Loop *loop = &state.loop;
    double now = platform_seconds();
    float seconds = (float)fmin(now - state.last_frame, LONGEST_STEP);
    state.last_frame = now;
    if (!state.paused)
        state.time += seconds;

    WindowSize window = window_size();
    press_keys(input, now);
    loop->hooks.before_draw(input, window);
    steer(loop->scene, input, window, seconds);
    bool closes = input->keys[KEY_ESCAPE].taps > 0;
    input_end_frame(input); // what is pressed during a slow draw counts toward the next frame

    Target target = {.width = window.width, .height = window.height};
    Frame frame;
    if (!scene_draw(loop->scene, &target, loop->programs, state.time, &frame, &state.failure))
        return false;
    state.failure = (Error){0};
    loop->hooks.after_draw(&target, &frame, window);
    window_present();
    return !closes;
}

bool loop_run(Loop loop, Error *error) {
    state.loop = loop;
    state.at_start = controls_save(loop.controls);
    state.time = loop.start_time;
    state.last_frame = platform_seconds();
    window_run(run_frame, loop.hooks.drop);
    *error = state.failure;
    return !state.failure.text[0];
}

const char *loop_failure(void) {
    return state.failure.text;
}
