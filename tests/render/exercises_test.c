// Every chapter's exercise and challenge: the starter fails, and right answers pass.
#include "support/batch.h"

#include <string.h>

static void expect_verdict_on_a_starter(const char *verdict) {
    expect_text(verdict, "FAIL");
    expect_text(verdict, "got ");
    expect_text(verdict, ", expected ");
    expect_text(verdict, "what the starter gives");
    require(!strstr(verdict, "this looks like"), "a starter is blamed for a mistake:\n%s", verdict);
}

// The share of the third panel of the grader's picture that is marked as wrong, in red.
static double marked_share(const char *path) {
    Image picture = load_image(path);
    assert_int_equal(picture.width, 3 * 320);
    int marked = 0;
    for (int y = 0; y < picture.height; y++)
        for (int x = 2 * 320; x < picture.width; x++)
            marked += picture.rgba[4 * (y * picture.width + x)] == 255;
    free(picture.rgba);
    return marked / (320.0 * picture.height);
}

TEST(starters_fail_and_right_answers_pass) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        Path technique = chapter_technique(*chapter);
        if (!technique.text[0])
            continue;
        Path starter = chapter_file(*chapter, "exercise.glsl");
        Path other = path_join(source_path("tests/answers").text, path_name(technique.text));
        Batch batch = {0};
        batch_add(&batch, "--check '%s' --screenshot starter.png", starter.text);
        batch_add(&batch, "--check '%s' --screenshot other.png", other.text);
        batch_grade(&batch, 1, *chapter);
        expect_verdict_on_a_starter(batch.verdicts[0]);
        expect_text(batch.verdicts[1], "PASS");
        require(marked_share("starter.png") > 0.01, "%s: the starter looks right", *chapter);
        require(marked_share("other.png") < 0.004, "%s: a right answer looks wrong", *chapter);
    }
}

TEST(every_chapter_has_a_challenge_that_can_be_passed_and_seen) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        Path starter = chapter_file(*chapter, "challenge.glsl");
        Path answer = challenge_answer(*chapter, ".glsl");
        // Every function of this one gives up at once, which leaves each result unwritten.
        run(0, "sed 's/^\\([a-z].*) {\\)$/\\1 discard;/' '%s' > discards.glsl", answer.text);
        Batch batch = {0};
        batch_add(&batch, "--check-challenge '%s'", starter.text);
        batch_add(&batch, "--check-challenge '%s'", answer.text);
        batch_add(&batch, "--check-challenge discards.glsl");
        batch_grade(&batch, 1, quick_version(*chapter));
        expect_verdict_on_a_starter(batch.verdicts[0]);
        expect_text(batch.verdicts[1], "PASS");
        expect_text(batch.verdicts[2], "`discard` ends the whole shader");

        Batch pictures = {0};
        batch_add_shot(&pictures, "--size 320x200 --challenge '%s'", starter.text);
        batch_add_shot(&pictures, "--challenge '%s'", answer.text);
        batch_shoot(&pictures, *chapter);
        require(batch_shots_differ(0, 1, 2) > 0.001, "%s: the answer changes nothing", *chapter);
    }
}

TEST(the_c_starter_fails_readably_and_another_answer_passes) {
    expect_text(run(1, "grade_triangle_starter || exit 1"), "T where u = x and v = y: got");
    run(0, "grade_triangle_answer");
}

int main(void) {
    RUN_TESTS(CASE(starters_fail_and_right_answers_pass),
              CASE(every_chapter_has_a_challenge_that_can_be_passed_and_seen),
              CASE(the_c_starter_fails_readably_and_another_answer_passes));
}
