#include "support/files.h"

#include "base/file.h"
#include "base/image_save.h"

#include <string.h>

void expect_text(const char *text, const char *wanted) {
    require(strstr(text, wanted), "expected '%s' in:\n%s", wanted, text);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = platform_open(path, "wb");
    require(file, "cannot write %s", path);
    fwrite(bytes, 1, size, file);
    require(fclose(file) == 0, "cannot write %s", path);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

char *read_text(const char *path) {
    Error error;
    char *text = file_read_text(path, &error);
    require(text, "%s", error.text);
    return text;
}

bool copy_edited(const char *from, const char *to, const char *before, const char *after) {
    char *text = read_text(from), *found = strstr(text, before);
    FILE *file = found ? platform_open(to, "wb") : NULL;
    if (file) {
        fprintf(file, "%.*s%s%s", (int)(found - text), text, after, found + strlen(before));
        require(fclose(file) == 0, "cannot write %s", to);
    }
    free(text);
    return file;
}

Path source_path(const char *name) {
    return path_join(SOURCE_FOLDER, name);
}

Path real_data(const char *name) {
    if (!platform_is_folder(REAL_DATA_FOLDER)) {
        print_message("skipped: %s needs COURSE_TEST_DATA, a folder of real assets\n", name);
        skip();
    }
    return path_join(REAL_DATA_FOLDER, name);
}

Image load_image(const char *path) {
    Image image;
    must(image_load, path, &image);
    return image;
}

HeightMap load_heights(const char *path) {
    HeightMap map;
    must(height_map_load, path, &map);
    return map;
}

HeightMap heights_from(int width, int height, double (*height_at)(double u, double v)) {
    HeightMap map;
    must(height_map_create, width, height, &map);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            map.texels[y * width + x] =
                (uint16_t)lround(65535 * height_at((x + 0.5) / width, (y + 0.5) / height));
    return map;
}

void save_heights(const char *path, const HeightMap *map) {
    Image image;
    must(image_create, map->width, map->height, &image);
    for (size_t i = 0; i < (size_t)map->width * map->height; i++)
        memset(image.rgba + 4 * i, map->texels[i] >> 8, 4);
    must(image_save_png, path, &image);
    free(image.rgba);
}
