// Raw pictures of any size, for tests that measure a chapter against its truth.
#pragma once

#include "support/programs.h"

#include <stdio.h>

// Rows run from the bottom up. The caller frees the pixels.
typedef struct {
    int width, height, count;
    vec3s *pixels;
} Floats;

// The picture that a chapter saved as NUMBER.pfm.
static inline Floats numbered_floats(int width, int height, int number) {
    char name[32];
    snprintf(name, sizeof name, "%d.pfm", number);
    Floats floats = {width, height, width * height, calloc((size_t)width * height, sizeof(vec3s))};
    FILE *file = fopen(name, "rb");
    require(file && floats.pixels, "cannot read %s", name);
    assert_int_equal(fseek(file, -(long)sizeof(vec3s) * floats.count, SEEK_END), 0);
    assert_int_equal(fread(floats.pixels, sizeof(vec3s), (size_t)floats.count, file), floats.count);
    fclose(file);
    return floats;
}

// Runs `command`, followed by `settings`.
static inline Floats floats_of(int width, int height, const char *command, const char *settings) {
    run(0, "%s %s --size %dx%d --screenshot 0.pfm", command, settings, width, height);
    return numbered_floats(width, height, 0);
}

// The percentage of pixels that are more than `tolerance` apart. Frees `tried`.
static inline double percent_apart(Floats tried, Floats truth, float tolerance) {
    int apart = 0;
    for (int i = 0; i < truth.count; i++)
        apart += !(glms_vec3_distance(tried.pixels[i], truth.pixels[i]) <= tolerance);
    free(tried.pixels);
    return 100.0 * apart / truth.count;
}
