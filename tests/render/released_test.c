// What users kept from the first release still builds, loads and grades the same.
#include "base/text.h"
#include "support/programs.h"

#include <string.h>

static const char *const released[] = {
    "01_lit_cubes",     "02_normal_mapping", "03_tangent_space",      "04_bump_mapping",
    "05_parallax",      "06_steep_parallax", "07_parallax_occlusion", "08_self_shadowing",
    "09_cone_stepping", "10_material_lab"};

TEST(starters_fail_and_answers_pass) {
    Path folder = source_path("tests/released");
    for (int i = 0; i < COUNT(released); i++) {
        const char *name = released[i];
        if (strcmp(name, "10_material_lab") == 0)
            continue; // it had no exercise
        expect_text(run(1, "%s --check '%s/starters/%s.glsl'", name, folder.text, name), "FAIL");
        expect_text(run(0, "%s --check '%s/answers/%s/lesson.glsl'", name, folder.text, name),
                    "PASS");
        expect_text(run(0, "%s --check '%s/answers/%s/other.glsl'", name, folder.text, name),
                    "PASS");
    }
    expect_text(run(1, "grade_released_starter || exit 1"), "expected");
    run(0, "grade_released_answer");
}

// Copies the part of a line that starts with `from` and ends before any of `stops`.
static const char *part(const char *line, const char *from, const char *to) {
    static char copy[1024];
    const char *start = strstr(line, from);
    require(start && strstr(start, to), "no %s in %s", from, line);
    snprintf(copy, sizeof copy, "%.*s", (int)(strstr(start, to) - start), start);
    return copy;
}

// The help may be reworded, and choices may be added.
static void expect_control(const char *was, const char *controls) {
    const char *found = strstr(controls, part(was, "{\"name\"", "\"choices\""));
    require(found, "this control has changed: %s", was);
    char now[1024];
    snprintf(now, sizeof now, "%.*s", (int)strcspn(found, "\n"), found);
    expect_text(now, part(was, "\"keys\"", "\"help\""));
    char choices[1024];
    snprintf(choices, sizeof choices, "%s", part(was, "\"choices\"", "\"keys\""));
    for (char *choice = strtok(choices, "[], "); choice; choice = strtok(NULL, "[], "))
        expect_text(now, choice);
}

TEST(controls_keep_their_names_ranges_defaults_and_keys) {
    for (int i = 0; i < COUNT(released); i++) {
        char name[64];
        snprintf(name, sizeof name, "tests/released/controls/%s.json", released[i]);
        char *text = read_text(source_path(name).text), *rest = text;
        const char *controls = run(0, "%s --controls", released[i]);
        for (char *line; (line = text_next_line(&rest));)
            if (strchr(line, '{'))
                expect_control(line, controls);
        free(text);
    }
}

TEST(outside_programs_build_and_run) {
    assert_string_equal(run(0, "released_tangents"), "x = -1, w = -1\n");
    assert_true(commands_differ("released_scene", "released_scene --set brightness=0", 8) > 0.1);
}

TEST(a_copied_chapter_keeps_its_views_mistakes_and_grader) {
    static const char *const settings[] = {"view=lit", "view=samples", "view=hit",
                                           "mistake=layers_reversed", "mistake=displaced_mip"};
    for (int i = 0; i < COUNT(settings); i++) {
        char copy[128], ours[128];
        snprintf(copy, sizeof copy, "released_chapter %s --set %s", small_maps(), settings[i]);
        snprintf(ours, sizeof ours, "06_steep_parallax %s --set %s", small_maps(), settings[i]);
        expect_near(settings[i], commands_differ(copy, ours, 1), 0, 0.0005);
    }
    Path technique = source_path("tests/released/chapter/steep_parallax.glsl");
    expect_text(run(0, "released_chapter --check '%s'", technique.text), "PASS");
    assert_true(
        copy_edited(technique.text, "wrong.glsl", "uv + ray * crossing", "uv - ray * crossing"));
    expect_text(run(1, "released_chapter --check wrong.glsl"), "this looks like ray_reversed");
    assert_true(copy_edited(technique.text, "wrong.glsl", "crossing.before = crossing.after;", ""));
    expect_text(run(1, "released_chapter --check wrong.glsl"), "this scene looks right, but");
}

int main(void) {
    RUN_TESTS(CASE(starters_fail_and_answers_pass),
              CASE(controls_keep_their_names_ranges_defaults_and_keys),
              CASE(outside_programs_build_and_run),
              CASE(a_copied_chapter_keeps_its_views_mistakes_and_grader));
}
