// libpng is the independent writer and reader here.
#include "base/file.h"
#include "support/files.h"

#include <png.h>
#include <string.h>

static void write_png(const char *path, int width, int height, uint32_t format, const void *pixels,
                      const void *palette) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = width,
                     .height = height,
                     .format = format,
                     .colormap_entries = 3};
    require(png_image_write_to_file(&png, path, 0, pixels, 0, palette), "%s", png.message);
}

// The file is 3x2, with grey levels 10, 20, 30 on top and 30, 20, 10 below.
static void expect_the_picture(const char *path) {
    static const uint8_t bottom_first[] = {30, 20, 10, 10, 20, 30};
    Image image = load_image(path);
    HeightMap heights = load_heights(path);
    require(image.width == 3 && image.height == 2, "%s: wrong size", path);
    for (int i = 0; i < 18; i++) {
        int texel = i / 3;
        expect_near(path, image.rgba[texel * 4 + i % 3], bottom_first[texel], 0);
        expect_near(path, heights.texels[texel], 257 * bottom_first[texel], 0);
    }
    free(image.rgba);
    free(heights.texels);
}

static const uint8_t tga[] = {0, 0, 3, 0, 0, 0, 0,  0,  0,  0,  0,  0,
                              3, 0, 2, 0, 8, 0, 30, 20, 10, 10, 20, 30};

// A file header, the oldest kind of image header, and rows padded to four bytes.
static const uint8_t bmp[] = {'B', 'M', 50, 0, 0,  0,  0,  0,  0,  0,  26, 0,  0,  0,  12, 0,  0,
                              0,   3,   0,  2, 0,  1,  0,  24, 0,  30, 30, 30, 20, 20, 20, 10, 10,
                              10,  0,   0,  0, 10, 10, 10, 20, 20, 20, 30, 30, 30, 0,  0,  0};
static const char pgm[] = "P5 3 2 255\n\x0A\x14\x1E\x1E\x14\x0A";

TEST(every_way_of_saving_gives_the_same_picture) {
    const uint8_t rgb[] = {10, 10, 10, 20, 20, 20, 30, 30, 30, 30, 30, 30, 20, 20, 20, 10, 10, 10};
    write_png("rgb.png", 3, 2, PNG_FORMAT_RGB, rgb, NULL);
    write_png("grey.PNG", 3, 2, PNG_FORMAT_GRAY, (uint8_t[]){10, 20, 30, 30, 20, 10}, NULL);
    write_png("alpha.png", 3, 2, PNG_FORMAT_GA,
              (uint8_t[]){10, 9, 20, 9, 30, 9, 30, 9, 20, 9, 10, 9}, NULL);
    write_png("my pâlette 石.png", 3, 2, PNG_FORMAT_RGB_COLORMAP, (uint8_t[]){0, 1, 2, 2, 1, 0},
              rgb);
    write_bytes("grey.tga", tga, sizeof tga);
    write_bytes("grey.bmp", bmp, sizeof bmp);
    write_text("grey.pgm", pgm);
    static const char psd[] = "8BPS\0\1\0\0\0\0\0\0\0\1\0\0\0\2\0\0\0\3\0\10\0\1"
                              "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0A\x14\x1E\x1E\x14\x0A";
    write_bytes("grey.psd", psd, sizeof psd - 1);
    static const char *const paths[] = {"rgb.png",  "grey.PNG", "alpha.png", "my pâlette 石.png",
                                        "grey.tga", "grey.bmp", "grey.pgm",  "grey.psd"};
    for (int i = 0; i < COUNT(paths); i++)
        expect_the_picture(paths[i]);
}

TEST(heights_keep_sixteen_bits) {
    write_png("deep.png", 2, 1, PNG_FORMAT_LINEAR_Y, (uint16_t[]){0x8000, 0x80FF}, NULL);
    HeightMap heights = load_heights("deep.png");
    assert_int_equal(heights.texels[0], 0x8000);
    assert_int_equal(heights.texels[1], 0x80FF);
    free(heights.texels);
}

