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

void fit_add(Fit *fit, double x, double y) {
    fit->xx += x * x;
    fit->xy += x * y;
    fit->yy += y * y;
    fit->x += x;
    fit->y += y;
    fit->count++;
}

Fit fit_about_means(Fit fit) {
    double count = fmax(fit.count, 1);
    return (Fit){.xx = fit.xx - fit.x * fit.x / count,
                 .xy = fit.xy - fit.x * fit.y / count,
                 .yy = fit.yy - fit.y * fit.y / count,
                 .count = fit.count};
}

double fit_correlation(Fit fit) {
    return fit.xx > 0 && fit.yy > 0 ? fit.xy / sqrt(fit.xx * fit.yy) : 0;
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
    double red_green, green_blue, length_error, z_error, inward, outward_z, outside;
    Fit z;
} Sums;

static void add_texel(Sums *sums, const uint8_t rgba[4], NormalReading reading) {
    vec3s vector = corrected_texel(rgba, reading);
    const double values[4] = {vector.x, vector.y, vector.z, rgba[3] / 127.5 - 1};
    sums->count++;
    for (int channel = 0; channel < 4; channel++) {
        sums->of[channel] += values[channel];
        sums->squares[channel] += values[channel] * values[channel];
    }
    sums->red_green += values[0] * values[1];
    sums->green_blue += values[1] * values[2];
    float xy_squared = vector.x * vector.x + vector.y * vector.y;
    sums->length_error += fabsf(glms_vec3_norm(vector) - 1);
    float wanted_z = sqrtf(fmaxf(1 - xy_squared, 0));
    sums->z_error += fabsf(vector.z - wanted_z);
    fit_add(&sums->z, wanted_z, fabsf(vector.z));
    sums->inward += vector.z < -0.15f;
    sums->outward_z += vector.z < -0.15f ? 0 : vector.z;
    sums->outside += xy_squared > 1.1f;
}

// Of a channel with the next one.
static float correlation(const Statistics *found, int channel, double mean_product) {
    float spreads = found->spread[channel] * found->spread[channel + 1];
    double covariance = mean_product - found->mean[channel] * found->mean[channel + 1];
    return spreads > 1e-6f ? (float)covariance / spreads : 0;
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
    found.red_green = correlation(&found, 0, sums.red_green / count);
    found.green_blue = correlation(&found, 1, sums.green_blue / count);
    found.length_error = (float)(sums.length_error / count);
    found.z_error = (float)(sums.z_error / count);
    found.z_agreement = (float)fit_correlation(fit_about_means(sums.z));
    found.inward_share = (float)(sums.inward / count);
    found.outward_z = (float)(sums.outward_z / fmax(count - sums.inward, 1));
    found.outside_share = (float)(sums.outside / count);
    return found;
}
