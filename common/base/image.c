#include "base/image.h"

#include "base/dds.h"
#include "base/file.h"
#include "base/image_format.h"
#include "base/psd.h"

#include <errno.h>
#include <stdlib.h>

// stb puts gamma on a Radiance file, which would bend normals and heights.
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_PIC
#define STBI_NO_STDIO
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

#include <string.h>

#define FORMATS                                                                                    \
    "PNG, JPEG and TGA files work, and BMP, GIF, PSD, 8-bit PGM or PPM, and DDS in BC4 or BC5"
enum { MAX_FILE_SIZE = 1024 * MEGABYTE };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool is_format(const ImageFormat *format, const char *name) {
    return format && strcmp(format->name, name) == 0;
}

static bool check_header(const char *name, const uint8_t *bytes, size_t size, Error *error) {
    if (size == 0)
        return error_set(error, "%s: the file is empty; " FORMATS, name);
    const ImageFormat *format = image_format_of_bytes(bytes, size);
    if (format && format->conversion)
        return error_set(error, "%s: the format is %s; %s. " FORMATS, name, format->name,
                         format->conversion);
    if (is_format(format, "PNG") && size >= 24) // stb will not tell the size of a very large one
        return image_check_size(name, big_endian(bytes + 16), big_endian(bytes + 20), error);

    int width, height;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, NULL))
        return error_set(error, "%s: damaged, or not a known kind of %s; " FORMATS, name,
                         format ? format->name : "image");
    bool is_netpbm = format && (is_format(format, "PGM") || is_format(format, "PPM"));
    if (is_netpbm && stbi_is_16_bit_from_memory(bytes, (int)size)) // stb would swap its bytes
        return error_set(error, "%s: the format is 16-bit %s; export a 16-bit PNG. " FORMATS, name,
                         format->name);
    // A BMP whose rows run downward has a negative height.
    return image_check_size(name, width, llabs(height), error);
}

// For several formats stb reports success on a file that ends early. So it reads through this,
// which notices.
typedef struct {
    const char *bytes;
    size_t size, position;
    const char *cache; // stb's own buffer, for which it asks for more than it needs
    bool ran_out;
} Reader;

static int reader_read(void *context, char *into, int wanted) {
    Reader *reader = context;
    if (!reader->cache)
        reader->cache = into;
    size_t left = reader->size - reader->position;
    size_t count = (size_t)wanted < left ? (size_t)wanted : left;
    size_t needed = into == reader->cache ? 1 : (size_t)wanted;
    reader->ran_out |= count < needed;
    memcpy(into, reader->bytes + reader->position, count);
    reader->position += count;
    return (int)count;
}

static void reader_skip(void *context, int count) {
    Reader *reader = context;
    size_t left = reader->size - reader->position;
    reader->position += (size_t)count < left ? (size_t)count : left;
}

static int reader_is_at_end(void *context) {
    const Reader *reader = context;
    return reader->position == reader->size;
}

typedef enum { AS_RGBA_8, AS_GREY_16, AS_RGBA_16 } Layout;

static size_t pixel_size(Layout layout) {
    static const size_t sizes[] = {[AS_RGBA_8] = 4, [AS_GREY_16] = 2, [AS_RGBA_16] = 8};
    return sizes[layout];
}

static void *decode_dds(const char *name, const void *bytes, size_t size, Layout layout, int *width,
                        int *height, Error *error) {
    DdsLevel level;
    if (!dds_open(name, bytes, size, &level, error))
        return NULL;
    *width = level.width;
    *height = level.height;
    void *pixels = malloc(pixel_size(layout) * level.width * level.height);
    if (!pixels) {
        error_set(error, "%s: out of memory", name);
        return NULL;
    }
    size_t next = 0;
    for (int y = 0; y < level.height; y++)
        for (int x = 0; x < level.width; x++) {
            float rgba[4];
            dds_read_texel(&level, x, y, rgba);
            for (int channel = 0; channel < (layout == AS_GREY_16 ? 1 : 4); channel++, next++)
                if (layout == AS_RGBA_8)
                    ((uint8_t *)pixels)[next] = (uint8_t)(UINT8_MAX * rgba[channel] + 0.5f);
                else
                    ((uint16_t *)pixels)[next] = (uint16_t)(UINT16_MAX * rgba[channel] + 0.5f);
        }
    return pixels;
}

// stb can flip too, but it then flips a null pointer when memory runs out.
static void flip_rows(uint8_t *pixels, size_t row_size, int rows) {
    for (int y = 0; y < rows / 2; y++) {
        uint8_t *upper = pixels + row_size * y, *lower = pixels + row_size * (rows - 1 - y);
        for (size_t i = 0; i < row_size; i++) {
            uint8_t kept = upper[i];
            upper[i] = lower[i];
            lower[i] = kept;
        }
    }
}

