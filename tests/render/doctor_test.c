// Each fault is put into our own materials. The doctor must name it, and its control must undo it.
#include "base/image_save.h"
#include "support/programs.h"

#include <string.h>

typedef enum { VALID, GREEN_FLIPPED, NO_BLUE, FULL_BLUE, GAMMA, SHORT, GREY } Fault;

static uint8_t spoil(Fault fault, const uint8_t rgb[3], int channel) {
    double value = rgb[channel] / 255.0;
    switch (fault) {
    case GREEN_FLIPPED:
        return channel == 1 ? 255 - rgb[1] : rgb[channel];
    case NO_BLUE:
    case FULL_BLUE:
        return channel < 2 ? rgb[channel] : fault == NO_BLUE ? 0 : 255;
    case GAMMA:
        return (uint8_t)lround(255 * fmax(1.055 * pow(value, 1 / 2.4) - 0.055, 0));
    case SHORT:
        return (uint8_t)lround(255 * (0.25 + value / 2));
    default:
        return rgb[fault == GREY ? 0 : channel];
    }
}

// A corner is enough, and quicker to save.
static void save_normals(const char *material, Fault fault, const char *path) {
    Image whole = load_image(path_join(source_path(material).text, "normal.png").text), part;
    must(image_create, 256, 256, &part);
    for (size_t i = 0; i < (size_t)256 * 256; i++)
        for (int c = 0; c < 3; c++)
            part.rgba[4 * i + c] =
                spoil(fault, whole.rgba + 4 * (i / 256 * whole.width + i % 256), c);
    must(image_save_png, path, &part);
    free(whole.rgba);
    free(part.rgba);
}

#define INSPECT "10_material_lab --inspect "
#define NORMALS "10_material_lab --set shape=cube --set view=normal "

TEST(each_fault_in_a_normal_map_is_named_and_corrected) {
    static const struct {
        Fault fault;
        const char *finding, *green, *fix;
    } cases[] = {{VALID, "normals: fine", "green: up"},
                 {GREEN_FLIPPED, "normals: fine", "green: down", "green=down"},
                 {NO_BLUE, "two channels", "green: up", "normals=rebuild_z"},
                 {FULL_BLUE, "two channels", "green: up", "normals=rebuild_z"},
                 {GAMMA, "gamma-encoded", "green: up", "normals=undo_gamma"},
                 {SHORT, "far from unit length", "green: up"},
                 {GREY, "a grey image", "green: unknown"}};
    for (int material = 0; material < 2; material++) {
        const char *folder = material ? "assets/cobbles" : "assets/bricks";
        save_normals(folder, VALID, "valid.png");
        for (int i = 0; i < COUNT(cases); i++) {
            save_normals(folder, cases[i].fault, "faulty.png");
            const char *report = run(0, INSPECT "--normal faulty.png");
            expect_text(report, cases[i].finding);
            expect_text(report, cases[i].green);
            if (!cases[i].fix || material == 0)
                continue;
            expect_text(report, cases[i].fix);
            char fixed[128];
            snprintf(fixed, sizeof fixed, NORMALS "--normal faulty.png --set %s", cases[i].fix);
            expect_near(cases[i].fix, commands_differ(fixed, NORMALS "--normal valid.png", 6), 0,
                        0.001);
        }
    }
}

TEST(the_lab_reads_green_as_a_map_is_named_unless_told_otherwise) {
    save_normals("assets/cobbles", VALID, "valid.png");
    save_normals("assets/cobbles", GREEN_FLIPPED, "a_NormalDX.png");
    const char *valid = NORMALS "--normal valid.png";
    expect_near("as named", commands_differ(NORMALS "--normal a_NormalDX.png", valid, 0), 0, 0);
    assert_true(commands_differ(NORMALS "--normal a_NormalDX.png --set green=up", valid, 6) > 0.02);
}

static double scale_in(const char *report) {
    expect_text(report, "height_scale: 0.");
    return strtod(strstr(report, "height_scale: ") + strlen("height_scale: "), NULL);
}

static double ridges(double u, double v) {
    (void)v;
    return 0.5 + 0.5 * sin(8 * GLM_PI * u);
}

TEST(height_maps_are_judged_against_the_normal_map) {
    Path bricks = source_path("assets/bricks");
    const char *report = run(0, INSPECT "--material '%s'", bricks.text);
    expect_near("scale", scale_in(report), 0.08, 0.002);
    expect_text(report, "white is high");
    expect_text(report, "more than 8 bits");

    HeightMap map = load_heights(path_join(bricks.text, "height.png").text);
    for (int i = 0; i < map.width * map.height; i++)
        map.texels[i] = (uint16_t)((65535 - map.texels[i]) / 2);
    save_heights("depth.png", &map);
    free(map.texels);
    report = run(0, INSPECT "--material '%s' --height depth.png", bricks.text);
    expect_near("scale for half the range", scale_in(report), 0.16, 0.004);
    expect_text(report, "heights=depth");
    expect_text(report, "terraces=smooth");
    expect_text(report, "green: up");
    expect_text(run(0, INSPECT "--material '%s' %s", bricks.text, small_maps()),
                "height_scale: cannot tell");
}

TEST(a_map_that_never_slopes_along_v_says_nothing_of_green) {
    HeightMap map = heights_from(128, 128, ridges);
    save_heights("ridges.png", &map);
    free(map.texels);
    run(0, "04_bump_mapping --height ridges.png --save-normals ridge_normals.png");
    expect_text(run(0, INSPECT "--normal ridge_normals.png --height ridges.png"), "green: unknown");
}

TEST(published_materials_are_read_rightly) {
    static const char *const maps[][2] = {
        {"Bricks102/Bricks102_1K-JPG_NormalGL.jpg", "green: up"},
        {"Bricks102/Bricks102_1K-JPG_NormalDX.jpg", "green: down"},
        {"gray_rocks/gray_rocks_nor_gl_1k.jpg", "green: up"}};
    for (int i = 0; i < COUNT(maps); i++) {
        Path path = path_join(real_data("materials").text, maps[i][0]);
        expect_text(run(0, INSPECT "--normal '%s'", path.text), maps[i][1]);
        const char *report =
            run(0, INSPECT "--normal '%s' --material '%s'", path.text, path_folder(path.text).text);
        expect_text(report, maps[i][1]);
        expect_text(report, "normals: fine");
        expect_text(report, "white is high");
        expect_text(report, "8-bit");
        Image image = load_image(path.text);
        for (int texel = 0; texel < 4 * image.width * image.height; texel++)
            image.rgba[texel] = spoil(GAMMA, &image.rgba[texel], 0);
        must(image_save_png, "gamma.png", &image);
        free(image.rgba);
        expect_text(run(0, INSPECT "--normal gamma.png"), "normals=undo_gamma");
    }
}

int main(void) {
    RUN_TESTS(CASE(each_fault_in_a_normal_map_is_named_and_corrected),
              CASE(the_lab_reads_green_as_a_map_is_named_unless_told_otherwise),
              CASE(height_maps_are_judged_against_the_normal_map),
              CASE(a_map_that_never_slopes_along_v_says_nothing_of_green),
              CASE(published_materials_are_read_rightly));
}
