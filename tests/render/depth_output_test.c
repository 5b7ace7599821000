// Chapter 11, against displaced triangles and against the height map itself.
#include "render/floats.h"
#include "support/truth.h"

enum { WIDTH = 320, HEIGHT = 180 };

static double wrong_percent(const char *command, const char *method, Floats truth,
                            float tolerance) {
    return percent_apart(floats_of(WIDTH, HEIGHT, command, method), truth, tolerance);
}

// `most` is a quarter over the figure in docs/performance.md, which leaves room for other drivers.
static void expect_few_wrong(const char *command, float tolerance, double most) {
    Floats truth = floats_of(WIDTH, HEIGHT, command, "--set method=geometry");
    double flat = wrong_percent(command, "--set method=flat", truth, tolerance);
    double depth = wrong_percent(command, "", truth, tolerance);
    free(truth.pixels);
    printf("%s: flat %.2f%% wrong, depth %.2f%%\n", command, flat, depth);
    require(flat > 10 && depth <= most, "flat: %g%% wrong, depth: %g%%", flat, depth);
}

// The tolerance is a sixteenth of the relief's depth.
TEST(pixels_are_where_real_triangles_put_them) {
    expect_few_wrong("11_depth_output --set view=position", 0.01f, 0.35);
}

// Positions alone would not show a wrong gl_FragDepth on the stones.
TEST(the_same_things_win_the_depth_test) {
    expect_few_wrong("11_depth_output --set view=object", 0.5f, 0.19);
}

// From above, with no water, and clear of the walls and the props.
static void expect_on_the_cobbles(const char *method) {
    const double stretch = 1.5, lift = 0.25, world_depth = 0.06 * 2 * stretch;
    Floats seen = floats_of(120, 120,
                            "11_depth_output --set view=position --set water=-0.7 --set pitch=50 "
                            "--set target_x=4 --set target_z=4 --set distance=1.5 "
                            "--set height_scale=0.06 --set stretch=1.5 --set lift=0.25",
                            method);
    HeightMap cobbles = load_heights(source_path("assets/cobbles/height.png").text);
    int off = 0;
    for (int i = 0; i < seen.count; i++) {
        vec3s point = seen.pixels[i];
        double depth = truth_depth_at(&cobbles, point.x / (2 * stretch), point.z / 2);
        off += !(fabs(point.y - (lift - depth) * world_depth) < 0.02 * world_depth);
    }
    require(off < seen.count / 50, "%s: %d of %d are off the ground", method, off, seen.count);
    free(seen.pixels);
    free(cobbles.texels);
}

TEST(hits_lie_on_a_stretched_and_lifted_height_field) {
    expect_on_the_cobbles("--set method=depth");
    expect_on_the_cobbles("--set method=geometry");
}

TEST(conservative_depth_and_hidden_floors_change_nothing) {
    double share = commands_differ(
        "11_depth_output", "11_depth_output --set conservative=on --set hidden_floors=2", 2);
    require(share < 0.001, "%.2f%% of pixels differ", 100 * share);
}

int main(void) {
    RUN_TESTS(CASE(pixels_are_where_real_triangles_put_them),
              CASE(the_same_things_win_the_depth_test),
              CASE(hits_lie_on_a_stretched_and_lifted_height_field),
              CASE(conservative_depth_and_hidden_floors_change_nothing));
}
