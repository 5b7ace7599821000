// What users kept from each release still builds, loads and grades the same.
#include "base/text.h"
#include "support/batch.h"

#include <string.h>

// `format` makes a name inside tests/released from the chapter's.
static Path kept(const char *format, const char *chapter) {
    char name[128];
    snprintf(name, sizeof name, format, chapter);
    return path_join(source_path("tests/released").text, name);
}

static void expect_verdicts(const char *chapter) {
    static const struct {
        const char *file, *flag, *verdict;
    } kinds[] = {
        {"starters/%s.glsl", "--check", "FAIL"},
        {"answers/%s/lesson.glsl", "--check", "PASS"},
        {"answers/%s/other.glsl", "--check", "PASS"},
        {"format_2/answers/%s/starter.glsl", "--check", "FAIL"},
        {"format_2/answers/%s/lesson.glsl", "--check", "PASS"},
        {"format_2/answers/%s/other.glsl", "--check", "PASS"},
        {"format_2/answers/%s/challenge.glsl", "--check-challenge", "PASS"},
    };
    Batch batch = {0};
    const char *wanted[COUNT(kinds)];
    int status = 0;
    for (int i = 0; i < COUNT(kinds); i++) {
        Path file = kept(kinds[i].file, chapter);
        if (!path_exists(file.text))
            continue;
        wanted[batch_add(&batch, "%s '%s'", kinds[i].flag, file.text)] = kinds[i].verdict;
        status |= strcmp(kinds[i].verdict, "FAIL") == 0;
    }
    batch_grade(&batch, status, chapter);
    for (int i = 0; i < batch.count; i++)
        expect_text(batch.verdicts[i], wanted[i]);
}

TEST(starters_fail_and_answers_pass) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++)
        if (path_exists(kept("format_2/answers/%s", *chapter).text))
            expect_verdicts(*chapter);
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

static void keep_name(const char *name, void *names) {
    if (text_ends_with(name, ".json"))
        text_append(names, 2048, "%.*s\n", (int)strcspn(name, "."), name);
}

static void expect_controls(const char *folder) {
    char names[2048] = "", *other_names = names;
    platform_list_folder(source_path(folder).text, keep_name, names);
    require(names[0], "%s is empty", folder);
    for (char *chapter; (chapter = text_next_line(&other_names));) {
        char name[128];
        snprintf(name, sizeof name, "%s/%s.json", folder, chapter);
        char *text = read_text(source_path(name).text), *rest = text;
        const char *controls = run(0, "%s --controls", chapter);
        for (char *line; (line = text_next_line(&rest));)
            if (strchr(line, '{'))
                expect_control(line, controls);
        free(text);
    }
}

TEST(controls_keep_their_names_ranges_defaults_and_keys) {
    expect_controls("tests/released/controls");
    expect_controls("tests/released/format_2/controls");
}

TEST(outside_programs_build_and_run) {
    assert_string_equal(run(0, "released_tangents"), "x = -1, w = -1\n");
    assert_true(commands_differ("released_scene", "released_scene --set brightness=0", 8) > 0.1);
}

static void expect_pictures_of_chapter_06(const char *copy) {
    static const char *const settings[] = {"view=samples", "view=hit", "view=lit",
                                           "mistake=layers_reversed", "mistake=displaced_mip"};
    const char *programs[] = {copy, "06_steep_parallax"};
    for (int i = 0; i < COUNT(programs); i++) {
        Batch batch = {0};
        for (int k = 0; k < COUNT(settings); k++)
            batch_add(&batch, "--size 320x200 --set %s --screenshot job_%d.png", settings[k],
                      i * COUNT(settings) + k);
        batch_shoot(&batch, quick_version(programs[i]));
    }
    for (int k = 0; k < COUNT(settings); k++)
        expect_near(settings[k], batch_shots_differ(k, COUNT(settings) + k, 1), 0, 0.0005);
}

TEST(a_copied_chapter_keeps_its_views_mistakes_and_grader) {
    expect_pictures_of_chapter_06("released_chapter_1");
    expect_pictures_of_chapter_06("released_chapter_2");
    Path technique = source_path("tests/released/format_2/chapter/steep_parallax.glsl");
    assert_true(
        copy_edited(technique.text, "sign.glsl", "uv + ray * crossing", "uv - ray * crossing"));
    assert_true(copy_edited(technique.text, "gap.glsl", "crossing.before = crossing.after;", ""));
    Batch batch = {0};
    batch_add(&batch, "--check '%s'", technique.text);
    batch_add(&batch, "--check sign.glsl");
    batch_add(&batch, "--check gap.glsl");
    batch_add(&batch, "--check-challenge '%s'",
              kept("format_2/answers/%s/challenge.glsl", "06_steep_parallax").text);
    batch_grade(&batch, 1, quick_version("released_chapter_2"));
    expect_text(batch.verdicts[0], "PASS");
    expect_text(batch.verdicts[1], "this looks like ray_reversed");
    expect_text(batch.verdicts[2], "this scene looks right, but");
    expect_text(batch.verdicts[3], "PASS");
}

int main(void) {
    RUN_TESTS(CASE(starters_fail_and_answers_pass),
              CASE(controls_keep_their_names_ranges_defaults_and_keys),
              CASE(outside_programs_build_and_run),
              CASE(a_copied_chapter_keeps_its_views_mistakes_and_grader));
}
