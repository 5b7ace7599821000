// One right and one wrong answer. The large tests try every exercise, mistake and slip.
#include "support/programs.h"

#define CHAPTER "07_parallax_occlusion"

static const char *grade_edited(int status, const char *before, const char *after) {
    assert_true(copy_edited(chapter_technique(CHAPTER).text, "answer.glsl", before, after));
    return run(status, "%s --check answer.glsl", quick_version(CHAPTER));
}

TEST(a_right_answer_passes) {
    expect_text(grade_edited(0, "thickness * back", "back * thickness"), "PASS");
}

TEST(a_wrong_answer_gets_numbers_and_the_name_of_its_mistake) {
    const char *verdict = grade_edited(1, "thickness * back", "thickness * (1.0 - back)");
    // The surface is crossed a quarter of a layer back, and this answer goes back three quarters.
    expect_text(verdict, "got 0.406, expected 0.469.");
    expect_text(verdict, "this looks like weight_swapped:");
}

int main(void) {
    RUN_TESTS(CASE(a_right_answer_passes),
              CASE(a_wrong_answer_gets_numbers_and_the_name_of_its_mistake));
}
