// Real keys in a real window. ctest runs this under Xvfb.
#include "support/programs.h"

#include <string.h>

// Polls, since how long a frame takes is not what is tested.
static void wait_until(const char *condition) {
    run(0,
        "for i in $(seq 600); do %s && exit 0; sleep 0.1; done; cat log.txt; xdotool getwindowname "
        "$(cat window); exit 1",
        condition);
}

static void wait_for_title(const char *pattern) {
    char condition[256];
    snprintf(condition, sizeof condition, "xdotool getwindowname $(cat window) | grep -q -- '%s'",
             pattern);
    wait_until(condition);
}

static void start(const char *command) {
    run(0, "rm -f status; (%s %s; echo $? > status) > log.txt 2>&1 < /dev/null & true", command,
        strstr(command, "--size") ? "" : "--size 320x240");
    wait_until("xdotool search --onlyvisible --name '^[01][0-9] ' > window");
    run(0, "xdotool windowmove $(cat window) 0 0 mousemove 160 120 windowfocus $(cat window)");
}

static void close_with_escape(void) {
    run(0, "xdotool key Escape");
    wait_until("test -s status");
    assert_string_equal(run(0, "cat status"), "0\n");
}

static Image press_f12(void) {
    run(0, "rm -f screenshot-001.png; before=$(grep -c Saved log.txt); echo $before > saved; "
           "xdotool key F12");
    wait_until("[ $(grep -c Saved log.txt) -gt $(cat saved) ]");
    return load_image("screenshot-001.png");
}

static void hold_until(char key, const char *title) {
    run(0, "xdotool keydown %c", key);
    wait_for_title(title);
    run(0, "xdotool sleep 0.5 keyup %c", key);
    wait_for_title(title);
}

TEST(e_raises_q_lowers_and_both_stop) {
    start("07_parallax_occlusion");
    wait_for_title("height_scale 0.080$");
    run(0, "xdotool key e");
    wait_for_title("height_scale 0.085$");
    run(0, "xdotool key q key q");
    wait_for_title("height_scale 0.075$");
    hold_until('e', "height_scale 0.300$");
    hold_until('q', "height_scale 0.000$");
    run(0, "xdotool key r");
    wait_for_title("height_scale 0.080$");
    close_with_escape();
}

static void expect_picture_of(const char *command) {
    Image window = press_f12(),
          expected = shoot("%s --size %dx%d", command, window.width, window.height);
    expect_near(command, changed_share(window, expected, 40), 0, 0.03);
    free(window.rgba);
    free(expected.rgba);
}

TEST(resizing_keeps_proportions_and_keys_and_drags_work) {
    start("01_lit_cubes --set grid=2 --set distance=9 --set yaw=0");
    run(0, "xdotool windowsize $(cat window) 500 200 sleep 0.5 key h key v key v key v key v key "
           "shift+v");
    run(0, "xdotool mousemove 100 100 sleep 0.1 mousedown 1 mousemove 200 100 mouseup 1 key e");
    wait_for_title("stretch 1.650$");
    expect_picture_of("01_lit_cubes --set grid=2 --set distance=9 --set yaw=-30 --set view=normal "
                      "--set stretch=1.65");
    Image resized = load_image("screenshot-001.png");
    assert_int_equal(resized.width, 500);
    free(resized.rgba);
    close_with_escape();
}

TEST(a_display_of_double_density_gets_twice_the_pixels) {
    run(0, "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'");
    start("01_lit_cubes");
    Image image = press_f12();
    close_with_escape();
    run(0, "xprop -root -remove RESOURCE_MANAGER");
    assert_int_equal(image.width, 640);
    assert_int_equal(image.height, 480);
    free(image.rgba);
}

TEST(a_window_that_is_too_large_for_the_screen_is_fitted_to_it) {
    start("01_lit_cubes --set grid=1 --size 2048x1536");
    Image image = press_f12();
    close_with_escape();
    require(image.width <= 1024 && image.height <= 768 && image.width * 3 == image.height * 4,
            "the window is %dx%d", image.width, image.height);
    free(image.rgba);
}

TEST(a_broken_then_fixed_shader_recovers) {
    Path right = chapter_technique("01_lit_cubes");
    copy_edited(right.text, "mine.glsl", "ambient + diffuse", "diffuse");
    start("01_lit_cubes --exercise mine.glsl");
    wait_until("grep -q FAIL log.txt");
    copy_edited(right.text, "mine.glsl", "return", "retrun");
    wait_for_title("error");
    wait_until("grep -q 'mine.glsl:9: ' log.txt");
    copy_edited(right.text, "mine.glsl", "", "");
    wait_for_title("cubes - stretch");
    wait_until("grep -q PASS log.txt");
    close_with_escape();
}

