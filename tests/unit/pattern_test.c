// What the grader says about wrong numbers, and about a wrong exercise.txt.
#include "support/files.h"
#include "teach/grader/pattern.h"
#include "teach/grader/task.h"

#include <string.h>

TEST(each_pattern_is_told_from_the_others) {
    static const float expected[2][4] = {{0.48f, 0.6f, 0.64f}, {-0.36f, 0.48f, 0.8f}};
    static const struct {
        float got[2][4];
        const char *sentence;
    } cases[] = {
        {{{-0.48f, -0.6f, -0.64f}, {0.36f, -0.48f, -0.8f}}, "It is negated."},
        {{{0.48f, -0.6f, 0.64f}, {-0.36f, -0.48f, 0.8f}}, "Its y is negated."},
        {{{0.48f, 0.64f, 0.6f}, {-0.36f, 0.8f, 0.48f}}, "Its y and z are swapped."},
        {{{0.96f, 1.2f, 1.28f}, {-0.18f, 0.24f, 0.4f}},
         "It points the right way, but is not of unit length."},
        {{{-0.96f, -1.2f, -1.28f}, {0.72f, -0.96f, -1.6f}},
         "It is off by a constant factor of -2."},
        {{{0.52f, 0.4f, 0.36f}, {1.36f, 0.52f, 0.2f}}, "It is 1 minus the right value."},
        {{{0.1f, 0.6f, 0.64f}, {0.3f, 0.48f, 0.8f}}, "Only its x is wrong."},
        {{{-0.48f, -0.6f, -0.64f}, {0.1f, 0.2f, 0.3f}}, ""}, // true of one miss only
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Misses misses = {.components = 3, .tolerance = 0.002f};
        misses_add(&misses, cases[i].got[0], expected[0]);
        misses_add(&misses, cases[i].got[1], expected[1]);
        char sentence[128];
        misses_describe(&misses, sentence, sizeof sentence);
        assert_string_equal(sentence, cases[i].sentence);
    }
}

TEST(one_number_shows_no_factor) {
    Misses misses = {.components = 1, .tolerance = 0.002f};
    misses_add(&misses, (float[4]){0.6f}, (float[4]){0.2f});
    char sentence[128];
    misses_describe(&misses, sentence, sizeof sentence);
    assert_string_equal(sentence, "");
}

TEST(a_bad_task_gives_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"\nhello", "challenge.txt:2: the line does not start"},
        {"expect 1", "challenge.txt:1: this line must follow"},
        {"map a 0x4", "challenge.txt:1: expected `map name"},
        {"call f(1)\n= f(1)\n= f(2)", "challenge.txt:3: one `= expression`"},
        {"call\tf(1)\r\n=\tf(1)", "f(1) needs an `=` line and an `expect` line"},
        {"call f(x)\nfor x to 1", "challenge.txt:2: expected `for name"},
        {"", "no picture and no call"}};
    for (int i = 0; i < COUNT(cases); i++) {
        static Task task;
        memset(&task, 0, sizeof task);
        Error error;
        write_text("challenge.txt", cases[i][0]);
        assert_false(task_load("challenge.txt", &task, &error));
        expect_text(error.text, cases[i][1]);
    }
}

int main(void) {
    RUN_TESTS(CASE(each_pattern_is_told_from_the_others), CASE(one_number_shows_no_factor),
              CASE(a_bad_task_gives_file_line_and_cause));
}
