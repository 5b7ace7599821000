// A table of small checks, tried in order. Most rest on two facts about a tangent-space normal map:
// its vectors are of unit length, and slopes up and down cancel, so that x and y average 0.
#include "asset/doctor/encoding.h"

#include "asset/doctor/slopes.h"
#include "asset/doctor/texel_statistics.h"

enum { RED, GREEN, BLUE, ALPHA };

typedef struct {
    const Image *image;
    Statistics stored, without_gamma, with_gamma;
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

// Gamma turns 128 into 188, which moves the mean of x and y from 0 to 0.47.
static bool is_gamma_encoded(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored, *mended = &evidence->without_gamma;
    return fminf(stored->mean[RED], stored->mean[GREEN]) > 0.25f && is_centred(mended) &&
           is_unit_length(mended) && mended->inward_share < 0.05f;
}

// Taking off a gamma that was never there turns 128 into 55.
static bool is_gamma_decoded(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored, *mended = &evidence->with_gamma;
    return fmaxf(stored->mean[RED], stored->mean[GREEN]) < -0.25f && is_centred(mended) &&
           mended->length_error < 0.05f && mended->inward_share < 0.05f;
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

// Red and green could be x and y, but blue is filler or belongs to some other map.
static bool has_two_channels(const Evidence *evidence) {
    const Statistics *stored = &evidence->stored;
    if (!is_centred(stored) || stored->outside_share > 0.05f)
        return false;
    if (is_constant(stored, BLUE) && stored->mean[BLUE] > 0.9f)
        return stored->z_error > 0.02f;
    if (stored->mean[BLUE] > 0.1f && stored->inward_share < 0.1f && !is_constant(stored, BLUE))
        return false;
    // Occlusion and roughness can average a half too, but they are not the slopes of any surface.
    bool is_dead_centre = hypotf(stored->mean[RED], stored->mean[GREEN]) < 0.04f;
    return stored->z_error > 0.02f &&
           (is_dead_centre || doctor_test_curl(evidence->image, NORMALS_REBUILD_Z).agreement != 0);
}

static bool is_sound(const Evidence *evidence) {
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

static const struct {
    bool (*holds)(const Evidence *evidence);
    Content content;
    NormalReading reading;
} checks[] = {
    {has_x_in_alpha, HOLDS_X_IN_ALPHA, NORMALS_DERIVE},
    {is_grey, HOLDS_GREY, NORMALS_DERIVE},
    {has_lost_x, HOLDS_X_LOST, NORMALS_DERIVE},
    {is_picture, HOLDS_PICTURE, NORMALS_DERIVE},
    {is_gamma_encoded, HOLDS_GAMMA_ENCODED, NORMALS_UNDO_GAMMA},
    {is_gamma_decoded, HOLDS_GAMMA_DECODED, NORMALS_APPLY_GAMMA},
    {has_inward_patches, HOLDS_INWARD_PATCHES, NORMALS_AS_IS},
    {is_object_space, HOLDS_OBJECT_SPACE, NORMALS_DERIVE},
    {has_two_channels, HOLDS_TWO_CHANNELS, NORMALS_REBUILD_Z},
    {is_sound, HOLDS_NORMALS, NORMALS_AS_IS},
    {is_unnormalised, HOLDS_UNNORMALISED, NORMALS_AS_IS},
};

NormalEncoding doctor_find_encoding(const Image *image) {
    Evidence evidence = {.image = image,
                         .stored = measure_texels(image, NORMALS_AS_IS),
                         .without_gamma = measure_texels(image, NORMALS_UNDO_GAMMA),
                         .with_gamma = measure_texels(image, NORMALS_APPLY_GAMMA)};
    NormalEncoding found = {HOLDS_OTHER_DATA, NORMALS_DERIVE, evidence.stored.length_error,
                            evidence.stored.inward_share};
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
        if (checks[i].holds(&evidence)) {
            found.content = checks[i].content;
            found.reading = checks[i].reading;
            break;
        }
    return found;
}
