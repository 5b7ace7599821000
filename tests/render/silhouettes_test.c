// Chapter 12, against displaced triangles and against rays followed in the world.
#include "app/camera/camera.h"
#include "base/text.h"
#include "render/floats.h"
#include "support/truth.h"

enum { SIDE = 300 };

// As a percentage of the pixels that the truth covers.
static double wrong_outline(const char *command, const char *method, Floats truth) {
    int covered = 0;
    for (int i = 0; i < truth.count; i++)
        covered += truth.pixels[i].x > 0.5f;
    require(covered > truth.count / 8, "%s covers only %d pixels", command, covered);
    return percent_apart(floats_of(SIDE, SIDE, command, method), truth, 0.5f) * truth.count /
           covered;
}

TEST(outlines_match_real_triangles) {
    const char *commands[] = {"12_silhouettes --set view=coverage --set shape=cylinder",
                              "12_silhouettes --set view=coverage --set shape=sphere",
                              "12_silhouettes --set view=coverage --set shape=torus"};
    for (int i = 0; i < COUNT(commands); i++) {
        Floats truth = floats_of(SIDE, SIDE, commands[i], "--set method=geometry");
        double straight = wrong_outline(commands[i], "--set method=straight", truth);
        double curved = wrong_outline(commands[i], "", truth);
        free(truth.pixels);
        printf("%s: straight %.2f%% wrong, curved %.2f%%\n", commands[i], straight, curved);
        require(straight > 2 && curved <= 0.33, "straight: %g%%, curved: %g%%", straight, curved);
    }
}

// The chapter's sphere: of radius 1.4, with 5 by 2 tiles and its seam toward -Z.
#define RADIUS 1.4
#define WORLD_DEPTH (0.08 * 2 * GLM_PI * RADIUS / 5)
#define EYE_Z 5.3

// Tiny steps along the straight ray, with no curvature and no parabola. Zero for a miss.
static vec3s cast_at_sphere(const HeightMap *map, vec3s direction) {
    const double stride = WORLD_DEPTH / 200;
    double nearest = -EYE_Z * direction.z;
    double half_chord_squared = RADIUS * RADIUS - (EYE_Z * EYE_Z - nearest * nearest);
    double half_chord = sqrt(fmax(half_chord_squared, 0));
    for (int step = 0; step * stride < 2 * half_chord; step++) {
        double along = nearest - half_chord + step * stride;
        double x = along * direction.x, y = along * direction.y, z = EYE_Z + along * direction.z;
        double radius = sqrt(x * x + y * y + z * z);
        double u = 5 * atan2(-x, -z) / (2 * GLM_PI), v = 2 * acos(-y / radius) / GLM_PI;
        if (radius <= RADIUS - WORLD_DEPTH * truth_depth_at(map, u, v))
            return V3(x, y, z);
    }
    return V3(0, 0, 0);
}

static Floats cast_picture(int side) {
    HeightMap cobbles = load_heights(source_path("assets/cobbles/height.png").text);
    Floats picture = {side, side, side * side, calloc((size_t)side * side, sizeof(vec3s))};
    require(picture.pixels, "out of memory");
    double pixel = 2 * tan(20 * GLM_PI / 180) / side; // the field of view is 40 degrees
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            vec3s ahead = V3((x + 0.5 - side / 2.0) * pixel, (y + 0.5 - side / 2.0) * pixel, -1);
            picture.pixels[y * side + x] = cast_at_sphere(&cobbles, direction_of(ahead));
        }
    free(cobbles.texels);
    return picture;
}

TEST(each_bend_brings_hits_nearer_to_an_exact_cast) {
    enum { SMALL = 160 };
    const char *command = "12_silhouettes --set view=position --set shape=sphere --set pitch=0 "
                          "--set target_y=0";
    const char *methods[] = {"--set method=straight", "--set bend_uv=off", "--set bend_uv=on",
                             "--set method=geometry"};
    Floats truth = cast_picture(SMALL);
    int covered = 0;
    for (int i = 0; i < truth.count; i++)
        covered += !is_zero(truth.pixels[i]);
    double wrong[4];
    for (int i = 0; i < 4; i++) {
        Floats tried = floats_of(SMALL, SMALL, command, methods[i]);
        wrong[i] = percent_apart(tried, truth, WORLD_DEPTH / 16) * truth.count / covered;
        printf("%s: %.2f%% of hits are wrong\n", methods[i], wrong[i]);
    }
    free(truth.pixels);
    assert_true(wrong[1] < wrong[0] && wrong[2] < wrong[1] / 2 && wrong[2] < 2.8);
    assert_true(wrong[3] < 0.6);
}

// The sphere's outline is then a circle: tan(asin(1.4 / 5.3)) / tan(20 degrees) of the half height.
TEST(a_relief_with_no_depth_has_the_smooth_outline) {
    Floats seen = floats_of(SIDE, SIDE, "12_silhouettes --set view=coverage --set shape=sphere",
                            "--set height_scale=0 --set target_y=0");
    double covered = 0, radius = SIDE / 2.0 * tan(asin(RADIUS / EYE_Z)) / tan(20 * GLM_PI / 180);
    for (int i = 0; i < seen.count; i++)
        covered += seen.pixels[i].x;
    free(seen.pixels);
    expect_near("area", covered / (GLM_PI * radius * radius), 1, 0.003);
}

