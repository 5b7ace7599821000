// Keys, the cursor, controls and the camera, without a window.
#include "app/camera/camera.h"
#include "base/controls.h"
#include "support/files.h"

static int steps_in_one_second(int frames) {
    Input input = {0};
    input_key(&input, 'E', true, false, 0);
    int steps = 0;
    for (int frame = 1; frame <= frames; frame++) {
        steps += input_steps(&input, 'E', (double)frame / frames);
        input_end_frame(&input);
    }
    return steps;
}

TEST(a_held_key_moves_by_time) {
    assert_true(steps_in_one_second(30) > 5);
    assert_int_equal(steps_in_one_second(30), steps_in_one_second(1000));
}

TEST(a_tap_between_two_slow_frames_is_one_step) {
    Input input = {0};
    input_key(&input, 'E', true, false, 0.1);
    input_key(&input, 'E', false, false, 0.15);
    assert_int_equal(input_steps(&input, 'E', 2), 1);
    input_end_frame(&input);
    assert_int_equal(input_steps(&input, 'E', 4), 0);
}

TEST(the_first_cursor_event_is_no_movement) {
    Input input = {0};
    input_button(&input, false, true);
    input_cursor(&input, 900, 500);
    expect_near("first", input.left_dx, 0, 0);
    input_cursor(&input, 903, 500);
    expect_near("second", input.left_dx, 3, 0);
}

TEST(the_projection_is_finite_at_no_size_and_straight_down) {
    mat4s matrix = glms_mat4_mul(camera_projection((Orbit){0, 90, 3}, CAMERA_REACH, 0, 0),
                                 camera_view((Orbit){0, 90, 3}, V3(0, 0, 0)));
    assert_true(isnormal(glms_mat4_det(matrix)));
}

static float depth;
static int layers, shape;
static const Control table[] = {
    {.name = "depth", .as_float = &depth, .min = 0, .max = 0.3f, .help = "a \"quote\""},
    {.name = "layers", .as_int = &layers, .min = 1, .max = 9},
    {.name = "shape", .as_choice = &shape, .choices = CHOICES("cube", "ball", "ring")},
    {0},
};

TEST(numbers_stop_and_choices_wrap) {
    control_step(&table[0], 1000);
    assert_string_equal(control_text(&table[0]).text, "0.300");
    control_step(&table[1], -1000);
    assert_int_equal(layers, 1);
    control_step(&table[2], -1);
    assert_string_equal(control_text(&table[2]).text, "ring");
}

TEST(a_bad_assignment_changes_nothing_and_says_what_is_valid) {
    static const char *const cases[][2] = {{"depth=0.4", "0 to 0.3"},
                                           {"depth=nan", "0 to 0.3"},
                                           {"depth=0,1", "'0,1'"},
                                           {"depth=", "a number"},
                                           {"layers=2.5", "whole"},
                                           {"shape=egg", "cube, ball, ring"},
                                           {"dept=1", "depth, layers, shape"},
                                           {"depth", "NAME=VALUE"}};
    Controls controls = {0};
    controls_add(&controls, table);
    must(controls_assign, &controls, "depth=0.25");
    for (int i = 0; i < COUNT(cases); i++) {
        Error error;
        assert_false(controls_assign(&controls, cases[i][0], &error));
        expect_text(error.text, cases[i][1]);
    }
    expect_near("depth", depth, 0.25, 0);
}

TEST(text_in_json_stays_text) {
    Controls controls = {0};
    controls_add(&controls, table);
    FILE *file = platform_open("controls.json", "wb");
    controls_write_json(&controls, &controls.defaults, file);
    fclose(file);
    char *json = read_text("controls.json");
    expect_text(json, "\"a \\u0022quote\\u0022\"");
    free(json);
}

int main(void) {
    RUN_TESTS(CASE(a_held_key_moves_by_time), CASE(a_tap_between_two_slow_frames_is_one_step),
              CASE(the_first_cursor_event_is_no_movement),
              CASE(the_projection_is_finite_at_no_size_and_straight_down),
              CASE(numbers_stop_and_choices_wrap),
              CASE(a_bad_assignment_changes_nothing_and_says_what_is_valid),
              CASE(text_in_json_stays_text));
}
