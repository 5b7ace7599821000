#include "base/image_save.h"
#include "support/programs.h"

#include <string.h>

TEST(a_wrong_call_exits_with_2_and_says_what_is_valid) {
    static const char *const cases[][2] = {
        {"--fast", "--screenshot"},           {"--set speed=1", "height_scale, layers"},
        {"--set height_scale=9", "0 to 0.3"}, {"--set layers=many", "whole number"},
        {"--set view=x", "lit, albedo"},      {"--size 0x5", "WIDTHxHEIGHT"},
        {"--size 99999x5", "16384"},          {"--time soon", "seconds"},
        {"--bench 0", "whole number"},        {"--height", "needs a value"},
        {"--screenshot a.bmp", "a.bmp"}};
    for (int i = 0; i < COUNT(cases); i++)
        expect_text(run(2, "07_parallax_occlusion %s", cases[i][0]), cases[i][1]);
}

TEST(a_failure_exits_with_1_and_names_the_file) {
    write_text("broken.png", "not a picture");
    static const char *const cases[][2] = {
        {"--albedo gone.png --screenshot a.png", "gone.png: No such file"},
        {"--height broken.png --screenshot a.png", "broken.png: damaged"},
        {"--exercise gone.glsl --screenshot a.png", "gone.glsl: No such file"},
        {"--size 8x8 --screenshot nowhere/a.png", "nowhere/a.png: cannot write"}};
    for (int i = 0; i < COUNT(cases); i++)
        expect_text(run(1, "05_parallax %s", cases[i][0]), cases[i][1]);
    assert_false(path_exists("a.png"));
}

TEST(an_input_is_never_overwritten) {
    expect_text(run(2, "05_parallax %s --screenshot ./hills.png", small_maps()), "overwrite");
    expect_text(
        run(2, "ln hills.png link.png; 05_parallax --height hills.png --screenshot link.png"),
        "overwrite");
    expect_text(run(2, "01_lit_cubes --normal hills.png --screenshot hills.png"), "overwrite");
    expect_text(run(2, "cp hills.png 05_parallax-check.png; 05_parallax --height "
                       "05_parallax-check.png --check x"),
                "overwrite");
    expect_text(run(1, "04_bump_mapping --albedo hills.png --save-normals hills.png"), "overwrite");

    // The course's own maps, in a copy that can take the damage if this fails.
    run(0,
        "mkdir -p own/bin own/share/surface-detail/assets; cp \"$(command -v 04_bump_mapping)\" "
        "own/bin; cd own/share/surface-detail; "
        "ln -s '%s' '%s' .; cp -r '%s' assets",
        source_path("chapters").text, source_path("common").text,
        source_path("assets/cobbles").text);
    static const char *const maps[] = {"height", "albedo", "normal"};
    for (int i = 0; i < COUNT(maps); i++) {
        const char *command =
            "own/bin/04_bump_mapping %s own/share/surface-detail/assets/cobbles/%s.png";
        expect_text(run(1, command, "--save-normals", maps[i]), "overwrite");
        expect_text(run(2, command, "--screenshot", maps[i]), "overwrite");
    }
    run(0, "diff -r own/share/surface-detail/assets/cobbles '%s'",
        source_path("assets/cobbles").text);
}

TEST(a_picture_never_replaces_a_map_that_is_not_read) {
    small_maps();
    run(0,
        "mkdir wall; cp hills.png wall/height.png; cp hills.png wall/roughness.png; cp '%s' "
        "wall/normal.png",
        source_path("assets/bricks/normal.png").text);
    const char *shot = "05_parallax --height wall/height.png --size 8x8 --screenshot";
    expect_text(run(1, "%s wall/roughness.png", shot), "overwrite");
    expect_text(run(1, "04_bump_mapping --height wall/height.png --save-normals wall/normal.png"),
                "overwrite");
    run(0, "cmp hills.png wall/roughness.png");
    run(0, "%s wall/shot.png && %s wall/shot.png", shot, shot); // but it does replace its own kind
}

TEST(jobs_can_follow_each_other_in_one_run) {
    run(0, "01_lit_cubes --size 64x48 --set yaw=10 --screenshot first.png --then --set pitch=50 "
           "--screenshot second.png");
    run(0, "01_lit_cubes --size 64x48 --set yaw=10 --set pitch=50 --screenshot alone.png");
    run(0, "cmp second.png alone.png && ! cmp first.png second.png");
    run(1, "01_lit_cubes --check gone.glsl --then --version");
    expect_text(run(2, "01_lit_cubes --size 8x8 --screenshot a.png --then --albedo hills.png"),
                "before the first --then");
}

TEST(an_image_that_exhausts_memory_is_named) {
#ifdef __SANITIZE_ADDRESS__
    skip(); // the sanitizer needs more address space than this leaves
#endif
    // A grey TGA of 16384x16384, all in runs of 128 pixels.
    enum { RUNS = 16384 * 16384 / 128, HEADER = 18 };
    uint8_t *tga = calloc(HEADER + 2 * RUNS, 1);
    require(tga, "out of memory");
    memcpy(tga, (uint8_t[HEADER]){[2] = 11, [13] = 64, [15] = 64, [16] = 8}, HEADER);
    memset(tga + HEADER, 255, 2 * (size_t)RUNS);
    write_bytes("huge.tga", tga, HEADER + 2 * RUNS);
    free(tga);
    if (strcmp(run(0, "uname"), "Linux\n") != 0)
        skip();
    expect_text(
        run(1, "ulimit -v 700000; 04_bump_mapping --height huge.tga --save-normals huge.png"),
        "huge.tga: out of memory");
}

