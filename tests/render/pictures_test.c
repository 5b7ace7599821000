// Every chapter starts with its own maps and defaults, and draws a picture that Q changes.
#include "support/batch.h"

#include <string.h>

static int count_greens(Image picture) {
    bool is_seen[256] = {0};
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        uint8_t green = picture.rgba[4 * i + 1];
        count += !is_seen[green];
        is_seen[green] = true;
    }
    return count;
}

static double number_after(const char *line, const char *key) {
    expect_text(line, key);
    return strtod(strstr(line, key) + strlen(key), NULL);
}

// Adds a picture with the control of Q and E two thirds of the way down to its minimum. All the way
// would give chapter 00's cube a half turn, which looks the same.
static void add_lowered_shot(Batch *batch, const char *chapter) {
    const char *line = run(0, "%s --controls | grep '\"keys\": \"QE\"'", chapter);
    char name[64];
    require(sscanf(line, " {\"name\": \"%63[^\"]", name) == 1, "%s: %s", chapter, line);
    double usual = number_after(line, "\"default\": "), least = number_after(line, "\"min\": ");
    batch_add_shot(batch, "--set %s=%g", name, (usual + 2 * least) / 3);
}

TEST(every_chapter_draws_its_scene) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        Batch batch = {0};
        batch_add_shot(&batch, "--size 128x72");
        add_lowered_shot(&batch, *chapter);
        batch_shoot(&batch, *chapter);
        Image picture = load_image("job_0.png");
        int greens = count_greens(picture);
        free(picture.rgba);
        require(greens >= 64, "%s: its picture has only %d levels of green", *chapter, greens);
        require(batch_shots_differ(0, 1, 8) > 0.01, "%s: Q changes nothing", *chapter);
    }
}

TEST(chapters_can_be_chosen_by_number_or_name) {
    static const char *const right[] = {"7", "07", "07_parallax_occlusion", "3,7", " 15 7 "};
    for (int i = 0; i < COUNT(right); i++) {
        assert_true(names_chapter(right[i], "07_parallax_occlusion"));
        assert_false(names_chapter(right[i], "01_lit_cubes"));
        assert_null(unknown_chapter(right[i]));
    }
    assert_false(names_chapter("0107", "10_material_lab"));
    assert_string_equal(unknown_chapter("7 77"), "77");
    assert_string_equal(unknown_chapter("seven"), "seven");
}

int main(void) {
    RUN_TESTS(CASE(every_chapter_draws_its_scene), CASE(chapters_can_be_chosen_by_number_or_name));
}
