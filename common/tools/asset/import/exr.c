#include "asset/import/exr.h"

#ifdef HAVE_OPENEXR
#include "base/srgb.h"

#include <ImfCRgbaFile.h>
#include <stdlib.h>

// As in the file: the top row comes first.
typedef struct {
    int width, height;
    ImfRgba *pixels;
    bool is_grey; // it has a single channel, which has been put in red
} HalfImage;

bool exr_is_available(void) {
    return true;
}

static bool read_pixels(ImfInputFile *file, const char *path, HalfImage *image, Error *error) {
    int left, top, right, bottom;
    ImfHeaderDataWindow(ImfInputHeader(file), &left, &top, &right, &bottom);
    if (!image_check_size(path, (int64_t)right - left + 1, (int64_t)bottom - top + 1, error))
        return false;
    int channels = ImfInputChannels(file);
    if (!(channels & (IMF_WRITE_R | IMF_WRITE_Y)))
        return error_set(error, "%s: this EXR has no channel named R or Y; export it as RGB", path);
    image->is_grey = !(channels & (IMF_WRITE_G | IMF_WRITE_C));
    image->width = right - left + 1;
    image->height = bottom - top + 1;
    image->pixels = calloc((size_t)image->width * image->height, sizeof *image->pixels);
    if (!image->pixels)
        return error_set(error, "%s: out of memory", path);
    // OpenEXR wants the address of pixel (0, 0), which need not be inside the image.
    int64_t first = ((int64_t)top * image->width + left) * (int64_t)sizeof(ImfRgba);
    ImfRgba *origin = (ImfRgba *)((uintptr_t)image->pixels - (uintptr_t)first);
    if (!ImfInputSetFrameBuffer(file, origin, 1, (size_t)image->width) ||
        !ImfInputReadPixels(file, top, bottom))
        return error_set(error, "%s: damaged EXR image (%s)", path, ImfErrorMessage());
    return true;
}

// The caller frees the pixels, whether or not this succeeds.
static bool read_halves(const char *path, HalfImage *image, Error *error) {
    *image = (HalfImage){0};
    ImfInputFile *file = ImfOpenInputFile(path);
    if (!file)
        return error_set(error, "%s: damaged EXR image (%s)", path, ImfErrorMessage());
    bool ok = read_pixels(file, path, image, error);
    ImfCloseInputFile(file);
    return ok;
}

// With y counted from the bottom.
static float value_at(const HalfImage *image, int x, int y, int channel) {
    const ImfRgba *pixel = &image->pixels[(size_t)(image->height - 1 - y) * image->width + x];
    const ImfHalf halves[4] = {pixel->r, pixel->g, pixel->b, pixel->a};
    float value = ImfHalfToFloat(halves[image->is_grey && channel < 3 ? 0 : channel]);
    return isfinite(value) ? value : 0;
}

static uint8_t to_byte(float value) {
    return (uint8_t)(255 * fminf(fmaxf(value, 0), 1) + 0.5f);
}

// Signed slopes are negative about half the time; lossy compression only dips below 0 by a little.
static bool is_signed(const HalfImage *image) {
    size_t negative = 0, large = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            float lower = fminf(value_at(image, x, y, 0), value_at(image, x, y, 1));
            negative += lower < -0.02f;
            large += lower > 0.25f;
        }
    return negative > large;
}

static void convert(const HalfImage *halves, ExrContent content, uint8_t *rgba) {
    bool shifts = content == EXR_NUMBERS && is_signed(halves);
    for (int y = 0; y < halves->height; y++)
        for (int x = 0; x < halves->width; x++) {
            for (int channel = 0; channel < 3; channel++) {
                float value = value_at(halves, x, y, channel);
                if (content == EXR_COLORS)
                    value = linear_to_srgb(value);
                if (shifts)
                    value = 0.5f * value + 0.5f;
                *rgba++ = to_byte(value);
            }
            *rgba++ = to_byte(value_at(halves, x, y, 3));
        }
}

bool exr_load_image(const char *path, ExrContent content, Image *image, Error *error) {
    HalfImage halves;
    bool ok = read_halves(path, &halves, error) &&
              image_create(halves.width, halves.height, image, error);
    if (ok)
        convert(&halves, content, image->rgba);
    free(halves.pixels);
    return ok;
}

static void convert_heights(const HalfImage *halves, uint16_t *texels) {
    float low = INFINITY, high = -INFINITY;
    for (int y = 0; y < halves->height; y++)
        for (int x = 0; x < halves->width; x++) {
            low = fminf(low, value_at(halves, x, y, 0));
            high = fmaxf(high, value_at(halves, x, y, 0));
        }
    bool fits = low >= 0 && high <= 1;
    if (fits || low == high) {
        low = 0;
        high = 1;
    }
    for (int y = 0; y < halves->height; y++)
        for (int x = 0; x < halves->width; x++) {
            float height = (value_at(halves, x, y, 0) - low) / (high - low);
            *texels++ = (uint16_t)(UINT16_MAX * fminf(fmaxf(height, 0), 1) + 0.5f);
        }
}

bool exr_load_heights(const char *path, HeightMap *map, Error *error) {
    HalfImage halves;
    bool ok = read_halves(path, &halves, error) &&
              height_map_create(halves.width, halves.height, map, error);
    if (ok)
        convert_heights(&halves, map->texels);
    free(halves.pixels);
    return ok;
}

#else

bool exr_is_available(void) {
    return false;
}

static bool refuse(const char *path, Error *error) {
    return error_set(error,
                     "%s: the format is EXR, which needs OpenEXR. Install it (libopenexr-dev) and "
                     "build again, or export a 16-bit PNG",
                     path);
}

bool exr_load_image(const char *path, ExrContent content, Image *image, Error *error) {
    (void)content;
    *image = (Image){0};
    return refuse(path, error);
}

bool exr_load_heights(const char *path, HeightMap *map, Error *error) {
    *map = (HeightMap){0};
    return refuse(path, error);
}

#endif