// The chapter's torus: a ring round its own Z with 7 by 3 tiles, turned about Y.
#define RING 0.98
#define TUBE (0.45 * RING)
#define TURN (-0.5)

static bool hits_torus(const HeightMap *map, double depth, vec3s eye, vec3s ahead) {
    for (double along = 3; along < 8;) {
        vec3s world = glms_vec3_muladds(ahead, (float)along, eye);
        double x = world.x * cos(TURN) - world.z * sin(TURN), y = world.y;
        double z = world.x * sin(TURN) + world.z * cos(TURN), out = sqrt(x * x + y * y) - RING;
        double sunk = TUBE - sqrt(out * out + z * z);
        if (sunk > 0 && sunk >= depth * truth_depth_at(map, 7 * atan2(y, x) / (2 * GLM_PI),
                                                       3 * (atan2(z, out) / (2 * GLM_PI) - 0.75)))
            return true;
        along += fmax(-sunk, 0.004);
    }
    return false;
}

enum { SWEEP = 160, HOLE_MARGIN = 2 };

static void cast_at_torus(const HeightMap *map, double height_scale, Orbit camera,
                          bool covered[SWEEP][SWEEP]) {
    vec3s back = orbit_direction(camera), right = orbit_direction((Orbit){.yaw = camera.yaw + 90});
    vec3s up = glms_vec3_cross(back, right), eye = glms_vec3_scale(back, camera.distance);
    float pixel = 2 * tanf(glm_rad(20)) / SWEEP, middle = (SWEEP - 1) / 2.0f;
    for (int y = 0; y < SWEEP; y++)
        for (int x = 0; x < SWEEP; x++) {
            vec3s ahead =
                glms_vec3_muladds(right, ((float)x - middle) * pixel, glms_vec3_negate(back));
            ahead = direction_of(glms_vec3_muladds(up, ((float)y - middle) * pixel, ahead));
            covered[y][x] = hits_torus(map, height_scale * 2 * GLM_PI * RING / 7, eye, ahead);
        }
}

static bool is_well_inside(bool covered[SWEEP][SWEEP], int x, int y) {
    for (int row = y - HOLE_MARGIN; row <= y + HOLE_MARGIN; row++)
        for (int column = x - HOLE_MARGIN; column <= x + HOLE_MARGIN; column++)
            if (row < 0 || column < 0 || row >= SWEEP || column >= SWEEP || !covered[row][column])
                return false;
    return true;
}

static void expect_no_hole(const HeightMap *map, double height_scale, double most_wrong) {
    static const Orbit cameras[] = {{0, 4},    {20, 30},   {35, -10}, {45, 0},
                                    {70, 4},   {78, 25},   {85, -40}, {100, 60},
                                    {222, 10}, {255, -15}, {300, 45}, {10, 75}};
    char sweep[2048] = "";
    for (int i = 0; i < COUNT(cameras); i++)
        text_append(sweep, sizeof sweep, "%s --set yaw=%g --set pitch=%g --screenshot %d.pfm ",
                    i > 0 ? "--then" : "", cameras[i].yaw, cameras[i].pitch, i);
    run(0,
        "12_silhouettes --set view=coverage --set shape=torus --set target_y=0 --set "
        "height_scale=%g --size %dx%d %s",
        height_scale, SWEEP, SWEEP, sweep);
    int wrong = 0, total = 0, holes = 0;
    for (int i = 0; i < COUNT(cameras); i++) {
        static bool covered[SWEEP][SWEEP];
        cast_at_torus(map, height_scale, (Orbit){cameras[i].yaw, cameras[i].pitch, EYE_Z}, covered);
        Floats seen = numbered_floats(SWEEP, SWEEP, i);
        for (int y = 0; y < SWEEP; y++)
            for (int x = 0; x < SWEEP; x++) {
                bool is_drawn = seen.pixels[y * SWEEP + x].x > 0.5f;
                total += covered[y][x];
                wrong += is_drawn != covered[y][x];
                holes += !is_drawn && is_well_inside(covered, x, y);
            }
        free(seen.pixels);
    }
    printf("torus at %g: %d pixels of holes, %.2f%% wrong\n", height_scale, holes,
           100.0 * wrong / total);
    assert_int_equal(holes, 0);
    expect_near("wrong pixels, %", 100.0 * wrong / total, 0, most_wrong);
}

TEST(the_torus_has_no_hole_from_any_side) {
    HeightMap cobbles = load_heights(source_path("assets/cobbles/height.png").text);
    expect_no_hole(&cobbles, 0.08, 0.31);
    expect_no_hole(&cobbles, 0.16, 0.9);
    free(cobbles.texels);
}

int main(void) {
    RUN_TESTS(CASE(the_torus_has_no_hole_from_any_side), CASE(outlines_match_real_triangles),
              CASE(each_bend_brings_hits_nearer_to_an_exact_cast),
              CASE(a_relief_with_no_depth_has_the_smooth_outline));
}
