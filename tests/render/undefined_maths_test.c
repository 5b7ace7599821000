// Chapters 11, 13 and 14 must not lean on what GLSL leaves undefined: the direction of a zero
// vector, or a power of a negative number.
#include "render/floats.h"

enum { WIDTH = 96, HEIGHT = 54 };

// As normals, black and white are opposites, so each mip level of this map is zero.
static double checkerboard(double u, double v) {
    return ((int)(u * 64) + (int)(v * 64)) % 2;
}

// As heights it also has the steepest slopes that a map can have.
TEST(normals_that_cancel_give_numbers) {
    HeightMap board = heights_from(64, 64, checkerboard);
    save_heights("board.png", &board);
    free(board.texels);
    const char *commands[] = {"11_depth_output --set view=normal",
                              "13_distance --set view=radiance",
                              "13_distance --set view=radiance --set method=naive",
                              "14_surface_gradients --set view=normal"};
    for (int i = 0; i < COUNT(commands); i++) {
        Floats seen =
            floats_of(WIDTH, HEIGHT, commands[i], "--normal board.png --height board.png");
        int spoilt = 0;
        for (int pixel = 0; pixel < seen.count; pixel++)
            spoilt += !isfinite(glms_vec3_norm(seen.pixels[pixel]));
        free(seen.pixels);
        require(spoilt == 0, "%s: %d of %d pixels are no numbers", commands[i], spoilt, seen.count);
    }
}

// llvmpipe multiplies small powers out, which hides a negative base. So the copied shaders get a
// pow that gives `result` for one. Their dot products also come out a little large: rounding does
// that to a few pixels, and this does it to many.
static void define_negative_powers(const char *result) {
    char prelude[512];
    snprintf(prelude, sizeof prelude,
             "#define SCENE_GLSL\n"
             "float strict_pow(float x, float y) { return x < 0.0 ? %s : pow(x, y); }\n"
             "vec3 strict_pow(vec3 x, vec3 y) {\n"
             "    return mix(pow(abs(x), y), vec3(%s), lessThan(x, vec3(0.0)));\n"
             "}\n"
             "#define pow strict_pow\n"
             "#define dot(a, b) (1.002 * dot(a, b))\n",
             result, result);
    assert_true(copy_edited(source_path("common/shaders/scene.glsl").text,
                            "share/surface-detail/common/shaders/scene.glsl",
                            "#define SCENE_GLSL\n", prelude));
}

static void expect_no_negative_base(const char *chapter, const char *settings) {
    char command[256];
    snprintf(command, sizeof command, "bin/%s %s %s --size %dx%d", chapter, settings, small_maps(),
             WIDTH, HEIGHT);
    run(0, "cp \"$(command -v %s)\" bin", chapter);
    define_negative_powers("the_copy_is_read");
    expect_text(run(1, "%s --screenshot shot.png", command), "the_copy_is_read");

    define_negative_powers("0.0");
    Image dark = shoot("%s", command);
    define_negative_powers("1e6");
    Image bright = shoot("%s", command);
    double share = changed_share(dark, bright, 1);
    free(dark.rgba);
    free(bright.rgba);
    require(share == 0, "%s: %.2f%% of pixels take such a power", chapter, 100 * share);
}

TEST(no_negative_number_is_raised_to_a_power) {
    run(0, "mkdir -p bin share/surface-detail");
    run(0, "for folder in assets chapters common; do cp -R '%s'/$folder share/surface-detail; done",
        source_path(".").text);
    expect_no_negative_base("11_depth_output", "--set pitch=89 --set water=0.05");
    expect_no_negative_base("13_distance", "");
    expect_no_negative_base("14_surface_gradients", "");
}

int main(void) {
    RUN_TESTS(CASE(normals_that_cancel_give_numbers),
              CASE(no_negative_number_is_raised_to_a_power));
}