TEST(a_failed_save_leaves_the_old_file_and_nothing_else) {
    static const char *const saves[][2] = {{"01_lit_cubes --size 320x200 --screenshot", "old.png"},
                                           {"01_lit_cubes --size 320x200 --screenshot", "old.pfm"},
                                           {"04_bump_mapping --save-normals", "old.png"}};
    for (int i = 0; i < COUNT(saves); i++) {
        const char *save = saves[i][0], *name = saves[i][1];
        run(0, "rm -rf kept; mkdir kept; echo precious > kept/%s", name);
        expect_text(run(1, "ulimit -f 4; MESA_SHADER_CACHE_DISABLE=true %s kept/%s", save, name),
                    "cannot write");
        assert_string_equal(run(0, "ls -A kept | wc -l | tr -d ' '; cat kept/*"), "1\nprecious\n");
    }
    run(0, "touch real.png; ln -s real.png through.png; 01_lit_cubes --size 8x8 --screenshot "
           "through.png; test -L through.png && test -s real.png");
}

TEST(a_map_that_a_chapter_does_not_use_is_ignored_with_a_message) {
    static const char *const cases[][2] = {{"01_lit_cubes", "--normal"},
                                           {"01_lit_cubes", "--height"},
                                           {"04_bump_mapping", "--normal"},
                                           {"03_tangent_space --normal hills.png", "--height"}};
    must(image_save_png, "odd.png", &((Image){2, 1, (uint8_t[]){0, 0, 0, 255, 255, 9, 9, 255}}));
    small_maps();
    for (int i = 0; i < COUNT(cases); i++) {
        char command[128];
        snprintf(command, sizeof command, "%s %s odd.png", cases[i][0], cases[i][1]);
        expect_text(run(0, "%s --size 8x8 --screenshot a.png", command), "odd.png is ignored");
        expect_near(command, commands_differ(command, cases[i][0], 0), 0, 0);
    }
}

TEST(output_that_cannot_be_written_is_a_failure) {
    if (!path_exists("/dev/full"))
        skip();
    static const char *const flags[] = {"--help", "--version", "--controls",
                                        "--size 8x8 --bench 1"};
    for (int i = 0; i < COUNT(flags); i++)
        expect_text(run(1, "01_lit_cubes %s > /dev/full", flags[i]), "cannot write");
}

TEST(a_path_over_the_limit_is_refused_and_never_cut) {
    char name[PATH_SIZE + 1] = "";
    memset(name, 'a', PATH_SIZE);
    expect_text(run(2, "01_lit_cubes --albedo %s", name), "limit of 1023 bytes");
    expect_text(path_join("folder", name + 3).text, "over the limit");
    assert_int_equal(strlen(path_from(name + 1).text), PATH_SIZE - 1);
}

TEST(no_display_and_no_opengl_are_explained) {
    expect_text(run(1, "env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=. 01_lit_cubes"),
                "--screenshot");
    if (!strstr(run(0, "01_lit_cubes --size 8x8 --bench 1"), "llvmpipe"))
        skip(); // only Mesa can be told to offer less
    expect_text(run(1, "MESA_GL_VERSION_OVERRIDE=3.0 01_lit_cubes --screenshot a.png"),
                "OpenGL 3.3");
}

TEST(questions_are_answered_without_opengl) {
    expect_text(run(0, "07_parallax_occlusion --help"), "height_scale");
    expect_text(run(0, "07_parallax_occlusion --version"), "Surface Detail 1.");
    expect_text(
        run(0, "07_parallax_occlusion --controls"),
        "{\"name\": \"layers\", \"type\": \"int\", \"default\": 32, \"min\": 1, \"max\": 512");
}

TEST(a_benchmark_ends_with_its_median) {
    run(0,
        "02_normal_mapping --size 64x64 --bench 3 | tail -n 1 | grep -Eq '^[0-9]+[.][0-9]{3} ms$'");
}

TEST(the_working_folder_does_not_matter) {
    run(0, "mkdir -p common/shaders; echo broken > common/shaders/srgb.glsl; echo broken > "
           "cubes.frag");
    run(0, "01_lit_cubes --size 64x64 --screenshot here.png; here=$PWD; cd /; 01_lit_cubes --size "
           "64x64 --screenshot \"$here/there.png\"");
    run(0, "cmp here.png there.png");
}

TEST(print_tangents_prints_one_line_for_each_corner) {
    write_text("case.txt", "3 1\r\n0 0 0 0 0 1 1 0\r\n1 0 0 0 0 1 0 0\r\n0 1 0 0 0 1 1 1\r\n0 1 2");
    assert_string_equal(run(0, "print_tangents case.txt | sed 's/-0 /0 /g'"),
                        "-1 0 0 -1\n-1 0 0 -1\n-1 0 0 -1\n");
    write_text("case.txt", "3 1\n0 0 0");
    expect_text(run(1, "print_tangents case.txt"), "case.txt");
}

int main(void) {
    RUN_TESTS(
        CASE(a_wrong_call_exits_with_2_and_says_what_is_valid),
        CASE(a_failure_exits_with_1_and_names_the_file), CASE(an_input_is_never_overwritten),
        CASE(a_picture_never_replaces_a_map_that_is_not_read),
        CASE(jobs_can_follow_each_other_in_one_run), CASE(an_image_that_exhausts_memory_is_named),
        CASE(a_failed_save_leaves_the_old_file_and_nothing_else),
        CASE(a_map_that_a_chapter_does_not_use_is_ignored_with_a_message),
        CASE(output_that_cannot_be_written_is_a_failure),
        CASE(a_path_over_the_limit_is_refused_and_never_cut),
        CASE(no_display_and_no_opengl_are_explained), CASE(questions_are_answered_without_opengl),
        CASE(a_benchmark_ends_with_its_median), CASE(the_working_folder_does_not_matter),
        CASE(print_tangents_prints_one_line_for_each_corner));
}
