#include "base/dds.h"

#include "base/block_compression.h"
#include "base/image_size.h"

#include <math.h>
#include <string.h>

// The header is little-endian words. These are their numbers; the last five are those of the
// longer header that the code "DX10" announces.
enum {
    MAGIC = 0,
    HEADER_SIZE = 1,
    FLAGS = 2,
    HEIGHT = 3,
    WIDTH = 4,
    LINEAR_SIZE = 5,
    LEVELS = 7,
    MAKER = 17, // a spare word, which tools sign
    FORMAT_SIZE = 19,
    FORMAT_FLAGS = 20,
    CODE = 21,
    TEXEL_BITS = 22,
    RED_MASK = 23,
    GREEN_MASK = 24,
    ALPHA_MASK = 26,
    CAPABILITIES = 27,
    DXGI_FORMAT = 32,
    DIMENSION = 33,
    ARRAY_SIZE = 35,
    WORDS = 37
};
#define OUR_MARK "SURF"
enum { SHORT_HEADER = 4 * DXGI_FORMAT };

// In FORMAT_FLAGS.
enum { HAS_ALPHA = 0x1, HAS_CODE = 0x4, IS_RGB = 0x40, IS_LUMINANCE = 0x20000 };

// The first row of each format is the one that is written. More readers know "ATI1" than its
// number.
static const struct {
    DdsFormat format;
    const char *code;
    uint32_t dxgi_format;
    bool is_signed;
} formats[] = {{DDS_BC4, "ATI1"},      {DDS_BC4, "BC4U"},     {DDS_BC4, "BC4S", 0, true},
               {DDS_BC4, "DX10", 80},  {DDS_BC4, "DX10", 79}, {DDS_BC4, "DX10", 81, true},
               {DDS_BC5, "DX10", 83},  {DDS_BC5, "DX10", 82}, {DDS_BC5, "DX10", 84, true},
               {DDS_BC5, "ATI2"},      {DDS_BC5, "BC5U"},     {DDS_BC5, "BC5S", 0, true},
               {DDS_R8, "DX10", 61},   {DDS_R16, "DX10", 56}, {DDS_RGBA8, "DX10", 28},
               {DDS_RGBA8, "DX10", 29}};

static uint32_t word_at(const void *header, int number) {
    const uint8_t *bytes = (const uint8_t *)header + 4 * number;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// A header with no code tells where each channel's bits are: L8, L16, A8B8G8R8, A8R8G8B8, and the
// last two without alpha.
static bool read_masks(const void *header, DdsLevel *level) {
    uint32_t flags = word_at(header, FORMAT_FLAGS), bits = word_at(header, TEXEL_BITS);
    uint32_t red = word_at(header, RED_MASK);
    if (bits == 8 || bits == 16) {
        level->format = bits == 8 ? DDS_R8 : DDS_R16;
        return (flags & IS_RGB && red == (1u << bits) - 1) ||
               (flags & IS_LUMINANCE && !(flags & HAS_ALPHA));
    }
    level->format = DDS_RGBA8;
    level->is_blue_first = red == 0xFF0000;
    level->is_opaque = !(flags & HAS_ALPHA) || word_at(header, ALPHA_MASK) == 0;
    return flags & IS_RGB && bits == 32 && word_at(header, GREEN_MASK) == 0xFF00 &&
           (red == 0xFF || level->is_blue_first);
}

// Fills in the level's format, and where its data starts. False for any other format.
static bool read_format(const void *bytes, size_t size, DdsLevel *level) {
    if (size < SHORT_HEADER || word_at(bytes, MAGIC) != word_at("DDS ", 0))
        return false;
    level->data = (const uint8_t *)bytes + SHORT_HEADER;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        uint32_t number = formats[i].dxgi_format;
        if (word_at(bytes, CODE) != word_at(formats[i].code, 0) ||
            (number && (size < DDS_LONGEST_HEADER || word_at(bytes, DXGI_FORMAT) != number)))
            continue;
        level->format = formats[i].format;
        level->is_signed = formats[i].is_signed;
        level->data += number ? DDS_LONGEST_HEADER - SHORT_HEADER : 0;
        return true;
    }
    return !(word_at(bytes, FORMAT_FLAGS) & HAS_CODE) && read_masks(bytes, level);
}

bool dds_is_readable(const void *bytes, size_t size) {
    return read_format(bytes, size, &(DdsLevel){0});
}

bool dds_is_compressed(DdsFormat format) {
    return format == DDS_BC4 || format == DDS_BC5;
}

size_t dds_unit_size(DdsFormat format) {
    static const size_t sizes[] = {[DDS_BC4] = BC4_BYTES,
                                   [DDS_BC5] = 2 * BC4_BYTES,
                                   [DDS_R8] = 1,
                                   [DDS_R16] = 2,
                                   [DDS_RGBA8] = 4};
    return sizes[format];
}

static size_t units_along(DdsFormat format, int side) {
    return (size_t)(dds_is_compressed(format) ? (side + BLOCK_SIDE - 1) / BLOCK_SIDE : side);
}

