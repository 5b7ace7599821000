// Runs surface-maps as a user would. ImageMagick spoils the maps, and Pillow reads the DDS files.
#include "base/dds.h"
#include "base/file.h"
#include "base/image_save.h"
#include "support/programs.h"
#include "surface/cone_map.h"
#include "surface/tangent_math.h"

#ifdef HAVE_SURFACE_MAPS
#include <cjson/cJSON.h>
#include <string.h>

#define MAPS "surface-maps "
#define FLIP_GREEN "-channel G -negate +channel"

// The course's rock at 128x128, as valid/rock_{color,normal,height}.png.
static void make_valid_material(void) {
    static const char *const names[][2] = {
        {"albedo", "color"}, {"normal", "normal"}, {"height", "height"}};
    for (int i = 0; i < COUNT(names) && !path_exists("valid/rock_height.png"); i++)
        run(0, "mkdir -p valid; convert '%s/%s.png' -scale 128x128 valid/rock_%s.png",
            source_path("assets/rock").text, names[i][0], names[i][1]);
}

// A copy in which one map has been through ImageMagick.
static void spoil(const char *folder, const char *map, const char *operations) {
    make_valid_material();
    run(0, "mkdir -p %s; cp -n valid/* %s; mogrify %s %s/rock_%s.png", folder, folder, operations,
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

TEST(the_courses_own_assets_are_valid) {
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
        "for map in normal height; do cp ../valid/rock_$map.png \"${name}_$map.png\"; done; done; "
        "mogrify -rotate 90 a_height.png; echo no > c_normal.png; echo no > e.glb; touch .f_n.png");
    assert_string_equal(faults_in(run(1, MAPS "check library gone library/e.glb --json")),
                        "gone unreadable\n"
                        "library/a_normal.png heights-mismatch\n"
                        "library/b \"2\"_normal.png\n"
                        "library/c_normal.png unreadable\n"
                        "library/deep/rock_normal.png green-down\n"
                        "library/d?_normal.png\n"
                        "library/e.glb unreadable\n");
    run(0, "mkdir odd_files; mkfifo odd_files/pipe.png; cp valid/rock_normal.png "
           "odd_files/1:1_normal.png");
    assert_string_equal(faults_in(run(1, MAPS "check odd_files --json")),
                        "odd_files/1:1_normal.png\nodd_files/pipe.png unreadable\n");
    run(2, MAPS "check");
    run(2, MAPS "check library --clamp");
}

TEST(a_turned_jpeg_is_named_under_any_of_its_endings) {
    make_valid_material();
    run(0, "mkdir photo; convert valid/rock_color.png jpeg:upright.jpg; "
           "(head -c 2 upright.jpg; printf '\\377\\341\\0\\42Exif\\0\\0MM\\0*\\0\\0\\0\\10\\0\\1"
           "\\1\\22\\0\\3\\0\\0\\0\\1\\0\\6\\0\\0\\0\\0\\0\\0'; tail -c +3 upright.jpg) "
           "> photo/a_color.jfif; cp upright.jpg photo/b_color.JFIF");
    expect_text(run(0, "identify -format '%%[orientation]' jpeg:photo/a_color.jfif"), "RightTop");
    assert_string_equal(faults_in(run(0, MAPS "check photo --json")),
                        "photo/a_color.jfif rotation-tag\nphoto/b_color.JFIF\n");
}

static void expect_like_valid(const char *folder, const char *map, double levels_of_255) {
    const char *difference = run(0,
                                 "convert %s/rock_%s.png valid/rock_%s.png -compose difference "
                                 "-composite -separate -append -format '%%[fx:255*maxima]' info:",
                                 folder, map, map);
    expect_near(folder, strtod(difference, NULL), 0, levels_of_255);
}

TEST(fix_gives_back_the_valid_material_and_keeps_its_bits) {
    spoil("flipped", "normal", FLIP_GREEN " -define png:bit-depth=16");
    spoil("sunk", "height", "-negate");
    spoil("gamma", "normal", "-set colorspace RGB -colorspace sRGB");
    run(0, "echo mine > flipped/notes.txt");
    expect_text(run(0, MAPS "fix flipped fixed"), "fixed: error: green: down");
    expect_like_valid("fixed", "normal", 0);
    expect_text(run(0, MAPS "fix sunk raised"), "fixed: error: heights: really depth");
    expect_like_valid("raised", "height", 0);
    expect_text(run(0, "identify -format %%z fixed/rock_normal.png"), "16");
    run(0,
        "cmp fixed/notes.txt flipped/notes.txt && cmp fixed/rock_color.png valid/rock_color.png");
    run(0, MAPS "fix gamma gamma/fixed && " MAPS "fix gamma gamma/fixed");
    expect_like_valid("gamma/fixed", "normal", 2);
}

TEST(heights_in_one_channel_keep_sixteen_bits) {
    spoil("red", "height",
          "-set colorspace sRGB -type TrueColor -negate -channel GB -evaluate set 0 +channel "
          "-depth 16");
    expect_text(run(0, MAPS "fix red red_fixed"), "really depth");
    run(0, MAPS "pack red_fixed red_packed; " MAPS "pack valid valid_packed");
    run(0, "cmp red_packed/height.dds valid_packed/height.dds");
}

TEST(fix_leaves_what_is_in_doubt) {
    spoil("doubt", "normal", "-channel R -negate +channel");
    expect_text(run(0, MAPS "fix doubt same"), "left as it is: error: two readings");
    run(0, "diff -r doubt same");
    // Dark grooves make green down and depth the likelier reading, but do not prove it.
    spoil("likely", "normal", FLIP_GREEN);
    spoil("likely", "height", "-negate");
    expect_text(run(0, MAPS "fix likely likely_out"), "left as it is: error: green: down");
    run(0, "diff -r likely likely_out");
}

// `check` passes the folder, and `fix` copies each of its files byte for byte.
static void expect_left_alone(const char *folder) {
    expect_text(run(0, MAPS "check %s", folder), "errors: 0, warnings: 0");
    run(0, MAPS "fix %s %s_out && cd %s && for f in *; do cmp $f ../%s_out/$f || exit 1; done",
        folder, folder, folder, folder);
}

#define ROUGH_GROOVES "'(' valid/rock_height.png -negate +level 40%%,90%% ')' "
#define AS_ALPHA "-alpha off -compose CopyOpacity -composite "

TEST(fix_never_changes_a_spare_channel_or_a_tile) {
    make_valid_material();
    run(0, "mkdir spare tiles; convert valid/rock_normal.png " ROUGH_GROOVES AS_ALPHA
           "spare/a_normal.png; convert valid/rock_color.png " ROUGH_GROOVES AS_ALPHA
           "spare/b_color.png; cp valid/rock_normal.png spare/b_normal.png; "
           "convert valid/rock_normal.png -separate +delete valid/rock_height.png -combine "
           "spare/c_normal.png");
    expect_left_alone("spare");
    run(0, "convert valid/rock_height.png +level 10%%,30%% tiles/a_height.1001.png; "
           "convert valid/rock_height.png +level 50%%,70%% tiles/a_height.1002.png");
    expect_left_alone("tiles");

    // Faults that are real, but whose fix would be a guess, or would erase a texel of a mask.
    run(0, "mkdir guess; cp tiles/a_height.1001.png guess/a_height.png; "
           "convert valid/rock_normal.png " FLIP_GREEN " guess/b_bump.png; "
           "convert valid/rock_normal.png -channel B -evaluate set 0 +channel -fill '#808040' "
           "-draw 'point 9,9' guess/c_normal.png");
    expect_text(run(0, MAPS "fix guess guess_out"), "left as it is: error: normals: two channels");
    run(0, "diff -r guess guess_out");
}

TEST(a_map_that_is_what_its_name_says_gets_a_converted_one_beside_it) {
    make_valid_material();
    run(0, "mkdir named; convert valid/rock_normal.png " FLIP_GREEN " named/rock_NormalDX.png; "
           "convert valid/rock_height.png -negate named/rock_depth.png");
    expect_left_alone("named");
    run(0, "mv named_out/rock_NormalGL.png named_out/rock_normal.png");
    expect_like_valid("named_out", "normal", 0);
    expect_like_valid("named_out", "height", 0);
    run(0, MAPS
        "pack named named_packed; " MAPS "pack valid valid_packed; cd named_packed; "
        "cmp normal.dds ../valid_packed/normal.dds && cmp height.dds ../valid_packed/height.dds");
}

TEST(a_sign_after_y_says_which_way_green_points) {
    make_valid_material();
    run(0, "mkdir sign; cp valid/rock_height.png sign; "
           "convert valid/rock_normal.png " FLIP_GREEN " sign/rock_Normal_Y-.png");
    expect_left_alone("sign");
    run(0, "mv sign_out/rock_Normal_Y+.png sign_out/rock_normal.png");
    expect_like_valid("sign_out", "normal", 0);
}

TEST(a_fixed_file_keeps_its_text_and_its_background) {
    spoil("signed", "normal",
          FLIP_GREEN " -fill black -draw 'rectangle 0,0 7,7' -set Copyright Mine");
    run(0,
        "convert signed/rock_normal.png -set comment Ours -quality 100 signed/b_normal.jpg; " MAPS
        "fix signed signed_out; ! cmp signed/b_normal.jpg signed_out/b_normal.jpg");
    assert_string_equal(
        run(0, "identify -format '%%[Copyright] %%[fx:p{3,3}.g]' signed_out/rock_normal.png"),
        "Mine 0");
    assert_string_equal(run(0, "identify -format %%c signed_out/b_normal.jpg"), "Ours");
    run(0, MAPS "check signed_out");
}

TEST(a_fixed_file_keeps_its_transparent_colour_and_its_colour_space) {
    spoil("keyed", "normal", FLIP_GREEN " -fill '#8080ff' -draw 'rectangle 0,0 7,7'");
    run(0, "cd keyed; convert rock_normal.png -units PixelsPerInch -density 300 c_normal.jpg; "
           "convert rock_normal.png -set gamma 1 b_normal.png; "
           "convert rock_normal.png -transparent '#8080ff' png24:a_normal.png; " MAPS
           "fix . ../keyed_out; ! cmp a_normal.png ../keyed_out/a_normal.png");
    assert_string_equal(run(0, "cd keyed_out; identify -format '%%[fx:p{3,3}.a] ' a_normal.png; "
                               "identify -format '%%[gamma] ' b_normal.png; "
                               "identify -format %%x c_normal.jpg"),
                        "0 1 300");
}

// Level bands with bevelled sides. JPEG leaks some of a bevel's green into the red beside it.
TEST(the_flat_parts_of_a_jpeg_are_no_atlas_background) {
    static uint8_t rgba[128][128][4];
    for (int i = 0; i < 128 * 128; i++) {
        float from_middle = (float)(i / 128 % 64 - 32);
        float up_the_bevel = glm_clamp_zo((16 - fabsf(from_middle)) / 6);
        float lean = copysignf(5 * up_the_bevel * (1 - up_the_bevel), from_middle);
        normal_encode(direction_of(V3(0, lean, 1)), rgba[i / 128][i % 128]);
    }
    must(image_save_png, "trim.png", &((Image){128, 128, rgba[0][0]}));
    run(0, "convert trim.png -quality 92 -sampling-factor 2x2 trim.jpg; " MAPS
           "heights trim.jpg trim_heights.png");
    HeightMap made = load_heights("trim_heights.png");
    int step = abs(height_map_texel(&made, 9, 32) - height_map_texel(&made, 9, 64));
    expect_near("from floor to top", step / 65535.0, 1, 0.1);
    free(made.texels);
}

TEST(heights_say_when_red_and_green_fit_no_surface) {
    make_valid_material();
    run(0, "convert valid/rock_normal.png -separate -swap 0,1 -combine swapped.png");
    expect_text(run(0, MAPS "heights swapped.png swapped_heights.png"), "note: green:");
}

TEST(check_misses_no_normal_map_and_no_path) {
    spoil("all", "normal", FLIP_GREEN);
    run(0, "cd all; mv rock_normal.png NMHills.png; cp rock_color.png photo.png; "
           "cp NMHills.png rock_normal.tga; cp ../valid/rock_normal.png .");
    const char *json = run(1, MAPS "check all --json");
    assert_string_equal(faults_in(json),
                        "all/NMHills.png green-down\nall/rock_normal.png green-down\n");
    expect_text(json, "[\"all/rock_color.png\", \"all/rock_height.png\", \"all/rock_normal.png\", "
                      "\"all/rock_normal.tga\"]");
    run(0, "d=long$(printf '/%%0200d' 1 2 3 4 5 6); mkdir -p $d; cp valid/* $d; cp valid/* long");
    expect_text(run(1, MAPS "check long"), "its path is too long");
    expect_text(run(1, MAPS "fix long long_out"), "over the limit");
    expect_text(run(1, MAPS "pack valid $(printf '%%0203d/' 1 2 3 4 5)"), "too long");
    // This leaves room for albedo.png, but not for roughness.dds.
    expect_text(run(1, MAPS "pack valid deep$(printf '/%%0250d' 1 2 3 4)ab"), "too long");
    run(0, "[ ! -e deep ]");
}

TEST(jpeg_is_named_for_its_blocks_and_never_for_a_seam) {
    make_valid_material();
    run(0, "mkdir jpeg; for q in 10 85; do convert valid/rock_normal.png -quality $q "
           "-sampling-factor 2x2 jpeg/q${q}_normal.jpg; done");
    assert_string_equal(faults_in(run(0, MAPS "check jpeg --json")),
                        "jpeg/q10_normal.jpg jpeg-blocks\njpeg/q85_normal.jpg\n");
}

// Green falls and then rises down the image. With green down, that is a ridge across its middle.
TEST(heights_go_by_the_name_where_the_texels_cannot_decide) {
    run(0, "convert -size 32x32 xc:'#8080ff' -channel G -fx '0.5-0.1*sin(2*pi*(j+0.5)/h)' "
           "siding_NormalDX.png; cp siding_NormalDX.png siding.png; " MAPS
           "heights siding_NormalDX.png ridge.png");
    expect_text(run(0, MAPS "heights siding.png furrow.png"), "taken as up");
    assert_string_equal(run(0, "identify -format '%%[fx:round(p{0,16})]' ridge.png furrow.png"),
                        "10");
}

TEST(heights_match_the_materials_own) {
    Path rock = source_path("assets/rock");
    run(0, "convert '%s/normal.png' " FLIP_GREEN " down.png", rock.text);
    const char *said = run(0, MAPS "heights down.png made.png");
    double scale = strtod(said + strlen("height_scale:"), NULL), worst = 0;
    expect_text(said, "fixed: error: green: down");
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
    expect_text(run(1, MAPS "fix own new/../own --replace"), "overwrite");
    expect_text(run(1, MAPS "pack own ./a/b/.././../own/"), "overwrite");
    expect_text(run(1, MAPS "heights own/rock_normal.png new/../own/rock_height.png"), "--replace");
    run(0, "diff -r own before && [ ! -e new ]");
    run(0, "mkdir out; " MAPS "heights own/rock_normal.png out/h.png && cp out/h.png kept.png");
    expect_text(run(1, "ulimit -f 4; " MAPS "heights own/rock_normal.png out/h.png --clamp"),
                "cannot write: File too large");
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

// The dirt is light in the grooves, as a depth map is.
TEST(a_word_of_the_materials_own_name_says_nothing_of_a_map) {
    make_valid_material();
    run(0, "mkdir bump; cp valid/rock_normal.png bump/Rough_Speed_Bump_Normal.png; "
           "convert valid/rock_height.png -negate bump/Rough_Speed_Bump_Dirt.png");
    expect_left_alone("bump");
    run(0, "cp valid/rock_height.png bump/Rough_Speed_Bump_Height.png");
    expect_text(run(0, MAPS "pack bump bump_packed"), "from Rough_Speed_Bump_Height.png");
    run(0, "mkdir arm; cp valid/rock_normal.png arm/Robot_Arm_Normal.png; "
           "cp valid/rock_color.png arm/Robot_Arm_ID.png; "
           "convert xc:gray80 arm/Robot_Arm_Gloss.png; " MAPS "pack arm arm_packed");
    run(0, "rm arm/*Gloss.png");
    expect_text(run(0, MAPS "pack arm arm_plain"), "a plain 0.5");
    expect_near("roughness", mean_of("arm_packed/roughness.dds", 0, 0), 0.2, 0.004);
}

// Each holds a roughness of 0.2, and other numbers in its other channels.
TEST(pack_finds_roughness_where_each_preset_puts_it) {
    static const char *const presets[][2] = {{"a_MetallicSmoothness", "#E0E0E0CC"},
                                             {"a_SpecularSmoothness", "#806040CC"},
                                             {"a_MaskMap", "#00FF00CC"},
                                             {"a_metalRoughness", "#0033FF"},
                                             {"metallicRoughness", "#0033FF"},
                                             {"a_OcclusionRoughnessMetallic", "#FF3300"},
                                             {"a_OcclusionRoughMetal", "#FF3300"},
                                             {"a_occlusionroughnessmetal", "#FF3300"},
                                             {"a_Metallic-a_Roughness", "#FF3300"},
                                             {"a_Specular_Gloss", "#806040CC"},
                                             {"a_ORDp", "#FF3380"},
                                             {"a_rma", "#3300FF"},
                                             {"a_ROUGHNESS_2K_METALNESS", "#333333"}};
    make_valid_material();
    for (int i = 0; i < COUNT(presets); i++) {
        run(0,
            "rm -rf preset; mkdir preset; cp valid/rock_normal.png preset/a_NRM_2K_METALNESS.png; "
            "convert -size 4x4 'xc:%s' preset/%s.png; " MAPS "pack preset preset_out",
            presets[i][1], presets[i][0]);
        expect_near(presets[i][0], mean_of("preset_out/roughness.dds", 0, 0), 0.2, 0.004);
    }
    const char *said = run(0, "cd preset; for f in a_BaseMap a_AO photo; do cp "
                              "../valid/rock_color.png $f.png; done; " MAPS "pack . ../preset_out");
    expect_text(said, "a copy of a_BaseMap.png");
    expect_text(said, "not used: ./a_AO.png");
    expect_text(said, "not used: ./photo.png");
}

TEST(pack_takes_heights_from_the_channel_that_a_preset_names) {
    make_valid_material();
    run(0, "mkdir ord; cp valid/rock_normal.png ord/T_rock_N.png; convert valid/rock_color.png "
           "-separate +delete valid/rock_height.png -combine -depth 16 ord/T_rock_ORDp.png; " MAPS
           "pack ord ord_packed; " MAPS "pack valid valid_packed");
    run(0, "cmp ord_packed/height.dds valid_packed/height.dds");
}

TEST(pack_takes_the_finest_of_a_normal_maps_lods) {
    make_valid_material();
    run(0, "mkdir scan; cd scan; cp ../valid/rock_color.png a_2K_Albedo.png; "
           "cp ../valid/rock_height.png a_2K_Displacement.png; "
           "for lod in 0 2 10; do cp ../valid/rock_normal.png a_2K_Normal_LOD$lod.png; done");
    const char *said = run(0, MAPS "pack scan scan_packed");
    expect_text(said, "from a_2K_Normal_LOD0.png");
    expect_text(said, "from a_2K_Displacement.png");
    expect_text(said, "a copy of a_2K_Albedo.png");
    expect_text(said, "not used: scan/a_2K_Normal_LOD2.png");
    said = run(0, "rm scan/*LOD0.png; " MAPS "pack scan scan_packed");
    expect_text(said, "from a_2K_Normal_LOD2.png");
    expect_text(said, "from a_2K_Displacement.png");
    // The coarser ones are still checked and fixed, each by itself.
    run(0, "mogrify " FLIP_GREEN " scan/*LOD10.png");
    assert_string_equal(faults_in(run(1, MAPS "check scan --json")),
                        "scan/a_2K_Normal_LOD10.png green-down\nscan/a_2K_Normal_LOD2.png\n");
    expect_text(run(0, MAPS "fix scan scan_fixed"), "a_2K_Normal_LOD10.png: fixed");
    run(0, "mv scan/a_2K_Normal_LOD10.png scan/b_2K_Normal_LOD10.png");
    expect_text(run(1, MAPS "pack scan scan_packed"), "several materials");
}

TEST(maps_that_differ_in_more_than_their_lod_are_of_two_materials) {
    static const char *const pairs[][2] = {{"rock/Normal_LOD0", "log/Normal_LOD1"},
                                           {"a_Normal_Rock_LOD0", "a_Normal_Log_LOD1"},
                                           {"a_Normal_LOD0.1001", "a_Normal_LOD1.1002"}};
    make_valid_material();
    for (int i = 0; i < COUNT(pairs); i++) {
        run(0,
            "rm -rf two; mkdir -p two/rock two/log; for name in %s %s; do "
            "cp valid/rock_normal.png two/$name.png; done",
            pairs[i][0], pairs[i][1]);
        expect_text(run(1, MAPS "pack two two_packed"), "several materials");
    }
}

TEST(pack_refuses_what_it_could_only_guess_at) {
    spoil("refused", "normal", "-channel R -negate +channel");
    expect_text(run(1, MAPS "pack refused none"), "two readings");
    run(0, "cp valid/rock_color.png refused/rock_normal.png");
    expect_text(run(1, MAPS "pack refused none"), "not a normal map");
    run(0, "cp valid/* refused; convert xc:orange refused/rock_MaskMap.png");
    expect_text(run(1, MAPS "pack refused none"), "smoothness is in alpha");
    run(0, "cd refused; mv rock_MaskMap.png rock_OcclusionMetallicRoughness.png");
    expect_text(run(1, MAPS "pack refused none"), "which channel");
    run(0, "convert -size 8x8 xc:white '(' -size 8x8 gradient: ')' " AS_ALPHA
           "refused/rock_Smoothness.png");
    expect_text(run(1, MAPS "pack refused none"), "only its alpha varies");
    run(0, "convert xc:orange refused/rock_roughness.png");
    expect_text(run(1, MAPS "pack refused none"), "not grey");
    assert_false(path_exists("none"));
}

// A fifth of the range stands for the same relief, so the whole range is five times as deep.
TEST(pack_gives_the_true_depth_and_whole_blocks) {
    spoil("shallow", "height", "+level 0,20%");
    expect_near("height_scale",
                strtod(strstr(run(0, MAPS "pack shallow deep"), "scale:") + 6, NULL), 5 * 0.08,
                0.03);
    spoil("uneven", "normal", "-resize '101x67!'");
    run(0, MAPS "pack uneven even");
    Image normals = load_image("even/normal.dds"), roughness = load_image("even/roughness.dds");
    assert_true(normals.width == 104 && normals.height == 68 && roughness.width == 104);
    expect_near("roughness, not widened by resampling", roughness.rgba[0], 127.5, 0.5);
    free(normals.rgba);
    free(roughness.rgba);
}

TEST(pack_keeps_roughness_that_is_finer_than_the_normals) {
    run(0, "mkdir fine; convert -size 4x4 'xc:#8080FF' fine/a_normal.png; "
           "convert -size 64x32 pattern:gray50 +level 20%%,80%% fine/a_roughness.png; " MAPS
           "pack fine fine_packed");
    Image source = load_image("fine/a_roughness.png");
    Image packed = load_image("fine_packed/roughness.dds");
    assert_true(packed.width == 64 && packed.height == 32);
    for (int texel = 0; texel < 64 * 32; texel++)
        expect_near("roughness", packed.rgba[4 * texel], source.rgba[4 * texel], 1);
    free(source.rgba);
    free(packed.rgba);
}

// normal.dds fits under the limit, and height.dds, which comes after it, does not.
TEST(a_pack_that_fails_leaves_the_old_set) {
    spoil("newer", "*", "-roll +9+9");
    run(0, "rm newer/rock_color.png; " MAPS "pack valid set; cp -r set old_set");
    expect_text(run(1, "ulimit -f 60; " MAPS "pack newer set"),
                "height.dds: cannot write: File too large");
    run(0, "diff -r set old_set");
}

TEST(pillow_reads_the_packed_files_as_we_do) {
    if (system("/usr/bin/python3 -c 'import PIL' 2>/dev/null") != 0) {
        puts("skipped: reading DDS files with Pillow, which is not installed (python3-pil)");
        skip();
    }
    spoil("odd", "normal", "-crop 100x68+0+0 +repage");
    run(0, "convert odd/rock_height.png -resize '100x68!' odd/rock_roughness.png; "
           "rm odd/rock_height.png; " MAPS "pack odd odd_packed --clamp");
    static const char *const names[] = {"normal", "roughness"};
    for (int i = 0; i < COUNT(names); i++) {
        run(0,
            "/usr/bin/python3 -c \"from PIL import Image; "
            "Image.open('odd_packed/%s.dds').save('pillow.png')\"; cp odd_packed/%s.dds ours.dds",
            names[i], names[i]);
        Image theirs = load_image("pillow.png"), ours = load_image("ours.dds");
        Image source = load_image("odd/rock_normal.png");
        double error = 0;
        for (int texel = 0; texel < 100 * 68; texel++)
            for (int at = 4 * texel; at < 4 * texel + 2; at++) {
                expect_near(names[i], ours.rgba[at], theirs.rgba[at], 1); // Pillow rounds down
                error += abs(theirs.rgba[at] - source.rgba[at]) / (2.0 * 100 * 68);
            }
        if (i == 0)
            expect_near("mean error in levels", error, 0, 2.5);
        free(theirs.rgba);
        free(ours.rgba);
        free(source.rgba);
    }
}

int main(void) {
    RUN_TESTS(
        CASE(the_courses_own_assets_are_valid), CASE(published_materials_and_models_raise_no_alarm),
        CASE(a_library_is_checked_past_its_broken_files),
        CASE(a_turned_jpeg_is_named_under_any_of_its_endings),
        CASE(fix_gives_back_the_valid_material_and_keeps_its_bits),
        CASE(heights_in_one_channel_keep_sixteen_bits), CASE(fix_leaves_what_is_in_doubt),
        CASE(heights_match_the_materials_own), CASE(nothing_is_lost),
        CASE(pack_widens_roughness_and_keeps_the_heights_that_its_cones_are_for),
        CASE(fix_never_changes_a_spare_channel_or_a_tile),
        CASE(a_map_that_is_what_its_name_says_gets_a_converted_one_beside_it),
        CASE(a_sign_after_y_says_which_way_green_points),
        CASE(a_fixed_file_keeps_its_text_and_its_background),
        CASE(a_fixed_file_keeps_its_transparent_colour_and_its_colour_space),
        CASE(a_word_of_the_materials_own_name_says_nothing_of_a_map),
        CASE(the_flat_parts_of_a_jpeg_are_no_atlas_background),
        CASE(heights_say_when_red_and_green_fit_no_surface),
        CASE(check_misses_no_normal_map_and_no_path),
        CASE(jpeg_is_named_for_its_blocks_and_never_for_a_seam),
        CASE(heights_go_by_the_name_where_the_texels_cannot_decide),
        CASE(pack_finds_roughness_where_each_preset_puts_it),
        CASE(pack_takes_heights_from_the_channel_that_a_preset_names),
        CASE(pack_takes_the_finest_of_a_normal_maps_lods),
        CASE(maps_that_differ_in_more_than_their_lod_are_of_two_materials),
        CASE(pack_refuses_what_it_could_only_guess_at),
        CASE(pack_gives_the_true_depth_and_whole_blocks),
        CASE(pack_keeps_roughness_that_is_finer_than_the_normals),
        CASE(a_pack_that_fails_leaves_the_old_set), CASE(pillow_reads_the_packed_files_as_we_do));
}
#else
int main(void) {
    puts("skipped: the tests of surface-maps, which needs cJSON and libpng");
}
#endif
