#include "asset/doctor/texel_statistics.h"

#include <stdlib.h>

enum { SAMPLES = 16384 };

Texel sample_place(const Image *image, int i) {
    // Steps of 1 / p and 1 / p^2, where p^3 = p + 1: the golden ratio's cousin for two dimensions.
    double u = i * 0.7548776662466927, v = i * 0.5698402909980532;
    return (Texel){(int)((u - floor(u)) * image->width), (int)((v - floor(v)) * image->height)};
}

static int wrap(int i, int size) {
    return i >= 0 && i < size ? i : (i % size + size) % size;
}

const uint8_t *texel_at(const Image *image, int x, int y) {
    size_t index = (size_t)wrap(y, image->height) * image->width + wrap(x, image->width);
    return image->rgba + 4 * index;
}

double height_under(const Image *image, const HeightMap *heights, Texel place) {
    int x = (int)((place.x + 0.5) * heights->width / image->width);
    int y = (int)((place.y + 0.5) * heights->height / image->height);
    return height_map_texel(heights, x, y) / (double)UINT16_MAX;
}

// JPEG moves a grey's channels apart by a few levels.
static bool is_grey(const uint8_t rgb[3]) {
    return abs(rgb[0] - rgb[1]) <= 4 && abs(rgb[1] - rgb[2]) <= 4;
}

bool is_background(const uint8_t rgb[3]) {
    return is_black_or_white(rgb) || (is_grey(rgb) && abs(rgb[0] + rgb[1] + rgb[2] - 3 * 128) < 12);
}

const uint8_t *sample_texel(const Image *image, int i) {
    Texel place = sample_place(image, i);
    return texel_at(image, place.x, place.y);
}

static float coloured_share(const Image *image) {
    int coloured = 0;
    for (int i = 0; i < SAMPLES; i++)
        coloured += !is_grey(sample_texel(image, i));
    return (float)coloured / SAMPLES;
}

typedef struct {
    double count, of[4], squares[4];
    double length_error, z_error, inward, outward_z, outside;
    Fit red_green, green_blue, z;
} Sums;

static void add_texel(Sums *sums, const uint8_t rgba[4], NormalReading reading) {
    vec3s vector = corrected_texel(rgba, reading);
    const double values[4] = {vector.x, vector.y, vector.z, rgba[3] / 127.5 - 1};
    sums->count++;
    for (int channel = 0; channel < 4; channel++) {
        sums->of[channel] += values[channel];
        sums->squares[channel] += values[channel] * values[channel];
    }
    fit_add(&sums->red_green, vector.x, vector.y);
    fit_add(&sums->green_blue, vector.y, vector.z);
    float xy_squared = vector.x * vector.x + vector.y * vector.y;
    sums->length_error += fabsf(glms_vec3_norm(vector) - 1);
    float wanted_z = sqrtf(fmaxf(1 - xy_squared, 0));
    sums->z_error += fabsf(vector.z - wanted_z);
    fit_add(&sums->z, wanted_z, fabsf(vector.z));
    sums->inward += vector.z < -0.15f;
    sums->outward_z += vector.z < -0.15f ? 0 : vector.z;
    sums->outside += xy_squared > 1.1f;
}

// 0 if either is constant.
static float correlation(Fit fit) {
    fit = fit_about_means(fit);
    return sqrt(fabs(fit.xx * fit.yy)) > 1e-6 * fit.count ? (float)fit_correlation(fit) : 0;
}

Statistics measure_texels(const Image *image, NormalReading reading) {
    Statistics found = {.coloured_share = coloured_share(image)};
    bool skips_background = found.coloured_share >= 0.01f;
    Sums sums = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const uint8_t *rgba = sample_texel(image, i);
        if (!skips_background || !is_background(rgba))
            add_texel(&sums, rgba, reading);
    }
    double count = fmax(sums.count, 1);
    for (int channel = 0; channel < 4; channel++) {
        double mean = sums.of[channel] / count;
        found.mean[channel] = (float)mean;
        found.spread[channel] = (float)sqrt(fmax(sums.squares[channel] / count - mean * mean, 0));
    }
    found.red_green = correlation(sums.red_green);
    found.green_blue = correlation(sums.green_blue);
    found.length_error = (float)(sums.length_error / count);
    found.z_error = (float)(sums.z_error / count);
    found.z_agreement = correlation(sums.z);
    found.inward_share = (float)(sums.inward / count);
    found.outward_z = (float)(sums.outward_z / fmax(count - sums.inward, 1));
    found.outside_share = (float)(sums.outside / count);
    return found;
}
