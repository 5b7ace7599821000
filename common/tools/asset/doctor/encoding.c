// A table of small checks, tried in order. Most rest on two facts about a tangent-space normal map:
// its vectors are of unit length, and slopes up and down cancel, so that x and y average 0.
#include "asset/doctor/encoding.h"

#include "asset/doctor/slopes.h"
#include "asset/doctor/texel_statistics.h"

enum { RED, GREEN, BLUE, ALPHA };

typedef struct {
    const Image *image;
    Statistics stored, without_gamma, with_gamma;
    const char *channels_with_gamma;
} Evidence;

static bool is_constant(const Statistics *found, int channel) {
    return found->spread[channel] < 0.02f;
}

static bool averages_zero(const Statistics *found, int channel) {
    return fabsf(found->mean[channel]) < 0.15f;
}

static bool is_centred(const Statistics *found) {
    return averages_zero(found, RED) && averages_zero(found, GREEN);
}

static bool is_unit_length(const Statistics *found) {
    return found->length_error < 0.15f;
}

static bool is_grey(const Evidence *evidence) {
    return evidence->stored.coloured_share < 0.01f;
}

// DXT5 compresses green and alpha best, so Unity and others keep y and x there. Red is filled with
// white, black or a copy of green.
static bool has_x_in_alpha(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool red_is_filler = is_constant(stored, RED) && fabsf(stored->mean[RED]) > 0.9f;
    bool alpha_is_a_slope = averages_zero(stored, ALPHA) && stored->spread[ALPHA] < 0.7f;
    bool red_is_a_copy = is_grey(evidence) && !is_constant(stored, ALPHA);
    return (red_is_filler || red_is_a_copy) && alpha_is_a_slope && averages_zero(stored, GREEN);
}

// The same, saved without its alpha: a pink image whose green and blue are equal.
static bool has_lost_x(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    return is_constant(stored, RED) && stored->mean[RED] > 0.9f && averages_zero(stored, GREEN) &&
           averages_zero(stored, BLUE) && stored->green_blue > 0.95f;
}

// In a photograph or a painting, the three channels grow lighter and darker together.
static bool is_picture(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool is_exactly_unit = stored->length_error < 0.02f;
    return stored->red_green > 0.7f && stored->green_blue > 0.7f && !is_exactly_unit;
}

// How far the vectors are from unit length, if only the channels in `mask` get this reading.
static float length_error_with(const Image *image, NormalReading reading, int mask) {
    enum { SAMPLES = 2048 };
    float sum = 0, count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const uint8_t *rgb = sample_texel(image, i);
        vec3s vector = corrected_texel(rgb, NORMALS_AS_IS), fixed = corrected_texel(rgb, reading);
        for (int channel = RED; channel <= BLUE; channel++)
            vector.raw[channel] = (mask >> channel & 1 ? fixed : vector).raw[channel];
        sum += is_background(rgb) ? 0 : fabsf(glms_vec3_norm(vector) - 1);
        count += !is_background(rgb);
    }
    return sum / count;
}

// Those whose gamma alone keeps the vectors from unit length, or NULL. Blue is not tried by itself,
// since that looks the same as a z that is stored from 0 to 1, as some bakers do.
static const char *find_channels_with_gamma(const Evidence *evidence) {
    static const struct {
        const char *name;
        int mask;   // 1 for red, 2 for green and 4 for blue
        float gain; // by which it must shrink the error; two channels fit by chance more easily
    } sets[] = {{"red", 1, 0.8f},
                {"green", 2, 0.8f},
                {"red and green", 3, 0.5f},
                {"red and blue", 5, 0.5f},
                {"green and blue", 6, 0.5f}};
    float least = fminf(evidence->stored.length_error, fminf(evidence->without_gamma.length_error,
                                                             evidence->with_gamma.length_error));
    if (is_centred(&evidence->stored) || evidence->stored.mean[BLUE] < 0.45f)
        return NULL;
    const char *found = NULL;
    for (size_t i = 0; least > 0.03f && i < sizeof sets / sizeof *sets; i++) {
        float error = fminf(length_error_with(evidence->image, NORMALS_UNDO_GAMMA, sets[i].mask),
                            length_error_with(evidence->image, NORMALS_APPLY_GAMMA, sets[i].mask));
        if (error < fminf(sets[i].gain * least, 0.15f)) {
            least = error;
            found = sets[i].name;
        }
    }
    return found;
}

