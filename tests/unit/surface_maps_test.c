// Runs surface-maps as a user would. ImageMagick spoils the maps, and Pillow reads the DDS files.
#include "base/dds.h"
#include "base/file.h"
#include "support/programs.h"
#include "surface/cone_map.h"

#ifdef HAVE_SURFACE_MAPS
#include <cjson/cJSON.h>
#include <string.h>

#define MAPS "surface-maps "
#define FLIP_GREEN "-channel G -negate +channel"

// The course's rock at 128x128, as sound/rock_{color,normal,height}.png.
static void make_sound_material(void) {
    static const char *const names[][2] = {
        {"albedo", "color"}, {"normal", "normal"}, {"height", "height"}};
    for (int i = 0; i < COUNT(names) && !path_exists("sound/rock_height.png"); i++)
        run(0, "mkdir -p sound; convert '%s/%s.png' -scale 128x128 sound/rock_%s.png",
            source_path("assets/rock").text, names[i][0], names[i][1]);
}

// A copy in which one map has been through ImageMagick.
static void spoil(const char *folder, const char *map, const char *operations) {
    make_sound_material();
    run(0, "mkdir -p %s; cp -n sound/* %s; mogrify %s %s/rock_%s.png", folder, folder, operations,
        folder, map);
}

// "path code code ...", a line for each result, with notes left out. It lasts until the next call.
static const char *faults_in(const char *json) {
    static char faults[4096];
    size_t length = 0;
    cJSON *results = cJSON_Parse(json), *result, *finding;
    require(cJSON_IsArray(results), "not a JSON array:\n%s", json);
    faults[0] = '\0';
    cJSON_ArrayForEach(result, results) {
        length += snprintf(faults + length, sizeof faults - length, "%s",
                           cJSON_GetObjectItem(result, "path")->valuestring);
        cJSON_ArrayForEach(finding, cJSON_GetObjectItem(result, "findings")) {
            if (strcmp(cJSON_GetObjectItem(finding, "severity")->valuestring, "note") == 0)
                continue;
            assert_true(*cJSON_GetObjectItem(finding, "message")->valuestring);
            assert_true(*cJSON_GetObjectItem(finding, "cure")->valuestring);
            length += snprintf(faults + length, sizeof faults - length, " %s",
                               cJSON_GetObjectItem(finding, "code")->valuestring);
        }
        length += snprintf(faults + length, sizeof faults - length, "\n");
    }
    cJSON_Delete(results);
    return faults;
}

TEST(the_courses_own_assets_are_sound) {
    const char *report = run(0, MAPS "check '%s'", source_path("assets").text);
    expect_text(report, "bricks/normal.png");
    expect_text(report, "errors: 0, warnings: 0");
    assert_null(strstr(report, "->"));
}

TEST(published_materials_and_models_raise_no_alarm) {
    expect_text(run(0, MAPS "check '%s'", real_data(".").text), "errors: 0, warnings: 0");
}

TEST(a_library_is_checked_past_its_broken_files) {
    spoil("library/deep", "normal", FLIP_GREEN);
    run(0,
        "cd library; ln -s .. deep/up; for name in a 'b \"2\"' c \"$(printf 'd\\377')\"; do "
        "for map in normal height; do cp ../sound/rock_$map.png \"${name}_$map.png\"; done; done; "
        "mogrify -rotate 90 a_height.png; echo no > c_normal.png; echo no > e.glb; touch .f_n.png");
    assert_string_equal(faults_in(run(1, MAPS "check library gone library/e.glb --json")),
                        "gone unreadable\n"
                        "library/a_normal.png heights-mismatch\n"
                        "library/b \"2\"_normal.png\n"
                        "library/c_normal.png unreadable\n"
                        "library/deep/rock_normal.png green-down\n"
                        "library/d?_normal.png\n"
                        "library/e.glb unreadable\n");
    run(0, "mkdir odd_files; mkfifo odd_files/pipe.png; cp sound/rock_normal.png "
           "odd_files/1:1_normal.png");
    assert_string_equal(faults_in(run(1, MAPS "check odd_files --json")),
                        "odd_files/1:1_normal.png\nodd_files/pipe.png unreadable\n");
    run(2, MAPS "check");
    run(2, MAPS "check library --clamp");
}

TEST(a_turned_jpeg_is_named_under_any_of_its_endings) {
    make_sound_material();
    run(0, "mkdir photo; convert sound/rock_color.png jpeg:upright.jpg; "
           "(head -c 2 upright.jpg; printf '\\377\\341\\0\\42Exif\\0\\0MM\\0*\\0\\0\\0\\10\\0\\1"
           "\\1\\22\\0\\3\\0\\0\\0\\1\\0\\6\\0\\0\\0\\0\\0\\0'; tail -c +3 upright.jpg) "
           "> photo/a_color.jfif; cp upright.jpg photo/b_color.JFIF");
    expect_text(run(0, "identify -format '%%[orientation]' jpeg:photo/a_color.jfif"), "RightTop");
    assert_string_equal(faults_in(run(0, MAPS "check photo --json")),
                        "photo/a_color.jfif rotation-tag\nphoto/b_color.JFIF\n");
}