static void compare_with_libpng(const char *name, void *compared) {
    if (!strstr(name, ".png"))
        return;
    Path path = path_join(real_data("images").text, name);
    Image image = load_image(path.text);
    FILE *file = platform_open(path.text, "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_png(png, info,
                 PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    size_t channels = png_get_channels(png, info);
    for (size_t y = 0; y < (size_t)image.height; y++)
        for (size_t x = 0; x < (size_t)image.width; x++)
            assert_memory_equal(image.rgba + 4 * (y * image.width + x),
                                png_get_rows(png, info)[image.height - 1 - y] + channels * x, 3);
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    free(image.rgba);
    ++*(int *)compared;
}

TEST(pngsuite_reads_as_libpng_reads_it) {
    int compared = 0;
    platform_list_folder(real_data("images").text, compare_with_libpng, &compared);
    assert_true(compared > 0);
}

static void expect_refusal(const char *path, const char *cause) {
    Error error;
    assert_false(height_map_load(path, &(HeightMap){0}, &error));
    assert_false(image_load(path, &(Image){0}, &error));
    expect_text(error.text, path);
    expect_text(error.text, cause);
}

TEST(other_formats_are_refused_by_name) {
    static const char *const files[][3] = {{"a.exr", "v/1\x01\x02 channels and so on", "is EXR"},
                                           {"a.tif", "II*\x01 and the rest", "is TIFF; convert"},
                                           {"a.png", "RIFF....WEBPVP8 and so on", "is WebP"},
                                           {"a.dds", "DDS | and so on", "is DDS"},
                                           {"a.pgm", "P5 1 1 65535 ab", "is 16-bit PGM"},
                                           {"empty.png", "", "empty"}};
    for (int i = 0; i < COUNT(files); i++) {
        write_text(files[i][0], files[i][1]);
        expect_refusal(files[i][0], files[i][2]);
        expect_refusal(files[i][0], "PNG, JPEG and TGA");
    }
    expect_refusal(".", "folder");
    expect_refusal("missing.png", "No such file");
}

static void expect_half_refused(Path path, const char *name) {
    size_t size;
    Error error;
    char *bytes = file_read(path.text, (size_t)64 * MEGABYTE, &size, &error);
    require(bytes, "%s", error.text);
    write_bytes(name, bytes, size / 2);
    free(bytes);
    expect_refusal(name, "damaged");
}

TEST(files_that_end_early_are_refused) {
    write_bytes("cut.tga", tga, sizeof tga - 1);
    expect_refusal("cut.tga", "ends early");
    write_bytes("cut.bmp", bmp, sizeof bmp - 4);
    expect_refusal("cut.bmp", "ends early");
    write_bytes("cut.pgm", pgm, strlen(pgm) - 1);
    expect_refusal("cut.pgm", "ends early");
    expect_half_refused(source_path("assets/bricks/height.png"), "cut.png");
    expect_half_refused(source_path("chapters/07_parallax_occlusion/figures/result.jpg"),
                        "cut.jpg");
}

// Three texels in a row. Each channel is two plain bytes, and then a run of four that are equal.
TEST(a_run_length_psd_keeps_sixteen_bits) {
    static const char psd[] = "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\1\0\0\0\3\0\20\0\3"
                              "\0\0\0\0\0\0\0\2..\0\0\0\0\0\1\0\5\0\5\0\5"
                              "\1\x12\x34\xFD\x80\1\x12\x34\xFD\x80\1\x12\x34\xFD\x80";
    write_bytes("runs.psd", psd, sizeof psd - 1);
    HeightMap heights = load_heights("runs.psd");
    assert_memory_equal(heights.texels, ((uint16_t[]){0x1234, 0x8080, 0x8080}), 6);
    free(heights.texels);
    write_bytes("cut.psd", psd, sizeof psd - 2);
    expect_refusal("cut.psd", "damaged");
}

// One texel, whose pixel format is flags, no code, bits, and four masks.
TEST(legacy_dds_headers_are_read_by_their_masks) {
    static const struct {
        uint32_t format[7];
        uint16_t rgba[4];
    } cases[] = {
        {{0x20000, 0, 8, 0xFF}, {0x1111, 0x1111, 0x1111, 0xFFFF}},
        {{0x20000, 0, 16, 0xFFFF}, {0x2211, 0x2211, 0x2211, 0xFFFF}},
        {{0x41, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000}, {0x1111, 0x2222, 0x3333, 0x4444}},
        {{0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, {0x3333, 0x2222, 0x1111, 0x4444}},
        {{0x40, 0, 32, 0xFF0000, 0xFF00, 0xFF}, {0x3333, 0x2222, 0x1111, 0xFFFF}}};
    uint32_t file[33] = {0x20534444, 124, 0x1007, 1, 1, [19] = 32, [32] = 0x44332211};
    for (int i = 0; i < COUNT(cases); i++) {
        memcpy(file + 20, cases[i].format, sizeof cases[i].format);
        WideImage image;
        must(wide_image_decode, "a.dds", file, sizeof file, &image);
        assert_memory_equal(image.rgba, cases[i].rgba, sizeof cases[i].rgba);
        free(image.rgba);
    }
    memcpy(file + 20, (uint32_t[7]){0x40, 0, 16, 0xF800, 0x7E0, 0x1F}, sizeof cases[0].format);
    write_bytes("r5g6b5.dds", file, sizeof file);
    expect_refusal("r5g6b5.dds", "is DDS");
}

TEST(size_is_refused_from_the_header) {
    write_bytes("huge.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\x01\0\0\0\x01\x08\0\0\0\0", 29);
    expect_refusal("huge.png", "16385x1 is over the limit");
}

int main(void) {
    RUN_TESTS(CASE(every_way_of_saving_gives_the_same_picture), CASE(heights_keep_sixteen_bits),
              CASE(pngsuite_reads_as_libpng_reads_it), CASE(other_formats_are_refused_by_name),
              CASE(files_that_end_early_are_refused), CASE(size_is_refused_from_the_header),
              CASE(a_run_length_psd_keeps_sixteen_bits),
              CASE(legacy_dds_headers_are_read_by_their_masks));
}
