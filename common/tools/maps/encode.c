#include "encode.h"

#include "base/image_format.h"
#include "base/image_metadata.h"

#include <png.h>
#include <zlib.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

// Rows run from the top down, and 16-bit numbers have their high byte first.
typedef struct {
    int width, height, channels, bits;
    uint8_t *data;
} Pixels;

static bool pixels_allocate(Pixels *pixels, Bytes *bytes) {
    pixels->data =
        malloc((size_t)pixels->width * pixels->height * pixels->channels * pixels->bits / 8);
    bytes->is_out_of_memory |= !pixels->data;
    return pixels->data;
}

static uint8_t *put_value(uint8_t *into, uint16_t value, int bits) {
    if (bits == 8) {
        *into = (uint8_t)((value + 128) / 257);
        return into + 1;
    }
    into[0] = (uint8_t)(value >> 8);
    into[1] = (uint8_t)value;
    return into + 2;
}

static void add_from_png(png_structp png, png_bytep data, size_t size) {
    bytes_add(png_get_io_ptr(png), data, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_png(png_structp png, png_infop info, const Pixels *pixels, bool is_marked) {
    static const int types[] = {[1] = PNG_COLOR_TYPE_GRAY,
                                [2] = PNG_COLOR_TYPE_GRAY_ALPHA,
                                [3] = PNG_COLOR_TYPE_RGB,
                                [4] = PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_IHDR(png, info, (png_uint_32)pixels->width, (png_uint_32)pixels->height, pixels->bits,
                 types[pixels->channels], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_text mark = {PNG_TEXT_COMPRESSION_NONE, "Software", "Surface Detail height map"};
    if (is_marked) // as base/image_save.h marks SAVED_HEIGHTS
        png_set_text(png, info, &mark, 1);
    // Maps have few repeats for zlib to find, and looking for them would take most of the time.
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    size_t row_size = (size_t)pixels->width * pixels->channels * pixels->bits / 8;
    for (int y = 0; y < pixels->height; y++)
        png_write_row(png, pixels->data + y * row_size);
    png_write_end(png, NULL);
}

static void encode_png(const Pixels *pixels, bool is_marked, Bytes *bytes) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    bytes->is_out_of_memory |= !info;
    if (info) {
        if (setjmp(png_jmpbuf(png)) == 0) {
            png_set_write_fn(png, bytes, add_from_png, flush_nothing);
            write_png(png, info, pixels, is_marked);
        } else {
            bytes->is_out_of_memory = true; // nothing else can go wrong in memory
        }
    }
    png_destroy_write_struct(&png, &info);
}

void encode_heights_png(const HeightMap *map, Bytes *bytes) {
    Pixels pixels = {map->width, map->height, .channels = 1, .bits = 16};
    if (!pixels_allocate(&pixels, bytes))
        return;
    uint8_t *into = pixels.data;
    for (int y = map->height - 1; y >= 0; y--)
        for (int x = 0; x < map->width; x++)
            into = put_value(into, map->texels[(size_t)y * map->width + x], 16);
    encode_png(&pixels, true, bytes);
    free(pixels.data);
}

static void add_from_stb(void *bytes, void *data, int size) {
    bytes_add(bytes, data, (size_t)size);
}

static bool encode_as(const char *format, const Pixels *from, Bytes *bytes) {
    enum { BEST_QUALITY = 100 }; // at which stb also keeps colours at full resolution
    int width = from->width, height = from->height, channels = from->channels;
    if (strcmp(format, "PNG") == 0) {
        encode_png(from, false, bytes);
        return true;
    }
    if (strcmp(format, "JPEG") == 0)
        return stbi_write_jpg_to_func(add_from_stb, bytes, width, height, channels, from->data,
                                      BEST_QUALITY);
    if (strcmp(format, "TGA") == 0)
        return stbi_write_tga_to_func(add_from_stb, bytes, width, height, channels, from->data);
    return strcmp(format, "BMP") == 0 &&
           stbi_write_bmp_to_func(add_from_stb, bytes, width, height, channels, from->data);
}

bool encode_like(const char *name, const Bytes *original, const WideImage *image, Bytes *bytes) {
    const ImageFormat *format = image_format_of_bytes(original->data, original->size);
    Pixels pixels = {image->width, image->height, image->channels, image->bits};
    if (!pixels_allocate(&pixels, bytes))
        return true;
    uint8_t *into = pixels.data;
    for (int y = image->height - 1; y >= 0; y--)
        for (int x = 0; x < image->width; x++) {
            const uint16_t *rgba = image->rgba + 4 * ((size_t)y * image->width + x);
            for (int channel = 0; channel < image->channels; channel++) {
                bool is_alpha_of_grey = image->channels == 2 && channel == 1;
                into = put_value(into, rgba[is_alpha_of_grey ? 3 : channel], image->bits);
            }
        }
    bool ok = encode_as((format ? format : image_format_of_name(name))->name, &pixels, bytes);
    free(pixels.data);
    if (ok)
        image_copy_metadata(original, bytes);
    return ok;
}