static void expect_like_sound(const char *folder, const char *map, double levels_of_255) {
    const char *difference = run(0,
                                 "convert %s/rock_%s.png sound/rock_%s.png -compose difference "
                                 "-composite -separate -append -format '%%[fx:255*maxima]' info:",
                                 folder, map, map);
    expect_near(folder, strtod(difference, NULL), 0, levels_of_255);
}

TEST(fix_gives_back_the_sound_material_and_keeps_its_bits) {
    spoil("flipped", "normal", FLIP_GREEN " -define png:bit-depth=16");
    spoil("flipped", "height", "-negate");
    spoil("gamma", "normal", "-set colorspace RGB -colorspace sRGB");
    run(0, "echo mine > flipped/notes.txt");
    expect_text(run(0, MAPS "fix flipped mended"), "cured: error: green: down");
    expect_like_sound("mended", "normal", 0);
    expect_like_sound("mended", "height", 0);
    expect_text(run(0, "identify -format %%z mended/rock_normal.png"), "16");
    run(0,
        "cmp mended/notes.txt flipped/notes.txt && cmp mended/rock_color.png sound/rock_color.png");
    run(0, MAPS "fix gamma gamma/mended && " MAPS "fix gamma gamma/mended");
    expect_like_sound("gamma/mended", "normal", 2);
}

TEST(heights_in_one_channel_keep_sixteen_bits) {
    spoil("red", "height",
          "-set colorspace sRGB -type TrueColor -negate -channel GB -evaluate set 0 +channel "
          "-depth 16");
    expect_text(run(0, MAPS "fix red red_mended"), "really depth");
    run(0, MAPS "pack red_mended red_packed; " MAPS "pack sound sound_packed");
    run(0, "cmp red_packed/height.dds sound_packed/height.dds");
}

TEST(fix_leaves_what_is_in_doubt) {
    spoil("doubt", "normal", "-channel R -negate +channel");
    expect_text(run(0, MAPS "fix doubt same"), "left as it is: error: two readings");
    run(0, "diff -r doubt same");
}

TEST(heights_match_the_materials_own) {
    Path rock = source_path("assets/rock");
    run(0, "convert '%s/normal.png' " FLIP_GREEN " down.png", rock.text);
    const char *said = run(0, MAPS "heights down.png made.png");
    double scale = strtod(said + strlen("height_scale:"), NULL), worst = 0;
    expect_text(said, "cured: error: green: down");
    HeightMap made = load_heights("made.png");
    HeightMap own = load_heights(path_join(rock.text, "height.png").text);
    for (int i = 0; i < own.width * own.height; i++)
        worst = fmax(worst, fabs(scale / 0.08 * (made.texels[i] - made.texels[0]) -
                                 (own.texels[i] - own.texels[0])));
    expect_near("worst error", worst / 65535, 0, 0.05);
    free(made.texels);
    free(own.texels);
    expect_text(run(0, "identify -format '%%z %%[colorspace]' made.png"), "16 Gray");
    expect_text(run(1, MAPS "heights made.png again.png"), "not a normal map");
}

TEST(nothing_is_lost) {
    spoil("own", "normal", FLIP_GREEN);
    run(0, "cp -r own before; ln -s own alias; mkdir linked; ln own/rock_normal.png linked");
    expect_text(run(1, MAPS "fix own alias --replace"), "overwrite");
    expect_text(run(1, MAPS "fix own linked --replace"), "overwrite this input");
    expect_text(run(1, MAPS "pack own own/"), "overwrite");
    expect_text(run(1, MAPS "heights own/rock_normal.png alias/rock_normal.png --replace"),
                "input");
    expect_text(run(1, MAPS "heights own/rock_normal.png own/rock_height.png"), "--replace");
    run(0, "04_bump_mapping --height own/rock_height.png --save-normals baked.png");
    expect_text(run(1, MAPS "heights own/rock_normal.png baked.png"), "--replace");
    run(0, "diff -r own before");
    run(0, "mkdir out; " MAPS "heights own/rock_normal.png out/h.png && cp out/h.png kept.png");
    expect_text(run(1, "ulimit -f 4; " MAPS "heights own/rock_normal.png out/h.png --clamp"),
                "cannot write");
    run(0, "cmp out/h.png kept.png && [ $(ls -A out) = h.png ]");
}

