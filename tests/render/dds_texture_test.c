// A DDS file reaches the GPU whole, with every level the right way up.
#include "app/window/headless.h"
#include "base/dds.h"
#include "gfx/dds_texture.h"
#include "support/files.h"
#include "support/testing.h"

#include <string.h>

enum { LONGEST_SIDE = 16, LEVELS = 3 };

// Black and white, which every format holds exactly, in a pattern with no symmetry.
static bool is_white(int x, int row_from_top, int channel, int level) {
    return (x + row_from_top * row_from_top + 2 * channel + level) % 5 < 2;
}

static int count_channels(DdsFormat format) {
    return format == DDS_RGBA8 ? 4 : format == DDS_BC5 ? 2 : 1;
}

// The ends are white and black, which the three-bit indices 0 and 1 pick.
static uint8_t *write_block(uint8_t *next, int left, int top, int channel, int level) {
    uint64_t block = 255;
    for (int texel = 0; texel < 16; texel++)
        if (!is_white(left + texel % 4, top + texel / 4, channel, level))
            block |= (uint64_t)1 << (16 + 3 * texel);
    for (int byte = 0; byte < 8; byte++)
        *next++ = (uint8_t)(block >> 8 * byte);
    return next;
}

static uint8_t *write_texel(uint8_t *next, bool white, DdsFormat format) {
    size_t size = format == DDS_R16 ? 2 : 1;
    memset(next, white ? 255 : 0, size);
    return next + size;
}

static void write_dds(const char *path, DdsLevel largest) {
    static uint8_t bytes[DDS_LONGEST_HEADER + LEVELS * 4 * LONGEST_SIDE * LONGEST_SIDE];
    uint8_t *next = bytes + dds_make_header(largest, bytes);
    int step = dds_is_compressed(largest.format) ? 4 : 1;
    for (int level = 0; level < LEVELS; level++)
        for (int y = 0; y < largest.height >> level; y += step)
            for (int x = 0; x < largest.width >> level; x += step)
                for (int channel = 0; channel < count_channels(largest.format); channel++)
                    next = step == 4
                               ? write_block(next, x, y, channel, level)
                               : write_texel(next, is_white(x, y, channel, level), largest.format);
    write_bytes(path, bytes, (size_t)(next - bytes));
}

static void expect_level(DdsLevel largest, int level) {
    static uint8_t rgba[4 * LONGEST_SIDE * LONGEST_SIDE];
    glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    int width = largest.width >> level, height = largest.height >> level;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int channel = 0; channel < count_channels(largest.format); channel++)
                require(rgba[4 * (y * width + x) + channel] ==
                            255 * is_white(x, height - 1 - y, channel, level),
                        "format %d at %dx%d, level %d: channel %d of (%d, %d)", (int)largest.format,
                        width, height, level, channel, x, y);
}

TEST(every_format_and_level_arrives_with_its_bottom_row_first) {
    static const DdsFormat formats[] = {DDS_BC4, DDS_BC5, DDS_R8, DDS_R16, DDS_RGBA8};
    // 12 halves to 6, which cannot be turned over block by block.
    static const struct {
        int width, height;
        bool fits_blocks;
    } sizes[] = {{16, 16, true}, {16, 8, true}, {7, 4, true}, {16, 12, false}, {13, 7, false}};
    for (int i = 0; i < COUNT(formats); i++)
        for (int j = 0; j < COUNT(sizes); j++) {
            DdsLevel largest = {.format = formats[i],
                                .width = sizes[j].width,
                                .height = sizes[j].height,
                                .levels_left = LEVELS};
            write_dds("map.dds", largest);
            Error error;
            GLuint texture = texture_from_dds("map.dds", &error);
            require(texture, "%s", error.text);
            for (int level = 0; level < LEVELS; level++)
                expect_level(largest, level);
            GLint is_compressed;
            glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_COMPRESSED, &is_compressed);
            assert_int_equal(is_compressed, dds_is_compressed(formats[i]) && sizes[j].fits_blocks);
            assert_int_equal(glGetError(), GL_NO_ERROR);
            glDeleteTextures(1, &texture);
        }
}

TEST(a_file_that_is_cut_short_is_refused_by_name) {
    uint8_t bytes[DDS_LONGEST_HEADER + 8] = {0};
    DdsLevel largest = {.format = DDS_BC5, .width = 16, .height = 16, .levels_left = 1};
    write_bytes("short.dds", bytes, dds_make_header(largest, bytes) + 8);
    Error error;
    assert_int_equal(texture_from_dds("short.dds", &error), 0);
    expect_text(error.text, "short.dds");
}

int main(void) {
    Error error;
    require(headless_open(&error), "%s", error.text);
    RUN_TESTS(CASE(every_format_and_level_arrives_with_its_bottom_row_first),
              CASE(a_file_that_is_cut_short_is_refused_by_name));
}