static bool has_gamma_in_part(const Evidence *evidence) {
    return evidence->channels_with_gamma;
}

// Gamma turns 128 into 188, which moves the mean of x and y from 0 to 0.47.
static bool is_gamma_encoded(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored, *fixed = &evidence->without_gamma;
    return fminf(stored->mean[RED], stored->mean[GREEN]) > 0.25f && is_centred(fixed) &&
           is_unit_length(fixed) && fixed->inward_share < 0.05f;
}

// Taking off a gamma that was never there turns 128 into 55.
static bool is_gamma_decoded(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored, *fixed = &evidence->with_gamma;
    return fmaxf(stored->mean[RED], stored->mean[GREEN]) < -0.25f && is_centred(fixed) &&
           fixed->length_error < 0.05f && fixed->inward_share < 0.05f;
}

// Saved without the step from -1..1 to 0..1, flat is (0, 0, 255).
static bool is_not_encoded(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    return fmaxf(stored->mean[RED], stored->mean[GREEN]) < -0.6f && stored->mean[BLUE] > 0.5f;
}

// The mean change in length from a column to the next, at one place in each run of 8 columns.
static float length_step_after(const Image *image, int column) {
    enum { SAMPLES = 4096 };
    float sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Texel place = sample_place(image, i);
        int x = place.x / 8 * 8 + column;
        const uint8_t *here = texel_at(image, x, place.y), *next = texel_at(image, x + 1, place.y);
        if (!is_background(here) && !is_background(next))
            sum += fabsf(glms_vec3_norm(corrected_texel(here, NORMALS_AS_IS)) -
                         glms_vec3_norm(corrected_texel(next, NORMALS_AS_IS)));
    }
    return sum / SAMPLES;
}

// JPEG rounds each 8x8 block by itself. Relief may have edges on that grid too, but it turns the
// normals there without changing their length.
static bool has_jpeg_blocks(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    return is_centred(stored) && stored->length_error < 0.2f && stored->inward_share < 0.01f &&
           evidence->image->width >= 32 &&
           length_step_after(evidence->image, 7) >
               1.7f * length_step_after(evidence->image, 3) + 0.004f;
}

// Occlusion and roughness can average a half too, but they are not the slopes of any surface.
static bool has_xy_without_z(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool is_dead_centre = hypotf(stored->mean[RED], stored->mean[GREEN]) < 0.04f;
    return is_centred(stored) && stored->outside_share <= 0.05f && stored->z_error > 0.02f &&
           (is_dead_centre || doctor_test_curl(evidence->image, NORMALS_REBUILD_Z).agreement != 0);
}

// Black, mid-grey or white throughout.
static bool blue_is_filler(const Statistics *stored) {
    float level = fabsf(stored->mean[BLUE]);
    return is_constant(stored, BLUE) && (level > 0.9f || level < 0.02f);
}

// Black in places and white elsewhere, though x and y call for a z that would round to neither.
static bool blue_is_mask(const Statistics *stored) {
    float root_mean_square = hypotf(stored->mean[BLUE], stored->spread[BLUE]);
    return root_mean_square > 0.9999f && stored->length_error > 0.002f;
}

// A z falls as x and y grow, even one that is badly scaled. Another map in its place does not, or
// else it rises along the slopes, as heights do.
static bool has_data_in_blue(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    const Image *image = evidence->image;
    bool z_fits = stored->length_error < 0.01f && !blue_is_mask(stored);
    if (blue_is_filler(stored) || z_fits || !has_xy_without_z(evidence))
        return false;
    return blue_is_mask(stored) || (stored->z_agreement < 0.4f && stored->z_error > 0.06f) ||
           (stored->inward_share > 0.1f && !is_unit_length(stored)) ||
           fabs(doctor_test_channel(image, NORMALS_REBUILD_Z, image, BLUE)) > HIGH_AGREEMENT;
}

// Unit vectors, most of which face outward as a relief's do, and some of which face the other way.
// An object-space map also has many that point sideways, which lowers the mean z of the rest.
static bool has_inward_patches(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool is_rare = stored->inward_share < 0.05f && stored->mean[BLUE] > 0.45f;
    bool is_like_a_relief = stored->inward_share < 0.45f && stored->outward_z > 0.72f;
    return stored->inward_share > 0.002f && is_unit_length(stored) && (is_rare || is_like_a_relief);
}

