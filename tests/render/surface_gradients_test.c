// Chapter 14, against the summed heights: the chapter's own, and those worked out here.
#include "base/statistics.h"
#include "render/floats.h"
#include "support/truth.h"

enum { WIDTH = 320, HEIGHT = 180 };

static vec3s from_color(vec3s color) {
    return glms_vec3_subs(glms_vec3_scale(color, 2), 1);
}

static double degrees_between(vec3s a, vec3s b) {
    return atan2(glms_vec3_norm(glms_vec3_cross(a, b)), wide_dot(a, b)) * 180 / GLM_PI;
}

static Floats normals_of(const char *settings, const char *more) {
    char command[256];
    snprintf(command, sizeof command, "14_surface_gradients --set view=normal %s", settings);
    return floats_of(WIDTH, HEIGHT, command, more);
}

// A percentile of the angle between two pictures' normals. Frees `tried`.
static double angle_between(Floats tried, Floats truth, double share) {
    static double angles[WIDTH * HEIGHT];
    size_t count = 0;
    for (int i = 0; i < truth.count; i++)
        if (!is_zero(truth.pixels[i]))
            angles[count++] =
                degrees_between(from_color(tried.pixels[i]), from_color(truth.pixels[i]));
    free(tried.pixels);
    require(count > WIDTH * HEIGHT / 10, "only %zu pixels are covered", count);
    return percentile(angles, count, share);
}

TEST(added_slopes_match_added_heights) {
    Floats truth = normals_of("", "--set method=heights");
    double median = angle_between(normals_of("", "--set method=gradient"), truth, 0.5);
    free(truth.pixels);
    printf("gradient: %.2f degrees\n", median);
    assert_true(median <= 0.35);
}

// On gentle slopes, whiteout and reoriented are as good as the gradient.
TEST(the_other_blends_fail_on_steep_slopes) {
    const char *steep = "--set scene=wall --set distance=1 --set height_scale=0.24 --set detail=2";
    const char *methods[] = {"--set method=add", "--set method=whiteout", "--set method=reoriented",
                             "--set method=gradient"};
    Floats truth = normals_of(steep, "--set method=heights");
    for (int i = 0; i < COUNT(methods); i++) {
        double median = angle_between(normals_of(steep, methods[i]), truth, 0.5);
        printf("steep, %s: %.2f degrees\n", methods[i], median);
        assert_true(i == 3 ? median <= 0.3 : median > 2);
    }
    free(truth.pixels);
}

// The camera looks at the line where the wall's UVs are mirrored.
TEST(the_derivative_frame_matches_tangents_on_a_flat_mesh) {
    const char *wall = "--set scene=wall --set yaw=25";
    Floats truth = normals_of(wall, "--set mapping=tangents");
    double worst = angle_between(normals_of(wall, "--set mapping=derivatives"), truth, 1);
    free(truth.pixels);
    printf("derivatives on the wall: %.4f degrees at worst\n", worst);
    assert_true(worst <= 0.01);

    truth = normals_of("--set scene=sphere", "--set mapping=tangents");
    double median =
        angle_between(normals_of("--set scene=sphere", "--set mapping=derivatives"), truth, 0.5);
    free(truth.pixels);
    printf("derivatives on the sphere: %.2f degrees\n", median);
    assert_true(median > 0.05 && median < 0.4);
}

static HeightMap rock, grain;

// In the world, where a coarse tile is 2 wide, and a fine one a third of that.
static double summed_height(double u, double v) {
    double fine = truth_depth_at(&grain, 3 * u, 3 * v) / 3;
    return -0.08 * 2 * (truth_depth_at(&rock, u, v) + fine);
}

static double mirrored_wall(double x, double y, double z) {
    (void)z;
    return summed_height(fabs(x) / 2, y / 2);
}

static double projected_along_x(double x, double y, double z) {
    (void)x;
    return summed_height(z / 2, y / 2);
}

static double projected_along_y(double x, double y, double z) {
    (void)y;
    return summed_height(x / 2, z / 2);
}

static double projected_along_z(double x, double y, double z) {
    (void)z;
    return summed_height(x / 2, y / 2);
}

// From so near that no mip level is used, a flat face must have the normals of its heights.
static void expect_heights(const char *settings, vec3s face,
                           double (*height)(double, double, double)) {
    const double step = 2.0 / 3 / 256; // a fine texel
    Floats truth = floats_of(WIDTH, HEIGHT, "14_surface_gradients --set view=position", settings);
    for (int i = 0; i < truth.count; i++) {
        double x = truth.pixels[i].x, y = truth.pixels[i].y, z = truth.pixels[i].z;
        vec3s rise = V3(height(x + step, y, z) - height(x - step, y, z),
                        height(x, y + step, z) - height(x, y - step, z),
                        height(x, y, z + step) - height(x, y, z - step));
        vec3s normal = direction_of(glms_vec3_muladds(rise, (float)(-0.5 / step), face));
        truth.pixels[i] = glms_vec3_adds(glms_vec3_scale(normal, 0.5f), 0.5f);
    }
    double most = angle_between(normals_of(settings, ""), truth, 0.75);
    free(truth.pixels);
    printf("%s: three pixels in four are within %.2f degrees\n", settings, most);
    assert_true(most <= 0.7);
}

#define CUBE "--set scene=cube --set mapping=triplanar --set distance=1.3 "

TEST(normals_match_heights_summed_here) {
    rock = load_heights(source_path("assets/rock/height.png").text);
    grain = load_heights(source_path("assets/grain/height.png").text);
    expect_heights("--set scene=wall --set distance=0.3 --set pitch=0", V3(0, 0, 1), mirrored_wall);
    expect_heights(CUBE "--set yaw=-90 --set pitch=0", V3(-1, 0, 0), projected_along_x);
    expect_heights(CUBE "--set yaw=0 --set pitch=-90 --set target_y=0", V3(0, -1, 0),
                   projected_along_y);
    expect_heights(CUBE "--set yaw=180 --set pitch=0", V3(0, 0, -1), projected_along_z);
    free(rock.texels);
    free(grain.texels);
}

int main(void) {
    RUN_TESTS(CASE(added_slopes_match_added_heights), CASE(the_other_blends_fail_on_steep_slopes),
              CASE(the_derivative_frame_matches_tangents_on_a_flat_mesh),
              CASE(normals_match_heights_summed_here));
}