// The pixels, or NULL.
static void *decode(const char *name, const void *bytes, size_t size, Layout layout, int *width,
                    int *height, Error *error) {
    if (dds_is_readable(bytes, size))
        return decode_dds(name, bytes, size, layout, width, height, error);
    if (psd_needs_expanding(bytes, size)) {
        uint8_t *expanded = psd_expand(name, bytes, &size, error);
        void *pixels = expanded ? decode(name, expanded, size, layout, width, height, error) : NULL;
        free(expanded);
        return pixels;
    }
    if (!check_header(name, bytes, size, error))
        return NULL;
    static const stbi_io_callbacks calls = {reader_read, reader_skip, reader_is_at_end};
    Reader reader = {.bytes = bytes, .size = size};
    int channels_in_file;
    void *pixels;
    errno = 0;
    if (layout == AS_RGBA_8)
        pixels = stbi_load_from_callbacks(&calls, &reader, width, height, &channels_in_file, 4);
    else
        pixels = stbi_load_16_from_callbacks(&calls, &reader, width, height, &channels_in_file,
                                             layout == AS_GREY_16 ? 1 : 4);

    // These two readers find an early end by themselves.
    const ImageFormat *format = image_format_of_bytes(bytes, size);
    bool checks_itself = is_format(format, "PNG") || is_format(format, "JPEG");
    if (pixels && (checks_itself || !reader.ran_out)) {
        flip_rows(pixels, (size_t)*width * pixel_size(layout), *height);
        return pixels;
    }
    if (errno == ENOMEM) // stb does not always say so itself
        error_set(error, "%s: out of memory", name);
    else
        error_set(error, "%s: damaged image (%s); " FORMATS, name,
                  reader.ran_out ? "the file ends early" : stbi_failure_reason());
    free(pixels);
    return NULL;
}

bool image_decode(const char *name, const void *bytes, size_t size, Image *image, Error *error) {
    *image = (Image){0};
    image->rgba = decode(name, bytes, size, AS_RGBA_8, &image->width, &image->height, error);
    return image->rgba;
}

bool height_map_decode(const char *name, const void *bytes, size_t size, HeightMap *map,
                       Error *error) {
    *map = (HeightMap){0};
    map->texels = decode(name, bytes, size, AS_GREY_16, &map->width, &map->height, error);
    return map->texels;
}

static bool is_opaque(const WideImage *image) {
    const uint16_t *end = image->rgba + (size_t)4 * image->width * image->height;
    for (const uint16_t *rgba = image->rgba; rgba < end; rgba += 4)
        if (rgba[3] != UINT16_MAX)
            return false;
    return true;
}

bool wide_image_decode(const char *name, const void *bytes, size_t size, WideImage *image,
                       Error *error) {
    *image = (WideImage){.channels = image_channel_count(bytes, size),
                         .bits = stbi_is_16_bit_from_memory(bytes, (int)size) ? 16 : 8};
    image->rgba = decode(name, bytes, size, AS_RGBA_16, &image->width, &image->height, error);
    // A PNG may have no alpha channel, and name one colour as transparent.
    bool lacks_alpha = image->channels == 1 || image->channels == 3;
    if (image->rgba && lacks_alpha && !is_opaque(image))
        image->channels++;
    return image->rgba;
}

bool height_map_decode_channel(const char *name, const void *bytes, size_t size, int channel,
                               HeightMap *map, Error *error) {
    WideImage image;
    bool ok = wide_image_decode(name, bytes, size, &image, error) &&
              height_map_create(image.width, image.height, map, error);
    for (size_t i = 0; ok && i < (size_t)image.width * image.height; i++)
        map->texels[i] = image.rgba[4 * i + channel];
    free(image.rgba);
    return ok;
}

int image_channel_count(const void *bytes, size_t size) {
    DdsLevel level;
    if (dds_is_readable(bytes, size) && dds_open("", bytes, size, &level, &(Error){0}))
        return level.format == DDS_RGBA8 ? 4 : level.format == DDS_BC5 ? 3 : 1;
    int channels = 0;
    return stbi_info_from_memory(bytes, (int)size, NULL, NULL, &channels) ? channels : 0;
}

char *image_read_file(const char *path, size_t *size, Error *error) {
    char *bytes = file_read(path, MAX_FILE_SIZE, size, error);
    if (!bytes)
        error_set(error, "%s; " FORMATS, error->text);
    return bytes;
}

bool image_load(const char *path, Image *image, Error *error) {
    size_t size = 0;
    char *bytes = image_read_file(path, &size, error);
    bool ok = bytes && image_decode(path, bytes, size, image, error);
    free(bytes);
    return ok;
}

bool height_map_load(const char *path, HeightMap *map, Error *error) {
    size_t size = 0;
    char *bytes = image_read_file(path, &size, error);
    bool ok = bytes && height_map_decode(path, bytes, size, map, error);
    free(bytes);
    return ok;
}

bool image_create(int width, int height, Image *image, Error *error) {
    *image = (Image){width, height, calloc((size_t)width * height, 4)};
    return image->rgba || error_set(error, "out of memory for a %dx%d image", width, height);
}

bool height_map_create(int width, int height, HeightMap *map, Error *error) {
    *map = (HeightMap){width, height, calloc((size_t)width * height, sizeof *map->texels)};
    return map->texels || error_set(error, "out of memory for a %dx%d height map", width, height);
}

static int wrap(int i, int size) {
    return i >= 0 && i < size ? i : (i % size + size) % size;
}

uint16_t height_map_texel(const HeightMap *map, int x, int y) {
    return map->texels[(size_t)wrap(y, map->height) * map->width + wrap(x, map->width)];
}