// Unit vectors that point into the surface, or that mostly lie along it, are in some other space.
static bool is_object_space(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool leaves_the_surface = stored->inward_share < 0.1f && stored->mean[BLUE] > 0.45f;
    bool blue_is_empty = is_constant(stored, BLUE) && stored->mean[BLUE] < -0.9f;
    return stored->length_error < 0.06f && !leaves_the_surface && !blue_is_empty;
}

static bool has_two_channels(const Evidence *evidence) {
    return blue_is_filler(&evidence->stored) && has_xy_without_z(evidence);
}

static bool is_valid(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    bool is_exactly_unit = stored->length_error < 0.06f;
    bool only_leans = hypotf(stored->mean[RED], stored->mean[GREEN]) < 0.5f * stored->mean[BLUE];
    return stored->inward_share < 0.1f && is_unit_length(stored) &&
           (is_centred(stored) || is_exactly_unit || only_leans);
}

static bool is_unnormalised(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    return is_centred(stored) && stored->inward_share < 0.1f && stored->mean[BLUE] > 0.1f;
}

// Noise can hide what gamma does to the lengths. It still moves one channel's mean, and leaves
// that channel and the other as the slopes of one surface. NULL if neither is like that.
static const char *find_gamma_under_noise(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    int moved = averages_zero(stored, RED) ? GREEN : RED, other = moved == RED ? GREEN : RED;
    bool comes_back = averages_zero(&evidence->without_gamma, moved) ||
                      averages_zero(&evidence->with_gamma, moved);
    if (!averages_zero(stored, other) || !comes_back || stored->mean[BLUE] < 0.45f ||
        fabs(doctor_test_curl(evidence->image, NORMALS_AS_IS).agreement) < FAIR_AGREEMENT)
        return NULL;
    return moved == RED ? "red" : "green";
}

static const struct {
    bool (*holds)(const Evidence *evidence);
    Content content;
    NormalReading reading;
} checks[] = {
    {has_x_in_alpha, HOLDS_X_IN_ALPHA, NORMALS_DERIVE},
    {is_grey, HOLDS_GREY, NORMALS_DERIVE},
    {has_lost_x, HOLDS_X_LOST, NORMALS_DERIVE},
    {is_picture, HOLDS_PICTURE, NORMALS_DERIVE},
    {has_gamma_in_part, HOLDS_GAMMA_IN_PART, NORMALS_DERIVE},
    {is_gamma_encoded, HOLDS_GAMMA_ENCODED, NORMALS_UNDO_GAMMA},
    {is_gamma_decoded, HOLDS_GAMMA_DECODED, NORMALS_APPLY_GAMMA},
    {is_not_encoded, HOLDS_NOT_ENCODED, NORMALS_DERIVE},
    {has_jpeg_blocks, HOLDS_JPEG_BLOCKS, NORMALS_AS_IS},
    {has_data_in_blue, HOLDS_DATA_IN_BLUE, NORMALS_REBUILD_Z},
    {has_inward_patches, HOLDS_INWARD_PATCHES, NORMALS_AS_IS},
    {is_object_space, HOLDS_OBJECT_SPACE, NORMALS_DERIVE},
    {has_two_channels, HOLDS_TWO_CHANNELS, NORMALS_REBUILD_Z},
    {is_valid, HOLDS_NORMALS, NORMALS_AS_IS},
    {is_unnormalised, HOLDS_UNNORMALISED, NORMALS_AS_IS},
};

NormalEncoding doctor_find_encoding(const Image *image) {
    Evidence evidence = {.image = image,
                         .stored = measure_texels(image, NORMALS_AS_IS),
                         .without_gamma = measure_texels(image, NORMALS_UNDO_GAMMA),
                         .with_gamma = measure_texels(image, NORMALS_APPLY_GAMMA)};
    evidence.channels_with_gamma = find_channels_with_gamma(&evidence);
    NormalEncoding found = {HOLDS_OTHER_DATA, NORMALS_DERIVE, evidence.stored.length_error,
                            evidence.stored.inward_share, evidence.channels_with_gamma};
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
        if (checks[i].holds(&evidence)) {
            found.content = checks[i].content;
            found.reading = checks[i].reading;
            return found;
        }
    found.channels_with_gamma = find_gamma_under_noise(&evidence);
    if (found.channels_with_gamma)
        found.content = HOLDS_GAMMA_IN_PART;
    return found;
}
