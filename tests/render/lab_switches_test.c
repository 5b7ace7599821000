// Chapters 11 to 13 as switches of the lab, on models read from files.
#include "app/camera/camera.h"
#include "render/floats.h"
#include "support/truth.h"

#include <stdio.h>

#define LAB "10_material_lab --set divider=0 "

static Shot with, without;

static double half_way(double u, double v) {
    (void)u, (void)v;
    return 0.5;
}

static double pins(double u, double v) {
    (void)u, (void)v;
    return random_below(256) / 255.0;
}

static void save_map(const char *path, int side, double (*height_at)(double, double)) {
    HeightMap map = heights_from(side, side, height_at);
    save_heights(path, &map);
    free(map.texels);
}

static void skip_without_models(void) {
#ifndef HAVE_ASSIMP
    skip();
#endif
}

TEST(with_depth_output_a_part_behind_the_polygon_shows_through_deep_relief) {
    skip_without_models();
    save_map("half.png", 4, half_way);
    write_text("parts.mtl", "newmtl relief\nKd 1 0 0\ndisp half.png\nnewmtl sheet\nKd 0 1 0\n");
    // The tile is 2 wide, so the ground lies height_scale behind it. The sheet is 0.1 behind.
    write_text("parts.obj",
               "mtllib parts.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
               "v -1 -1 -0.1\nv 1 -1 -0.1\nv 0 1 -0.1\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
               "usemtl relief\nf 1/1 2/2 3/3 4/4\nusemtl sheet\nf 5/1 6/2 7/3\n");
    static const struct {
        const char *depth_output, *height_scale;
        bool shows_sheet;
    } cases[] = {{"on", "0.095", false}, {"on", "0.105", true}, {"off", "0.105", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        shoot_floats(with,
                     LAB "--model parts.obj --set view=albedo --set yaw=40 --set filtering=on "
                         "--set depth_output=%s --set height_scale=%s",
                     cases[i].depth_output, cases[i].height_scale);
        vec3s centre = with[SHOT_PIXELS / 2 + SHOT_WIDTH / 2];
        assert_int_equal(centre.g > centre.r, cases[i].shows_sheet);
    }
}

// Of radius 1 and height 2, with one tile round it.
static void write_cylinder(void) {
    enum { SIDES = 64, RINGS = 4, ROW = SIDES + 1 };
    FILE *file = fopen("cylinder.obj", "w");
    require(file, "cannot write cylinder.obj");
    for (int ring = 0; ring <= RINGS; ring++)
        for (int side = 0; side <= SIDES; side++) {
            double u = (double)side / SIDES, v = (double)ring / RINGS;
            double x = -sin(2 * GLM_PI * u), z = -cos(2 * GLM_PI * u);
            fprintf(file, "v %f %f %f\nvn %f 0 %f\nvt %f %f\n", x, 2 * v - 1, z, x, z, u, v);
        }
    for (int ring = 0; ring < RINGS; ring++)
        for (int side = 0; side < SIDES; side++) {
            int first = 1 + ring * ROW + side;
            const int corners[] = {first, first + 1, first + 1 + ROW, first + ROW};
            fputs("\nf", file);
            for (int i = 0; i < 4; i++)
                fprintf(file, " %d/%d/%d", corners[i], corners[i], corners[i]);
        }
    fputs("\n", file);
    fclose(file);
}

static int width_of(Shot shot) {
    int covered = 0;
    for (int x = 0; x < SHOT_WIDTH; x++)
        covered += !is_zero(shot[SHOT_PIXELS / 2 + x]);
    return covered;
}

// The tangent of the angle that a circle's radius takes up, seen from `distance` to its centre.
static double apparent_radius(double radius, double distance) {
    return radius / sqrt(distance * distance - radius * radius);
}

TEST(with_silhouettes_a_sunken_cylinder_has_the_outline_of_a_thinner_one) {
    skip_without_models();
    save_map("half.png", 4, half_way);
    write_cylinder();
    static const char *const command =
        LAB "--model cylinder.obj --height half.png --set view=hit --set yaw=0 --set pitch=0 "
            "--set distance=1.5 --set height_scale=0.03 --set silhouettes=%s";
    shoot_floats(with, command, "on");
    shoot_floats(without, command, "off");
    double fitted = 1 / sqrt(3), sunk = 0.5 * 0.03 * 2 * GLM_PI;
    double expected = apparent_radius(fitted * (1 - sunk), 1.5) / apparent_radius(fitted, 1.5);
    expect_near("width", (double)width_of(with) / width_of(without), expected, 0.02);
}

// The largest distance between two shots' values.
static double largest_difference(Shot first, Shot second) {
    double largest = 0;
    for (int i = 0; i < SHOT_PIXELS; i++)
        largest = fmax(largest, glms_vec3_distance(first[i], second[i]));
    return largest;
}

// There are so many tiles that the whole relief is under a pixel deep.
#define FAR_FLOOR LAB "--model floor.obj --set pitch=70 --set distance=0.8 "

static void write_far_floor(void) {
    write_text("floor.obj", "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\n"
                            "vt 0 0\nvt 90 0\nvt 90 90\nvt 0 90\nf 1/1 2/2 3/3 4/4\n");
}

TEST(with_filtering_distant_relief_lies_at_its_mean_depth) {
    skip_without_models();
    write_far_floor();
    save_map("pins.png", 64, pins);
    save_map("half.png", 64, half_way);
    shoot_floats(without, FAR_FLOOR "--set view=hit --height half.png");
    shoot_floats(with, FAR_FLOOR "--set view=hit --height pins.png --set filtering=on");
    expect_near("filtered", largest_difference(with, without), 0, 0.002);
    shoot_floats(with, FAR_FLOOR "--set view=hit --height pins.png");
    assert_true(largest_difference(with, without) > 0.02);
}

static int brightest(const char *filtering) {
    Image image =
        shoot(FAR_FLOOR "--albedo black.png --height pins.png --set filtering=%s", filtering);
    int peak = 0;
    for (int i = 0; i < image.width * image.height; i++)
        peak = image.rgba[4 * i] > peak ? image.rgba[4 * i] : peak;
    free(image.rgba);
    return peak;
}

// On black only the highlight shows. The pins' normals point every way, so it should spread out.
TEST(with_filtering_a_rough_surface_has_a_duller_highlight) {
    skip_without_models();
    write_far_floor();
    save_map("pins.png", 64, pins);
    save_heights("black.png", &(HeightMap){1, 1, (uint16_t[]){0}});
    int filtered = brightest("on"), naive = brightest("off");
    require(filtered > 0 && filtered < 0.6 * naive, "filtered %d, naive %d", filtered, naive);
}

TEST(the_second_shader_draws_what_the_first_does) {
    char plain[128], switched[192];
    snprintf(plain, sizeof plain, "10_material_lab %s --set shape=cube --set shadows=on",
             small_maps());
    snprintf(switched, sizeof switched, "%s --set silhouettes=on --set depth_output=on",
             plain); // a cube does not curve
    expect_near("changed", commands_differ(plain, switched, 1), 0, 0.002);
}

static double ribs(double u, double v) {
    return 0.5 + 0.4 * sin(8 * GLM_PI * u) + 0.1 * sin(4 * GLM_PI * v);
}

// A square of side 2 that faces +Z, with u = x / 2 + shear y / 2 and v = y / 2, measured from a
// corner.
static void expect_true_hits(double shear, float yaw) {
    char obj[256];
    snprintf(obj, sizeof obj,
             "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt %g 1\nvt %g 1\nf 1/1 2/2 "
             "3/3 4/4\n",
             1 + shear, shear);
    write_text("square.obj", obj);
    HeightMap map = heights_from(64, 64, ribs);
    save_heights("ribs.png", &map);
    run(0,
        LAB "--model square.obj --height ribs.png --size 80x60 --set yaw=%g --set pitch=20 --set "
            "distance=3 --set layers=256 "
            "--set view=hit --screenshot 0.pfm --then --set right=flat --screenshot 1.pfm --then "
            "--set view=position --screenshot 2.pfm",
        yaw);
    Floats hits = numbered_floats(80, 60, 0), entries = numbered_floats(80, 60, 1),
           points = numbered_floats(80, 60, 2);
    vec3s eye = orbit_position((Orbit){yaw, 20, 3}, V3(0, 0, 0));
    int covered = 0, wrong = 0;
    for (int i = 0; i < hits.count; i++) {
        if (entries.pixels[i].z == 0)
            continue;
        vec3s way = glms_vec3_sub(points.pixels[i], eye);
        double dx = 0.08 * way.x / fabsf(way.z), dy = 0.08 * way.y / fabsf(way.z); // in tile widths
        Ray ray = {entries.pixels[i].x, entries.pixels[i].y, dx + shear * dy, dy};
        double depth = truth_cast(&map, ray);
        covered++;
        wrong += 64 * hypot(ray.u + ray.du * depth - hits.pixels[i].x,
                            ray.v + ray.dv * depth - hits.pixels[i].y) >
                 0.5;
    }
    require(covered > 300 && wrong <= covered / 100, "shear %g, yaw %g: %d of %d are wrong", shear,
            yaw, wrong, covered);
    free(hits.pixels);
    free(entries.pixels);
    free(points.pixels);
    free(map.texels);
}

TEST(hits_are_true_on_sheared_uvs_and_from_behind) {
    expect_true_hits(0.5, 35);
    expect_true_hits(-0.4, 130);
}

// Two islands, each a quarter of the map, on two squares at right angles.
TEST(no_ray_leaves_its_island) {
    save_map("pins.png", 256, pins);
    write_text("atlas.obj", "v -1 -1 0\nv 0 -1 1\nv 0 1 1\nv -1 1 0\nv 1 -1 0\nv 1 1 0\n"
                            "vt 0.05 0.05\nvt 0.45 0.05\nvt 0.45 0.45\nvt 0.05 0.45\nvt 0.55 "
                            "0.55\nvt 0.95 0.55\nvt 0.95 0.95\nvt 0.55 0.95\n"
                            "f 1/1 2/2 3/3 4/4\nf 2/5 5/6 6/7 3/8\n");
    shoot_floats(with, LAB "--model atlas.obj --height pins.png --set view=hit --set "
                           "height_scale=0.03 --set yaw=28 --set pitch=35");
    int covered = 0, outside = 0;
    for (int i = 0; i < SHOT_PIXELS; i++) {
        double middle = with[i].x < 0.5 ? 0.25 : 0.75;
        covered += with[i].z > 0;
        outside +=
            with[i].z > 0 && fmax(fabs(with[i].x - middle), fabs(with[i].y - middle)) > 0.201;
    }
    require(covered > 2000 && outside <= covered / 1000, "%d of %d are outside", outside, covered);
}

// The open cylinder, from above: through its mouth, the inside of its far half shows.
TEST(with_silhouettes_a_double_sided_part_keeps_its_back) {
    save_map("half.png", 4, half_way);
    write_cylinder();
    static const char *const command =
        LAB "--model cylinder.obj --height half.png --set view=hit --set pitch=60 --set "
            "height_scale=0.004 --set silhouettes=%s";
    shoot_floats(with, command, "on");
    shoot_floats(without, command, "off");
    double kept = 0, all = 0;
    for (int i = 0; i < SHOT_PIXELS; i++) {
        kept += with[i].z;
        all += without[i].z;
    }
    expect_near("kept", kept / all, 0.98, 0.02);
}

static double blamed_share(const char *settings) {
    shoot_floats(with, LAB "%s --set view=error --set layers=256 %s", small_maps(), settings);
    int blamed = 0;
    for (int i = 0; i < SHOT_PIXELS; i++)
        blamed += with[i].x > 1;
    return (double)blamed / SHOT_PIXELS;
}

TEST(the_error_view_does_not_blame_a_ray_for_bending_or_filtering) {
    expect_near("curved", blamed_share("--set shape=sphere --set silhouettes=on"), 0, 0.001);
    expect_near("filtered", blamed_share("--set filtering=on --set distance=20"), 0, 0.005);
}

// The cube's faces are 0.58 from its centre, and the ground stands half the depth above them.
TEST(with_corners_a_cube_has_the_outline_of_its_ground) {
    save_map("half.png", 4, half_way);
    static const char *const command =
        LAB "--height half.png --set shape=cube --set view=hit --set yaw=45 --set pitch=0 "
            "--set distance=3 --set height_scale=0.2 --set corners=%s";
    shoot_floats(with, command, "on");
    shoot_floats(without, command, "off");
    expect_near("width", (double)width_of(with) / width_of(without), 1 + 0.5 * 0.2 * 2, 0.03);
}

int main(void) {
    RUN_TESTS(CASE(with_corners_a_cube_has_the_outline_of_its_ground),
              CASE(hits_are_true_on_sheared_uvs_and_from_behind), CASE(no_ray_leaves_its_island),
              CASE(with_silhouettes_a_double_sided_part_keeps_its_back),
              CASE(the_error_view_does_not_blame_a_ray_for_bending_or_filtering),
              CASE(with_depth_output_a_part_behind_the_polygon_shows_through_deep_relief),
              CASE(with_silhouettes_a_sunken_cylinder_has_the_outline_of_a_thinner_one),
              CASE(with_filtering_distant_relief_lies_at_its_mean_depth),
              CASE(with_filtering_a_rough_surface_has_a_duller_highlight),
              CASE(the_second_shader_draws_what_the_first_does));
}
