#include "asset/import/map_names.h"
#include "base/text.h"
#include "support/files.h"

#include <string.h>

TEST(the_maps_of_one_material_share_its_name) {
    static const char *const cases[][2] = {
        {"wall",
         "wall.png Wall_BaseColor.png wall_basecolor.png wall_Normal_DirectX.png "
         "Wall_Normal_OpenGL.png wall-nor-gl.png WallHeightMap.png wall_MetallicRoughness.png "
         "wall_AmbientOcclusion.png wall_n.png Wall_MetallicSmoothness.png Wall_BaseMap.png "
         "Wall_OcclusionRoughnessMetallic.png Wall_Mask_Map.png Wall_AlbedoTransparency.png "
         "Wall_metalRoughness.jpg Wall_MetallicGlossMap.png Wall_ORDp.png"},
        {"x|2|k", "X_NRM_2K_METALNESS.png X_METALNESS_2K_METALNESS.png X_COL_VAR2_2K.jpg "
                  "X_DISP16_2K_SPECULAR.png"},
        {"metalplate|1|k",
         "metal_plate_diff_1k.jpg metal_plate_nor_gl_1k.jpg metal_plate_arm_1k.jpg"},
        {"metal", "metal_color.png metal_n.png metal_roughness.png metal_ao.png"},
        {"", "albedo.png normal.png NormalGL.png height.png roughness.png metallicRoughness.png "
             "metalRoughness.png"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Path names = path_from(cases[i][1]);
        for (char *name = strtok(names.text, " "); name; name = strtok(NULL, " "))
            require(strcmp(name_meaning(name).material.text, cases[i][0]) == 0, "%s gives '%s'",
                    name, name_meaning(name).material.text);
    }
}

TEST(a_name_says_what_a_map_holds) {
    static const struct {
        Role role;
        const char *names;
    } cases[] = {
        {ROLE_ALBEDO, "crate_D.png a_dif.tga T_Rock_BC.png WallBaseColor.jpg a-basecolor.png "
                      "metal_plate_diff_4k.jpg a_COL_VAR1_2K.jpg a_BaseMap.png a_MainTex.png"},
        {ROLE_NORMAL, "crate_N.png a_ddn.tga a_nm.png a_nmap.png a_N_2k.png rockNrm.png a_n2.png "
                      "normalmap.png a_Normal-ogl.png a_normal_d.png metal01_n.1001.png "
                      "X_NRM_2K_METALNESS.png X_NRM_16K_SPECULAR.png"},
        {ROLE_HEIGHT, "crate_H.png a_depth.png a_DISP16_1K.png color_tiles_disp.png a_bump.png"},
        {ROLE_COUNT,
         "wall.png n.png d_day.png plan_h_final.png north.png a_color_mask.png a_orm.png "
         "a_S.png stolen.png Metal_2K_Specular.jpg"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Path names = path_from(cases[i].names);
        for (char *name = strtok(names.text, " "); name; name = strtok(NULL, " "))
            require(name_meaning(name).role == cases[i].role, "%s is misread", name);
    }
    assert_true(name_meaning("a_DepthMap.png").says_depth);
    assert_false(name_meaning("depth_charge_height.png").says_depth);
    assert_true(name_meaning("a_Normal_DirectX.png").says_green_down);
    assert_true(name_meaning("a_dx_normal.png").says_green_down);
    assert_false(name_meaning("dx_ball_nor_gl.png").says_green_down);
    assert_true(name_meaning("a_NormalY-_2k.png").says_green_down);
    assert_false(name_meaning("a_normal_y+.png").says_green_down);
    assert_false(name_meaning("a-normal-y-2k.png").says_green_down);
    assert_int_equal(name_meaning("sky_y-.png").role, ROLE_COUNT);
    assert_true(name_meaning("a_height.1002.png").is_tile && name_meaning("h_x0_y1.png").is_tile);
    assert_false(name_meaning("a_height_1024.png").is_tile);
}

// `expected` has the three maps, with - for none. Every other name must be in the report.
static void expect_choice(const char *list, const char *expected, const char *remark) {
    Path names = path_from(list);
    const char *paths[16];
    int count = 0;
    for (char *name = strtok(names.text, " "); name; name = strtok(NULL, " "))
        paths[count++] = name;
    MapFiles files = {0};
    Report report = {0};
    must(map_files_from_paths, count, paths, &files, &report);
    char chosen[256] = "";
    for (int role = 0; role < ROLE_COUNT; role++)
        text_append(chosen, sizeof chosen, "%s%s", role ? " " : "",
                    files.of[role].text[0] ? files.of[role].text : "-");
    assert_string_equal(chosen, expected);
    for (int i = 0; i < count; i++)
        if (!strstr(chosen, paths[i]))
            expect_text(report_text(&report), paths[i]);
    expect_text(report_text(&report), remark);
    report_free(&report);
}

TEST(a_bare_name_is_the_colour_of_the_maps_that_share_it) {
    expect_choice("wall.jpg wall_normal.jpg photo.jpg", "wall.jpg wall_normal.jpg -",
                  "photo.jpg (its name does not say");
    expect_choice("Metal.png metal-n.png", "Metal.png metal-n.png -", "");
    expect_choice("a.png a_color.jpg a_height.png", "a_color.jpg - a_height.png", "was preferred");
    expect_choice("normal.png height.png notes.txt", "- normal.png height.png", "not an image");
}

TEST(a_word_that_the_normal_map_has_in_its_stem_names_no_map) {
    expect_choice("speed_bump_dirt.png speed_bump_normal.png", "- speed_bump_normal.png -",
                  "speed_bump_dirt.png (its name does not say");
    expect_choice("wall_n.png wall_new_height.png", "- wall_n.png wall_new_height.png", "");
    expect_choice("a_height.png a_height_to_normal.png", "- a_height_to_normal.png a_height.png",
                  "");
    expect_choice("a_2K_Albedo.jpg a_2K_NormalBump.jpg a_2K_Normal_LOD0.jpg",
                  "a_2K_Albedo.jpg a_2K_Normal_LOD0.jpg -", "was preferred");
}

TEST(two_materials_in_one_place_are_not_mixed) {
    expect_choice("b_color.png b_normal.png b_height.png a_color.png a_normal.png",
                  "a_color.png a_normal.png -", "b_height.png (it belongs to another material)");
    expect_choice("wood_diff.png toy_box_normal.png toy_box_disp.png",
                  "wood_diff.png toy_box_normal.png toy_box_disp.png", "");
}

TEST(a_map_that_cannot_be_read_is_a_warning_only_if_it_is_missed) {
    expect_choice("a_color.png a_disp.tif a_rough.png", "a_color.png - -",
                  "warning: the height map a_disp.tif is not used, since its format is TIFF");
    expect_choice("a_disp.jpg a_disp.tif", "- - a_disp.jpg", "not used: a_disp.tif");
}

int main(void) {
    RUN_TESTS(CASE(the_maps_of_one_material_share_its_name), CASE(a_name_says_what_a_map_holds),
              CASE(a_bare_name_is_the_colour_of_the_maps_that_share_it),
              CASE(a_word_that_the_normal_map_has_in_its_stem_names_no_map),
              CASE(two_materials_in_one_place_are_not_mixed),
              CASE(a_map_that_cannot_be_read_is_a_warning_only_if_it_is_missed));
}
