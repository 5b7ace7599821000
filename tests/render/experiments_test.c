// Every view and every mistake of every chapter. A chapter exits with 1 on any OpenGL error.
#include "support/batch.h"

#include <string.h>

TEST(every_view_draws_something_else) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++) {
        const ExperimentList *views = &chapter_experiments(*chapter)->views;
        Batch batch = {0};
        for (int i = 0; i < views->count; i++)
            batch_add_shot(&batch, "--size 96x64 --set view=%s", views->items[i].name);
        batch_shoot(&batch, quick_version(*chapter));
        for (int i = 1; i < views->count; i++)
            require(batch_shots_differ(0, i, 8) > 0.02, "%s: %s changes nothing", *chapter,
                    views->items[i].name);
    }
}

static bool is_excused(const Experiment *mistake, const char *mode) {
    return mistake->except[0] && strstr(mode, mistake->except);
}

static void expect_mistakes_to_show(const char *chapter, const char *mode) {
    const ExperimentList *mistakes = &chapter_experiments(chapter)->mistakes;
    Batch batch = {0};
    for (int i = 0; i < mistakes->count; i++)
        batch_add_shot(&batch, "%s --size %s --set mistake=%s", mode,
                       is_excused(&mistakes->items[i], mode) ? "8x8" : "640x360",
                       mistakes->items[i].name);
    const char *printed = batch_shoot(&batch, chapter);
    for (int i = 1; i < mistakes->count; i++) {
        const char *name = mistakes->items[i].name;
        if (is_excused(&mistakes->items[i], mode)) {
            char excuse[128];
            snprintf(excuse, sizeof excuse, "%s does not apply with", name);
            expect_text(printed, excuse);
            continue;
        }
        double share = batch_shots_differ(0, i, 8);
        require(share >= 0.0025, "%s %s: %s changes %.2f%% of pixels", chapter, mode, name,
                100 * share);
    }
}

TEST(every_mistake_shows_from_the_default_camera) {
    for (const char *const *chapter = chosen_chapters(); *chapter; chapter++)
        expect_mistakes_to_show(*chapter, "");
}

TEST(mistakes_show_in_the_other_modes_too) {
    static const char *const modes[][2] = {{"02_normal_mapping", "--set map=bricks"},
                                           {"03_tangent_space", "--set space=tangent"},
                                           {"04_bump_mapping", "--set filter=sobel"},
                                           {"05_parallax", "--set limit_offset=on"},
                                           {"07_parallax_occlusion", "--set scene=quad"}};
    for (int i = 0; i < COUNT(modes); i++)
        expect_mistakes_to_show(modes[i][0], modes[i][1]);
    expect_text(run(0, "01_lit_cubes --set stretch=1 --set mistake=model_matrix --size 8x8 "
                       "--screenshot a.png"),
                "model_matrix does not apply with stretch=1");
}

TEST(a_mistake_whose_line_is_gone_is_reported_and_harmless) {
    assert_true(copy_edited(chapter_technique("01_lit_cubes").text, "mine.glsl",
                            "normalize(normal)", "normal / length(normal)"));
    const char *edited = "01_lit_cubes --exercise mine.glsl --set mistake=no_normalize";
    expect_text(run(0, "%s --size 64x64 --screenshot a.png", edited), "no longer applies");
    expect_near("changed", commands_differ(edited, "01_lit_cubes", 1), 0, 0);
}

#define OWN_CHAPTER "own/share/surface-detail/chapters/06_steep_parallax/"

// Runs a copy of chapter 06, from a folder of its own, in which one file has one edit.
static const char *edited_chapter(const char *name, const char *before, const char *after) {
    run(0,
        "rm -rf own; mkdir -p own/bin own/share/surface-detail/chapters; cp \"$(command -v "
        "06_steep_parallax)\" own/bin; "
        "cd own/share/surface-detail; ln -s '%s'/assets '%s'/common .; ln -s "
        "'%s'/chapters/0[235]_* chapters; "
        "mkdir chapters/06_steep_parallax; cp '%s'/chapters/06*/*.* chapters/06_steep_parallax",
        source_path(".").text, source_path(".").text, source_path(".").text, source_path(".").text);
    Path file = path_join(OWN_CHAPTER, name);
    assert_true(copy_edited(file.text, file.text, before, after));
    return "own/bin/06_steep_parallax --height hills.png --set view=albedo";
}