// The mean of a channel of one mip level.
static double mean_of(const char *path, int number, int channel) {
    size_t size;
    char *bytes = file_read(path, MEGABYTE, &size, &(Error){0});
    DdsLevel level;
    must(dds_open, path, bytes, size, &level);
    assert_int_equal(level.levels_left, 8);
    while (number-- > 0)
        level = dds_next_level(level);
    double sum = 0;
    for (int i = 0; i < level.width * level.height; i++) {
        float rgba[4];
        dds_read_texel(&level, i % level.width, i / level.width, rgba);
        sum += rgba[channel];
    }
    free(bytes);
    return sum / (level.width * level.height);
}

TEST(pack_widens_roughness_and_keeps_the_heights_that_its_cones_are_for) {
    spoil("shiny", "color", "-flip");
    run(0, "convert -size 32x32 'xc:gray(204)' shiny/rock_gloss.png; " MAPS "pack shiny packed");
    expect_near("roughness", mean_of("packed/roughness.dds", 0, 0), 0.2, 0.004);
    for (int level = 1; level < 8; level++)
        assert_true(mean_of("packed/roughness.dds", level, 0) >=
                    mean_of("packed/roughness.dds", level - 1, 0) - 0.004);
    assert_true(mean_of("packed/roughness.dds", 7, 0) > 0.35);
    expect_near("last normal", mean_of("packed/normal.dds", 7, 1), 0.5, 0.01);

    HeightMap own = load_heights("shiny/rock_height.png"), kept = load_heights("packed/height.dds");
    assert_memory_equal(own.texels, kept.texels, 128 * 128 * sizeof *own.texels);
    Image cones, stored = load_image("packed/cones.dds");
    must(compact_cones_bake, &own, SD_REPEAT, SD_REPEAT, &cones);
    assert_memory_equal(cones.rgba, stored.rgba, 4 * 64 * 64);
    free(own.texels);
    free(kept.texels);
    free(cones.rgba);
    free(stored.rgba);
    run(0, "cmp packed/albedo.png shiny/rock_color.png");
    assert_string_equal(faults_in(run(0, MAPS "check packed --json")), "packed/normal.dds\n");
    run(0, "head -c 3000 packed/normal.dds > cut_normal.dds");
    expect_text(run(1, MAPS "check cut_normal.dds"), "ends early");
}

TEST(pillow_reads_the_packed_files_as_we_do) {
    if (system("/usr/bin/python3 -c 'import PIL' 2>/dev/null") != 0) {
        puts("skipped: reading DDS files with Pillow, which is not installed (python3-pil)");
        skip();
    }
    spoil("odd", "normal", "-crop 101x67+0+0 +repage");
    run(0, "rm odd/rock_height.png; cp sound/rock_height.png odd/rock_roughness.png; " MAPS
           "pack odd odd_packed --clamp");
    static const char *const names[] = {"normal", "roughness"};
    for (int i = 0; i < COUNT(names); i++) {
        run(0,
            "/usr/bin/python3 -c \"from PIL import Image; "
            "Image.open('odd_packed/%s.dds').save('pillow.png')\"; cp odd_packed/%s.dds ours.dds",
            names[i], names[i]);
        Image theirs = load_image("pillow.png"), ours = load_image("ours.dds");
        Image source = load_image("odd/rock_normal.png");
        double error = 0;
        for (int texel = 0; texel < 101 * 67; texel++)
            for (int at = 4 * texel; at < 4 * texel + 2; at++) {
                expect_near(names[i], ours.rgba[at], theirs.rgba[at], 1); // Pillow rounds down
                error += abs(theirs.rgba[at] - source.rgba[at]) / (2.0 * 101 * 67);
            }
        if (i == 0)
            expect_near("mean error in levels", error, 0, 2.5);
        free(theirs.rgba);
        free(ours.rgba);
        free(source.rgba);
    }
}

int main(void) {
    RUN_TESTS(CASE(the_courses_own_assets_are_sound),
              CASE(published_materials_and_models_raise_no_alarm),
              CASE(a_library_is_checked_past_its_broken_files),
              CASE(a_turned_jpeg_is_named_under_any_of_its_endings),
              CASE(fix_gives_back_the_sound_material_and_keeps_its_bits),
              CASE(heights_in_one_channel_keep_sixteen_bits), CASE(fix_leaves_what_is_in_doubt),
              CASE(heights_match_the_materials_own), CASE(nothing_is_lost),
              CASE(pack_widens_roughness_and_keeps_the_heights_that_its_cones_are_for),
              CASE(pillow_reads_the_packed_files_as_we_do));
}
#else
int main(void) {
    puts("skipped: the tests of surface-maps, which needs cJSON and libpng");
}
#endif