size_t dds_level_size(DdsLevel level) {
    return dds_unit_size(level.format) * units_along(level.format, level.width) *
           units_along(level.format, level.height);
}

DdsLevel dds_next_level(DdsLevel level) {
    if (level.data)
        level.data += dds_level_size(level);
    level.width = level.width > 1 ? level.width / 2 : 1;
    level.height = level.height > 1 ? level.height / 2 : 1;
    level.levels_left--;
    return level;
}

bool dds_open(const char *name, const void *bytes, size_t size, DdsLevel *level, Error *error) {
    *level = (DdsLevel){0};
    if (!read_format(bytes, size, level))
        return error_set(error, "%s: not a DDS file in BC4, BC5, R8, R16 or RGBA8", name);
    if (!image_check_size(name, word_at(bytes, WIDTH), word_at(bytes, HEIGHT), error))
        return false;
    level->width = (int)word_at(bytes, WIDTH);
    level->height = (int)word_at(bytes, HEIGHT);
    size_t left = size - (size_t)(level->data - (const uint8_t *)bytes);
    for (DdsLevel next = *level;; next = dds_next_level(next)) {
        if (dds_level_size(next) > left)
            return error_set(error, "%s: damaged image (the file ends early)", name);
        left -= dds_level_size(next);
        level->levels_left++;
        if ((uint32_t)level->levels_left >= word_at(bytes, LEVELS) || next.width * next.height == 1)
            return true;
    }
}

void dds_read_texel(const DdsLevel *level, int x, int y, float rgba[4]) {
    int row = level->height - 1 - y, side = dds_is_compressed(level->format) ? BLOCK_SIDE : 1;
    size_t unit = (size_t)(row / side) * units_along(level->format, level->width) + x / side;
    const uint8_t *bytes = level->data + unit * dds_unit_size(level->format);
    int in_block = row % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE;
    if (level->format == DDS_RGBA8) {
        for (int channel = 0; channel < 3; channel++)
            rgba[channel] = (float)bytes[level->is_blue_first ? 2 - channel : channel] / 255;
        rgba[3] = level->is_opaque ? 1 : (float)bytes[3] / 255;
        return;
    }
    if (dds_is_compressed(level->format))
        rgba[0] = bc4_decode(bytes, in_block, level->is_signed);
    else if (level->format == DDS_R16)
        rgba[0] = (float)(bytes[0] | bytes[1] << 8) / UINT16_MAX;
    else
        rgba[0] = (float)bytes[0] / 255;
    rgba[1] = rgba[2] = rgba[0];
    rgba[3] = 1;
    if (level->format == DDS_BC5) {
        rgba[1] = bc4_decode(bytes + BC4_BYTES, in_block, level->is_signed);
        float normal_x = 2 * rgba[0] - 1, normal_y = 2 * rgba[1] - 1;
        rgba[2] = 0.5f + 0.5f * sqrtf(fmaxf(1 - normal_x * normal_x - normal_y * normal_y, 0));
    }
}

bool dds_is_ours(const void *bytes, size_t size) {
    return dds_is_readable(bytes, size) && word_at(bytes, MAKER) == word_at(OUR_MARK, 0);
}

size_t dds_make_header(DdsLevel largest, uint8_t header[DDS_LONGEST_HEADER]) {
    enum { HAS_BASICS = 0x1007, HAS_LEVELS = 0x20000, HAS_PITCH = 0x8, HAS_LINEAR_SIZE = 0x80000 };
    enum { IS_TEXTURE = 0x1000, IS_MIPMAPPED = 0x400008, TWO_DIMENSIONS = 3 };
    int row = 0;
    while (formats[row].format != largest.format)
        row++;
    bool is_compressed = dds_is_compressed(largest.format);
    const uint32_t words[WORDS] = {
        [MAGIC] = word_at("DDS ", 0),
        [HEADER_SIZE] = SHORT_HEADER - 4,
        [FLAGS] = HAS_BASICS | HAS_LEVELS | (is_compressed ? HAS_LINEAR_SIZE : HAS_PITCH),
        [HEIGHT] = (uint32_t)largest.height,
        [WIDTH] = (uint32_t)largest.width,
        [LINEAR_SIZE] = (uint32_t)(dds_level_size(largest) / (is_compressed ? 1 : largest.height)),
        [LEVELS] = (uint32_t)largest.levels_left,
        [MAKER] = word_at(OUR_MARK, 0),
        [FORMAT_SIZE] = 32,
        [FORMAT_FLAGS] = HAS_CODE,
        [CODE] = word_at(formats[row].code, 0),
        [CAPABILITIES] = IS_TEXTURE | (largest.levels_left > 1 ? IS_MIPMAPPED : 0),
        [DXGI_FORMAT] = formats[row].dxgi_format,
        [DIMENSION] = TWO_DIMENSIONS,
        [ARRAY_SIZE] = 1};
    for (int i = 0; i < DDS_LONGEST_HEADER; i++)
        header[i] = (uint8_t)(words[i / 4] >> 8 * (i % 4));
    return formats[row].dxgi_format ? DDS_LONGEST_HEADER : SHORT_HEADER;
}