TEST(an_answer_that_hangs_or_does_not_compile_still_gets_a_window) {
    write_text("mine.glsl", "float lambert(vec3 n, vec3 l, float a) { return\xC2\xA0 a; }");
    start("01_lit_cubes --exercise mine.glsl");
    wait_until("grep -q 'no-break space' log.txt");
    write_text("mine.glsl",
               "float lambert(vec3 n, vec3 l, float a) { for (;;) n += l; return n.x; }");
    wait_until("grep -q 'was stopped' log.txt");
    run(0, "xdotool key e");
    wait_for_title("stretch 1.650$");
    close_with_escape();
}

TEST(while_an_answer_is_unsafe_the_learners_last_good_one_is_drawn) {
    const char *dark =
        "#include \"helper.glsl\"\nfloat lambert(vec3 n, vec3 l, float a) { return dim(); }";
    write_text("helper.glsl", "float dim() { return 0.01; }");
    write_text("good.glsl", "float lambert(vec3 n, vec3 l, float a) { return 0.01; }");
    write_text("mine.glsl", dark);
    const char *expected = "01_lit_cubes --set distance=9 --exercise good.glsl";
    start("01_lit_cubes --set distance=9 --set hud=off --size 960x720 --exercise mine.glsl");
    wait_until("grep -q FAIL log.txt");
    write_text("helper.glsl", "float dim() { float x = 1.0; while (x < 9.0) x *= 0.5; return x; }");
    wait_until("grep -q 'was stopped' log.txt");
    expect_picture_of(expected);
    write_text("mine.glsl", "oops");
    wait_for_title("error");
    run(0, "xdotool key v sleep 0.5 key shift+v");
    expect_picture_of(expected);
    close_with_escape();
}

// At this size a HUD unit is 1.15 pixels. The fields run from x = 107 to 225, and the rows are 15
// high from y = 54.
TEST(sliders_can_be_dragged_and_choices_clicked) {
    start("01_lit_cubes --set grid=2 --set distance=9");
    run(0, "xdotool mousemove 150 60 sleep 0.3 mousedown 1 sleep 0.3 mousemove 300 200 sleep 0.3 "
           "mouseup 1");
    wait_for_title("stretch 3.200$");
    run(0, "xdotool mousemove 200 120 sleep 0.3 click 1 sleep 0.5 click 1 sleep 0.5 click 1 sleep "
           "0.5 key h");
    expect_picture_of(
        "01_lit_cubes --set grid=2 --set distance=9 --set stretch=3.2 --set view=normal");
    close_with_escape();
}

TEST(the_labs_divider_can_be_dragged) {
    start("10_material_lab --set left=flat --set shape=cube --set hud=off --set view=normal");
    run(0, "xdotool mousemove 160 120 sleep 0.3 mousedown 1 sleep 0.3 mousemove 280 120 sleep 0.5 "
           "mouseup 1 sleep 0.3");
    expect_picture_of(
        "10_material_lab --set left=flat --set shape=cube --set view=normal --set divider=0.875");
    close_with_escape();
}

TEST(a_dropped_folder_is_shown_and_a_bad_drop_changes_nothing) {
    small_maps();
    run(0, "mkdir 'my maps'; cp hills.png 'my maps/hills_DISP.png'; echo no > broken_color.png");
    start("10_material_lab --set hud=off --set view=normal");
    run(0, "drop_files $(cat window) \"file://$PWD/my%%20maps\"");
    expect_picture_of("10_material_lab --height hills.png --set view=normal");
    run(0, "drop_files $(cat window) \"file://$PWD/broken_color.png\"");
    wait_until("grep -q 'broken_color.png: damaged' log.txt");
    expect_picture_of("10_material_lab --height hills.png --set view=normal");
    close_with_escape();
}

// slow_chapter works until the test lets it go, and prints the cursor that its draw is given.
TEST(the_cursor_reaches_draw_and_events_are_taken_during_slow_work) {
    start("slow_chapter");
    // A drop is a conversation with the window, so this ends only if events are being taken in.
    run(0, "timeout 60 drop_files $(cat window) file:///early.png");
    run(0, "xdotool mousemove 80 60; touch done");
    wait_until("grep -q 'cursor 0.25 0.75' log.txt");
    wait_until("grep -q 'dropped /early.png' log.txt");
    close_with_escape();
}

int main(void) {
    RUN_TESTS(CASE(e_raises_q_lowers_and_both_stop),
              CASE(resizing_keeps_proportions_and_keys_and_drags_work),
              CASE(a_display_of_double_density_gets_twice_the_pixels),
              CASE(a_window_that_is_too_large_for_the_screen_is_fitted_to_it),
              CASE(while_an_answer_is_unsafe_the_learners_last_good_one_is_drawn),
              CASE(the_cursor_reaches_draw_and_events_are_taken_during_slow_work),
              CASE(a_broken_then_fixed_shader_recovers),
              CASE(an_answer_that_hangs_or_does_not_compile_still_gets_a_window),
              CASE(sliders_can_be_dragged_and_choices_clicked),
              CASE(the_labs_divider_can_be_dragged),
              CASE(a_dropped_folder_is_shown_and_a_bad_drop_changes_nothing));
}
