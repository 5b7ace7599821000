// What users kept from each release still builds, loads and grades the same.
#include "base/image_save.h"
#include "base/text.h"
#include "support/batch.h"

#include <string.h>

static Path kept(const char *name) {
    return path_join(source_path("tests/released").text, name);
}

// Grades what one format has stored for the chapter, and returns how many files that is.
static int expect_verdicts(const char *chapter, int format) {
    static const struct {
        const char *file, *flag, *verdict;
        int status;
    } kinds[] = {
        {"unfinished.glsl", "--check", "FAIL", 1},
        {"answer.glsl", "--check", "PASS", 0},
        {"challenge.glsl", "--check-challenge", "PASS", 0},
    };
    int graded = 0;
    for (int i = 0; i < COUNT(kinds); i++) {
        char name[128];
        snprintf(name, sizeof name, "format_%d/work/%s/%s", format, chapter, kinds[i].file);
        if (!path_exists(kept(name).text))
            continue;
        expect_text(run(kinds[i].status, "%s %s '%s'", quick_version(chapter), kinds[i].flag,
                        kept(name).text),
                    kinds[i].verdict);
        graded++;
    }
    return graded;
}

TEST(stored_answers_get_the_same_verdicts) {
    enum { LATEST_FORMAT = 3 };
    for (int format = 1; format <= LATEST_FORMAT; format++) {
        int graded = 0;
        for (const char *const *chapter = all_chapters(); *chapter; chapter++)
            graded += expect_verdicts(*chapter, format);
        require(graded >= 2, "format %d has only %d answers", format, graded);
    }
    run(0, "grade_released_answer");
}

// What format_3/packed was made from. Turned over either way, it is another surface.
static double packed_heights(double u, double v) {
    return 0.5 + 0.3 * sin(2 * GLM_PI * u) * sin(4 * GLM_PI * v) + 0.2 * sin(2 * GLM_PI * v + 1);
}

TEST(a_packed_folder_draws_what_its_maps_do) {
    HeightMap heights = heights_from(32, 32, packed_heights);
    save_heights("height.png", &heights);
    free(heights.texels);
    must(image_save_png, "albedo.png", &((Image){1, 1, (uint8_t[]){200, 120, 60, 255}}));
    const char *chapter = "15_renderer --set shadows=march --set bays=1";
    char loose[256], packed[2 * PATH_SIZE];
    snprintf(loose, sizeof loose, "%s --albedo albedo.png --height height.png", chapter);
    snprintf(packed, sizeof packed, "%s --packed '%s'", chapter, kept("format_3/packed").text);
    // The packed normals are compressed. Heights that are upside down would change a fifth.
    expect_near("changed", commands_differ(packed, loose, 30), 0, 0.03);
}

// Copies the part of a line that starts with `from` and ends before `to`.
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
    expect_text(now, part(was, "\"keys\"", "}"));
    char choices[1024];
    snprintf(choices, sizeof choices, "%s", part(was, "\"choices\"", "\"keys\""));
    for (char *choice = strtok(choices, "[], "); choice; choice = strtok(NULL, "[], "))
        expect_text(now, choice);
}

TEST(controls_keep_their_names_ranges_defaults_and_keys) {
    char *text = read_text(kept("controls.json").text), *rest = text;
    const char *controls = "";
    int count = 0;
    for (char *line, chapter[64]; (line = text_next_line(&rest));) {
        if (sscanf(line, "\"%63[^\"]", chapter) == 1) {
            controls = run(0, "%s --controls", chapter);
        } else if (strstr(line, "{\"name\"")) {
            expect_control(line, controls);
            count++;
        }
    }
    free(text);
    require(count > 200, "only %d controls were read", count);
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
    Path technique = kept("format_2/chapter/steep_parallax.glsl");
    assert_true(
        copy_edited(technique.text, "sign.glsl", "uv + ray * crossing", "uv - ray * crossing"));
    assert_true(copy_edited(technique.text, "gap.glsl", "crossing.before = crossing.after;", ""));
    Batch batch = {0};
    batch_add(&batch, "--check '%s'", technique.text);
    batch_add(&batch, "--check sign.glsl");
    batch_add(&batch, "--check gap.glsl");
    batch_add(&batch, "--check-challenge '%s'",
              kept("format_2/work/06_steep_parallax/challenge.glsl").text);
    batch_grade(&batch, 1, quick_version("released_chapter_2"));
    expect_text(batch.verdicts[0], "PASS");
    expect_text(batch.verdicts[1], "this looks like ray_reversed");
    expect_text(batch.verdicts[2], "this scene looks right, but");
    expect_text(batch.verdicts[3], "PASS");
}

int main(void) {
    RUN_TESTS(CASE(stored_answers_get_the_same_verdicts),
              CASE(a_packed_folder_draws_what_its_maps_do),
              CASE(controls_keep_their_names_ranges_defaults_and_keys),
              CASE(outside_programs_build_and_run),
              CASE(a_copied_chapter_keeps_its_views_mistakes_and_grader));
}