TEST(a_view_survives_whatever_main_does_with_its_colour) {
    static const char *const last = "frag_color = display(shade(albedo, normal_ws, 1.0));";
    static const char *const endings[] = {
        "frag_color=display(shade(albedo, normal_ws, 1.0)); frag_color.rgb *= 0.5;",
        "if (uv.x > 1.0) { frag_color = vec4(1.0); } else { frag_color = vec4(0.0); }",
        "frag_color = vec4(1.0); }\nvoid unused() { frag_color = vec4(0.0);"};
    small_maps();
    for (int i = 0; i < COUNT(endings); i++)
        expect_near(endings[i],
                    commands_differ(edited_chapter("steep.frag", last, endings[i]),
                                    "06_steep_parallax --height hills.png --set view=albedo", 0),
                    0, 0);
    // `albedo` is gone by the end of main().
    const char *inner =
        edited_chapter("steep.frag", "vec3 albedo = read_map", "{ vec3 albedo = read_map");
    const char *shader = OWN_CHAPTER "steep.frag";
    assert_true(copy_edited(shader, shader, "normal_ws, 1.0));", "normal_ws, 1.0)); }"));
    expect_near("inner",
                commands_differ(inner, "06_steep_parallax --height hills.png --set view=albedo", 0),
                0, 0);
}

TEST(an_experiment_may_have_comments_and_takes_the_blame_for_its_own_errors) {
    small_maps();
    const char *own =
        edited_chapter("experiments.txt", "",
                       "view one: white\n= 1.0 // one\n"
                       "view typo: nothing\n= oops\n"
                       "mistake red: red\n- vec3 albedo = /* old */\n"
                       "+ vec3 albedo = vec3(1, 0, 0) + 0.0 * // new\n"
                       "mistake broken: nothing\n- vec3 albedo =\n+ vec3 albedo = oops *\n");
    Image white = shoot("%s --set view=one --size 4x4", own);
    Image red = shoot("%s --set mistake=red --size 4x4", own);
    assert_memory_equal(white.rgba, "\xFF\xFF\xFF", 3);
    assert_memory_equal(red.rgba, "\xFF\x00\x00", 3);
    free(white.rgba);
    free(red.rgba);
    expect_text(run(1, "%s --set view=typo --screenshot a.png", own),
                "experiments.txt:3: typo does not compile");
    expect_text(run(1, "%s --set mistake=broken --screenshot a.png", own),
                "experiments.txt:8: broken does not compile");
}

TEST(a_challenge_whose_edit_does_not_fit_says_so) {
    static const char *const edits[] = {"- no such text", "- albedo"};
    small_maps();
    for (int i = 0; i < COUNT(edits); i++) {
        const char *own =
            edited_chapter("challenge.txt", "- display(shade(albedo, normal_ws, 1.0));", edits[i]);
        expect_text(run(1, "%s --check-challenge " OWN_CHAPTER "challenge.glsl", own),
                    "challenge.txt: no fragment shader");
    }
}

int main(void) {
    RUN_TESTS(CASE(every_view_draws_something_else),
              CASE(every_mistake_shows_from_the_default_camera),
              CASE(mistakes_show_in_the_other_modes_too),
              CASE(a_mistake_whose_line_is_gone_is_reported_and_harmless),
              CASE(a_view_survives_whatever_main_does_with_its_colour),
              CASE(an_experiment_may_have_comments_and_takes_the_blame_for_its_own_errors),
              CASE(a_challenge_whose_edit_does_not_fit_says_so));
}
