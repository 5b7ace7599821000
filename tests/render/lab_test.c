// The lab's comparisons, and how it finds a material's files.
#include "base/statistics.h"
#include "support/programs.h"

static Shot marched, displaced;

// The displaced mesh uses no ray and no bitangent, so this checks frame, ray and scale together.
static void expect_cones_to_match_geometry(const char *scene) {
    static const char *const command = "10_material_lab %s %s --set view=hit --set divider=0 "
                                       "--set segments=160 --set right=%s";
    shoot_floats(marched, command, small_maps(), scene, "cones");
    shoot_floats(displaced, command, small_maps(), scene, "geometry");
    static double errors[SHOT_PIXELS];
    for (int i = 0; i < SHOT_PIXELS; i++)
        errors[i] = 64 * glms_vec3_distance(marched[i], displaced[i]);
    expect_near(scene, percentile(errors, SHOT_PIXELS, 0.95), 0, 0.2); // in texels
}

TEST(cones_agree_with_real_geometry) {
    const char *const scenes[] = {
        // The stage's left wall, which is mirrored.
        "--set yaw=60 --set pitch=15 --set distance=1 --set target_x=-0.95 --set target_y=1.2 "
        "--set target_z=1",
        "--set shape=cube --set distance=1.3 --set yaw=60 --set pitch=8 --set turn=50",
        "--set shape=cube --set distance=1.4 --set yaw=20 --set pitch=12 --set stretch=2.5 "
        "--set height_scale=0.03",
        // Its floor, stretched across v.
        "--set pitch=55 --set distance=1.2 --set stretch=0.6 --set turn=20 --set target_x=0.8 "
        "--set target_z=0.8"};
    for (int i = 0; i < COUNT(scenes); i++)
        expect_cones_to_match_geometry(scenes[i]);
}

static double wrong_share(const char *technique) {
    shoot_floats(marched, "10_material_lab --set view=error --set divider=0 --set right=%s",
                 technique);
    int wrong = 0;
    for (int i = 0; i < SHOT_PIXELS; i++)
        wrong += marched[i].x > 1;
    return (double)wrong / SHOT_PIXELS;
}

TEST(the_error_view_ranks_the_techniques) {
    double occlusion = wrong_share("occlusion");
    assert_true(wrong_share("steep") > 2 * occlusion && occlusion > 0.005);
    expect_near("cones against themselves", wrong_share("cones"), 0, 1e-4);
}

TEST(maps_are_found_by_their_names) {
    static const char *const sets[][4] = {
        {"Tiles_1K_Color.png", "Tiles_1K_NormalGL.png", "Tiles_1K_Displacement.png",
         "Tiles_1K_NormalDX.png Tiles_1K_AmbientOcclusion.png Tiles.png"},
        {"metal_color_DIFF_1k.PNG", "metal_color_nor_gl_1k.png", "metal_color_disp_1k.png",
         "metal_color_nor_dx_1k.png metal_color_arm_1k.png metal_color_disp_1k.exr"},
        {"Wall_BaseColor.png", "Wall_Normal_OpenGL.png", "Wall_Height.png",
         "Wall_Normal_DirectX.png Wall_Roughness.png ._Wall_Height.png"},
        {"rock_ColorMap.png", "rock_normals.png", "rock_HeightMap.jpg",
         "tile_color.png tile_disp.png"}};
    small_maps();
    for (int i = 0; i < COUNT(sets); i++) {
        const char *const *set = sets[i];
        run(0, "mkdir 'set %d' && for f in %s %s %s %s; do cp hills.png \"set %d/$f\"; done", i,
            set[0], set[1], set[2], set[3], i);
        char expected[256];
        snprintf(expected, sizeof expected, "albedo: %s\nnormal: %s\nheight: %s\n", set[0], set[1],
                 set[2]);
        expect_text(run(0, "10_material_lab --material 'set %d' --inspect", i), expected);
    }
    expect_text(run(0, "10_material_lab --material 'set 0' --height hills.png --inspect"),
                "height: hills.png");
    expect_text(run(1, "10_material_lab --material 'set 2' --screenshot 'set 2/Wall_Height.png'"),
                "overwrite");
    expect_text(run(1, "echo mine > 'set 2/roughness.png'; "
                       "10_material_lab --material 'set 2' --screenshot 'set 2/roughness.png'"),
                "overwrite");
    for (int again = 0; again < 2; again++) // but a picture of ours in that folder may be replaced
        run(0, "10_material_lab --material 'set 2' --size 16x16 --screenshot 'set 2/shot.png'");
    expect_text(run(2, "10_material_lab --material 'set 0' --material 'set 2' --inspect"),
                "one --material");
    expect_text(run(1, "mkdir empty; 10_material_lab --material empty --inspect"), "empty: no PNG");
    expect_text(run(1, "10_material_lab --material gone --inspect"), "gone: not a folder");
}

TEST(a_map_named_depth_is_read_as_depth_unless_told_otherwise) {
    small_maps();
    run(0, "mkdir deep && cp hills.png deep/hills_depth.png");
    const char *named = "10_material_lab --set shape=cube --material deep";
    const char *told = "10_material_lab --set shape=cube --height hills.png --set heights=depth";
    expect_near("changed", commands_differ(named, told, 0), 0, 0);
    assert_true(commands_differ(
                    named, "10_material_lab --set shape=cube --material deep --set heights=height",
                    8) > 0.02);
}

// Pixels of the report's highlight colour, in the top right quarter of the picture.
static int highlighted(const char *settings) {
    Image image = shoot("10_material_lab --material long --set hud=on --set shape=cube "
                        "--set right=flat --set brightness=0 --size 640x360 %s",
                        settings);
    int count = 0;
    for (int y = image.height / 4; y < image.height; y++)
        for (int x = image.width * 5 / 8; x < image.width; x++) {
            const uint8_t *rgb = image.rgba + 4 * (y * image.width + x);
            count += rgb[0] > rgb[2] + 60;
        }
    free(image.rgba);
    return count;
}

// The one finding, on terraces, comes after a list of files that fills the first page.
TEST(a_long_report_has_pages_and_a_cure_ends_its_highlight) {
    small_maps();
    run(0,
        "mkdir long && cp hills.png long/a_disp.png && for i in $(seq 30); do touch long/$i; done");
    assert_int_equal(highlighted(""), 0);
    assert_true(highlighted("--set page=99") > 50);
    assert_int_equal(highlighted("--set page=99 --set terraces=smooth"), 0);
}

int main(void) {
    RUN_TESTS(CASE(a_map_named_depth_is_read_as_depth_unless_told_otherwise),
              CASE(a_long_report_has_pages_and_a_cure_ends_its_highlight),
              CASE(cones_agree_with_real_geometry), CASE(the_error_view_ranks_the_techniques),
              CASE(maps_are_found_by_their_names));
}
