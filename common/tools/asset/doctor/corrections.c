#include "asset/doctor/corrections.h"

#include "base/srgb.h"
#include "surface/derived_heights.h"

#include <stdlib.h>
#include <string.h>

enum { RED, GREEN };

// One step of an 8-bit map, in 16-bit units: 255 * 257 = 65535.
enum { EIGHT_BIT_STEP = 257 };

static bool includes(int all, int some) {
    return some == 0 || some == all;
}

bool corrections_include(Corrections all, Corrections some) {
    return includes(all.normals, some.normals) && includes(all.green, some.green) &&
           includes(all.red_left, some.red_left) && includes(all.is_depth, some.is_depth) &&
           includes(all.smooth, some.smooth) && includes(all.stretch_range, some.stretch_range) &&
           includes(all.derive_heights, some.derive_heights);
}

bool reading_uses_normal_map(NormalReading reading) {
    return reading != NORMALS_AS_HEIGHT && reading != NORMALS_DERIVE;
}

// A byte as a number from 0 to 1.
static float channel_value(uint8_t byte, NormalReading reading) {
    float value = (float)byte / 255;
    if (reading == NORMALS_UNDO_GAMMA)
        return srgb_to_linear(value);
    if (reading == NORMALS_APPLY_GAMMA)
        return linear_to_srgb(value);
    return value;
}

vec3s corrected_texel(const uint8_t rgb[3], NormalReading reading) {
    if (reading == NORMALS_REBUILD_Z)
        return normal_decode_xy(rgb, GREEN_UP);
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = 2 * channel_value(rgb[i], reading) - 1;
    return vector;
}

bool heights_from_channel(const Image *image, int channel, HeightMap *heights, Error *error) {
    if (!height_map_create(image->width, image->height, heights, error))
        return false;
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++)
        heights->texels[i] = (uint16_t)(EIGHT_BIT_STEP * image->rgba[4 * i + channel]);
    return true;
}

// A missing image stays missing.
static bool copy_image(const Image *source, Image *copy, Error *error) {
    if (!source->rgba)
        return true;
    if (!image_create(source->width, source->height, copy, error))
        return false;
    memcpy(copy->rgba, source->rgba, (size_t)4 * copy->width * copy->height);
    return true;
}

bool is_black_or_white(const uint8_t rgb[3]) {
    int sum = rgb[0] + rgb[1] + rgb[2];
    return sum < 24 || sum > 3 * 250;
}

void normals_correct(Image *normals, Corrections corrections) {
    size_t count = (size_t)normals->width * normals->height;
    for (size_t i = 0; i < count; i++) {
        uint8_t *rgb = normals->rgba + 4 * i;
        if (is_black_or_white(rgb))
            continue;
        if (corrections.normals != NORMALS_AS_IS)
            normal_encode(corrected_texel(rgb, corrections.normals), rgb);
        // A byte b stands for 2 b / 255 - 1, so 255 - b stands for the negative of that.
        if (corrections.red_left)
            rgb[RED] = 255 - rgb[RED];
        if (corrections.green == GREEN_DOWN)
            rgb[GREEN] = 255 - rgb[GREEN];
    }
}

// The mean of the texels around (x, y). Rounding to 8 bits moved each by half a step at most, so
// none is moved back by more than that: terraces melt, and real edges stay sharp.
static int smoothed_height(const HeightMap *map, int x, int y) {
    enum { RADIUS = 2, SIDE = 2 * RADIUS + 1, HALF_STEP = EIGHT_BIT_STEP / 2 };
    int sum = 0;
    for (int dy = -RADIUS; dy <= RADIUS; dy++)
        for (int dx = -RADIUS; dx <= RADIUS; dx++)
            sum += height_map_texel(map, x + dx, y + dy);
    float mean = (float)sum / (SIDE * SIDE);
    float stored = height_map_texel(map, x, y);
    return (int)glm_clamp(mean, stored - HALF_STEP, stored + HALF_STEP);
}

static uint16_t corrected_height(const HeightMap *map, int x, int y, Corrections corrections) {
    int height = corrections.smooth ? smoothed_height(map, x, y) : height_map_texel(map, x, y);
    if (corrections.is_depth)
        height = UINT16_MAX - height;
    return (uint16_t)height;
}

HeightRange height_range(const HeightMap *map) {
    HeightRange range = {UINT16_MAX, 0};
    for (size_t i = 0; i < (size_t)map->width * map->height; i++) {
        range.lowest = map->texels[i] < range.lowest ? map->texels[i] : range.lowest;
        range.highest = map->texels[i] > range.highest ? map->texels[i] : range.highest;
    }
    return range;
}

static void stretch_range(HeightMap *map) {
    HeightRange range = height_range(map);
    if (range.lowest == range.highest)
        return;
    double gain = (double)UINT16_MAX / (range.highest - range.lowest);
    for (size_t i = 0; i < (size_t)map->width * map->height; i++)
        map->texels[i] = (uint16_t)lround(gain * (map->texels[i] - range.lowest));
}

static bool correct_heights(const HeightMap *source, Corrections corrections, HeightMap *heights,
                            Error *error) {
    if (!source->texels)
        return true;
    if (!height_map_create(source->width, source->height, heights, error))
        return false;
    uint16_t *texel = heights->texels;
    for (int y = 0; y < source->height; y++)
        for (int x = 0; x < source->width; x++)
            *texel++ = corrected_height(source, x, y, corrections);
    if (corrections.stretch_range)
        stretch_range(heights);
    return true;
}

static bool heights_from_normal_slot(const Image *grey, Corrections corrections, HeightMap *heights,
                                     Error *error) {
    HeightMap stored;
    if (!heights_from_channel(grey, GREEN, &stored, error))
        return false;
    bool ok = correct_heights(&stored, corrections, heights, error);
    free(stored.texels);
    return ok;
}

// Made for MAPS_HEIGHT_SCALE, like the course's own maps, so that the parallax is as deep as the
// lighting says. A relief that is deeper than that just fills the range.
static bool derive_heights(Maps *maps, Error *error) {
    DerivedHeights derived;
    bool tiles = maps->wrap_u == SD_REPEAT && maps->wrap_v == SD_REPEAT;
    if (!heights_from_normals(&maps->normals, tiles, &derived, NULL, error))
        return false;
    heights_fit_to_scale(&derived, MAPS_HEIGHT_SCALE);
    maps->heights = derived.map;
    return true;
}

bool maps_correct(const Maps *source, Corrections corrections, Maps *maps, Error *error) {
    *maps = (Maps){.wrap_u = source->wrap_u, .wrap_v = source->wrap_v};
    if (!copy_image(&source->albedo, &maps->albedo, error))
        return false;
    // Otherwise maps_complete will derive them.
    if (reading_uses_normal_map(corrections.normals) &&
        !copy_image(&source->normals, &maps->normals, error))
        return false;
    normals_correct(&maps->normals, corrections);
    bool has_heights;
    if (corrections.derive_heights && maps->normals.rgba)
        has_heights = derive_heights(maps, error);
    else if (corrections.normals == NORMALS_AS_HEIGHT && source->normals.rgba)
        has_heights =
            heights_from_normal_slot(&source->normals, corrections, &maps->heights, error);
    else
        has_heights = correct_heights(&source->heights, corrections, &maps->heights, error);
    return has_heights && maps_complete(maps, NULL, error);
}
