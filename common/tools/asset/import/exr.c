#include "asset/import/exr.h"

#include "asset/import/openexr_adapter.h"
#include "base/srgb.h"

#include <stdlib.h>

#ifdef HAVE_OPENEXR
const bool exr_is_available = true;
#else
const bool exr_is_available = false;

bool openexr_read(const char *path, FloatImage *image, Error *error) {
    *image = (FloatImage){0};
    return error_set(error,
                     "%s: the format is EXR, which needs OpenEXR. Install it (libopenexr-dev on "
                     "Debian, openexr in vcpkg) and build again, or export a 16-bit PNG",
                     path);
}
#endif

// With y counted from the bottom. It may be infinite, or NaN.
static float stored_at(const FloatImage *image, int x, int y, int channel) {
    size_t pixel = (size_t)(image->height - 1 - y) * image->width + x;
    if (image->channels == 1)
        return channel == 3 ? 1 : image->values[pixel];
    return image->values[4 * pixel + channel];
}

static float value_at(const FloatImage *image, int x, int y, int channel) {
    float value = stored_at(image, x, y, channel);
    return isfinite(value) ? value : 0;
}

static uint8_t to_byte(float value) {
    return (uint8_t)(255 * fminf(fmaxf(value, 0), 1) + 0.5f);
}

// Signed slopes are negative about half the time; lossy compression only dips below 0 by a little.
static bool is_signed(const FloatImage *image) {
    size_t negative = 0, large = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            float lower = fminf(value_at(image, x, y, 0), value_at(image, x, y, 1));
            negative += lower < -0.02f;
            large += lower > 0.25f;
        }
    return negative > large;
}

static void convert(const FloatImage *floats, ExrContent content, uint8_t *rgba) {
    bool shifts = content == EXR_NUMBERS && is_signed(floats);
    for (int y = 0; y < floats->height; y++)
        for (int x = 0; x < floats->width; x++) {
            for (int channel = 0; channel < 3; channel++) {
                float value = value_at(floats, x, y, channel);
                if (content == EXR_COLORS)
                    value = linear_to_srgb(value);
                if (shifts)
                    value = 0.5f * value + 0.5f;
                *rgba++ = to_byte(value);
            }
            *rgba++ = to_byte(value_at(floats, x, y, 3));
        }
}

bool exr_load_image(const char *path, ExrContent content, Image *image, Error *error) {
    FloatImage floats;
    bool ok = openexr_read(path, &floats, error) &&
              image_create(floats.width, floats.height, image, error);
    if (ok)
        convert(&floats, content, image->rgba);
    free(floats.values);
    return ok;
}

typedef struct {
    double low, high;
} Range;

static Range range_of(const FloatImage *image, int channel) {
    Range range = {INFINITY, -INFINITY};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            double value = stored_at(image, x, y, channel);
            if (isfinite(value))
                range = (Range){fmin(range.low, value), fmax(range.high, value)};
        }
    return range;
}

// The heights are in the first channel that varies. A texel that is NaN lies at the bottom.
static void convert_heights(const FloatImage *image, uint16_t *texels) {
    int channel = -1;
    Range range = {0};
    while (range.low >= range.high && ++channel < 4)
        range = range_of(image, channel);
    if (channel == 4 || (range.low >= 0 && range.high <= 1))
        range = (Range){0, 1};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            double height =
                (stored_at(image, x, y, channel % 4) - range.low) / (range.high - range.low);
            *texels++ = (uint16_t)(UINT16_MAX * fmin(fmax(height, 0), 1) + 0.5);
        }
}

bool exr_load_heights(const char *path, HeightMap *map, Error *error) {
    FloatImage floats;
    bool ok = openexr_read(path, &floats, error) &&
              height_map_create(floats.width, floats.height, map, error);
    if (ok)
        convert_heights(&floats, map->texels);
    free(floats.values);
    return ok;
}
