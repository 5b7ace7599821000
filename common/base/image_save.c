#include "base/image_save.h"

#include "base/file.h"
#include "base/platform.h"

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

#include <stdlib.h>
#include <string.h>

// A PNG starts with its signature and its header chunk. A text chunk may follow those.
enum { HEADER_SIZE = 33, MARK_SIZE = 46 };

// Each is a whole chunk: the length, the type, a keyword and its text, and their CRC-32.
static const char marks[][MARK_SIZE + 1] = {
    [SAVED_SCREENSHOT] = "\0\0\0\x22tEXtSoftware\0Surface Detail screenshot\x7C\x0D\x6F\xD0",
    [SAVED_HEIGHTS] = "\0\0\0\x22tEXtSoftware\0Surface Detail height map\xB6\x44\x47\xDC",
    [SAVED_MAP] = "\0\0\0\x22tEXtSoftware\0Surface Detail, baked map\x9D\x69\x0A\x1B",
};

typedef struct {
    const char *path;
    SavedKind kind;
    Error *error;
    bool encoded, saved;
} Saving;

// stb calls this once, with the whole file.
static void write_png(void *context, void *png, int size) {
    Saving *saving = context;
    saving->encoded = true;
    FILE *file = file_create(saving->path, saving->error);
    if (!file)
        return;
    fwrite(png, 1, HEADER_SIZE, file);
    fwrite(marks[saving->kind], 1, MARK_SIZE, file);
    fwrite((char *)png + HEADER_SIZE, 1, (size_t)size - HEADER_SIZE, file);
    saving->saved = file_finish(file, saving->path, saving->error);
}

static bool save_png(const char *path, const Image *image, SavedKind kind, Error *error) {
    size_t width = (size_t)image->width;
    uint8_t *rgb = malloc(width * image->height * 3), *out = rgb;
    if (!rgb)
        return error_set(error, "%s: out of memory", path);
    for (int y = image->height - 1; y >= 0; y--) // a file starts with its top row
        for (size_t x = 0; x < width; x++, out += 3)
            memcpy(out, image->rgba + 4 * (width * y + x), 3);
    Saving saving = {.path = path, .kind = kind, .error = error};
    stbi_write_png_to_func(write_png, &saving, image->width, image->height, 3, rgb, 0);
    free(rgb);
    return saving.encoded ? saving.saved : error_set(error, "%s: out of memory", path);
}

bool image_save_png(const char *path, const Image *image, Error *error) {
    return save_png(path, image, SAVED_MAP, error);
}

bool image_save_screenshot(const char *path, const Image *image, Error *error) {
    return save_png(path, image, SAVED_SCREENSHOT, error);
}

bool image_is_foreign(const char *path, SavedKind kind) {
    FILE *file = platform_open(path, "rb");
    if (!file)
        return false;
    char start[HEADER_SIZE + MARK_SIZE] = "";
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size > 0 && memcmp(start + HEADER_SIZE, marks[kind], MARK_SIZE) != 0;
}

bool image_save_pfm(const char *path, int width, int height, const float *rgba, Error *error) {
    FILE *file = file_create(path, error);
    if (!file)
        return false;
    fprintf(file, "PF\n%d %d\n-1.0\n", width, height); // a negative scale means little-endian
    for (size_t i = 0; i < (size_t)width * height; i++)
        fwrite(rgba + 4 * i, sizeof *rgba, 3, file);
    return file_finish(file, path, error);
}
