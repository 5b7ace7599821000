// The app layer with none of the course's tools linked in: see cmake/without_tools.cmake.
#include "app/maps.h"
#include "app/queries.h"
#include "app/run_state.h"
#include "support/files.h"

TEST(at_first_the_user_has_chosen_nothing) {
    assert_true(app_view("lit"));
    assert_false(app_mistake("no_decode"));
    assert_false(app_in_challenge());
    assert_false(app_was_set("yaw"));
    assert_false(maps_are_own());
    assert_null(app_expression("normal"));
    assert_false(app_draw_expression("1.0", &(Frame){0}));
    must(app_check_input, "a.png");
}

TEST(queries_and_maps_follow_the_data) {
    write_text("mine.png", "");
    app_run_state.height_map = "mine.png";
    app_run_state.screenshot = "./mine.png";
    app_run_state.mistake = (NamedChoice){.names = {"none", "no_decode"}, .chosen = 1};
    MapPaths paths = maps_chosen("bricks", ALL_MAPS);
    assert_string_equal(paths.heights.text, "mine.png");
    assert_string_equal(paths.albedo.text, "");
    assert_true(app_mistake("no_decode"));
    assert_false(app_check_input("mine.png", &(Error){0}));
}

int main(void) {
    RUN_TESTS(CASE(at_first_the_user_has_chosen_nothing), CASE(queries_and_maps_follow_the_data));
}
