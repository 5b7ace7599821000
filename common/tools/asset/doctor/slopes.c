#include "asset/doctor/slopes.h"

enum { U, V };
enum { SQUARES = 2048, LARGEST_SIDE = 64, RUNS = 8192 };

// A correlation of n unrelated pairs strays from 0 by about 1 / sqrt(n). This many times that is
// no accident.
#define SIGNIFICANCE 5.0
#define LEAST_CURL_AGREEMENT 0.2
#define LEAST_RISE_AGREEMENT 0.3

// Below these, on average, a map has no relief to speak of: about one step of an 8-bit file.
#define LEAST_RISE 0.004
#define LEAST_SLOPE 0.008

typedef struct {
    const Image *normals;
    NormalReading reading;
} SlopeField;

// The surface's rise for each unit of run along an axis, if green is up. A background tells
// nothing, and nor does a normal that points into the surface, so both count as flat.
static float slope_at(SlopeField field, int x, int y, int axis) {
    const uint8_t *rgb = texel_at(field.normals, x, y);
    vec3s normal = corrected_texel(rgb, field.reading);
    if (is_background(rgb) || normal.z < 0)
        return 0;
    return -normal.raw[axis] / fmaxf(normal.z, 0.05f);
}

// How far the surface rises, in texels, on a straight walk of `steps` texels from (x, y).
static double rise_along(SlopeField field, int x, int y, int axis, int steps) {
    double rise = 0;
    for (int step = 0; step <= steps; step++) {
        double weight = step == 0 || step == steps ? 0.5 : 1; // the trapezium rule
        int dx = axis == U ? step : 0;
        int dy = axis == V ? step : 0;
        rise += weight * slope_at(field, x + dx, y + dy, axis);
    }
    return rise;
}

// Walk from one corner of a square to the opposite one, either way round, and you arrive at the
// same height: bottom + right = left + top. So top - bottom, which comes from red alone, must equal
// right - left, which comes from green alone.
static double agreement_on_squares(SlopeField field, int side) {
    Fit fit = {0};
    int witnesses = 0;
    for (int i = 0; i < SQUARES; i++) {
        Texel corner = sample_place(field.normals, i);
        double bottom = rise_along(field, corner.x, corner.y, U, side);
        double top = rise_along(field, corner.x, corner.y + side, U, side);
        double left = rise_along(field, corner.x, corner.y, V, side);
        double right = rise_along(field, corner.x + side, corner.y, V, side);
        // atan keeps a few cliffs from outvoting everything else.
        double from_red = atan(4 * (top - bottom) / side);
        double from_green = atan(4 * (right - left) / side);
        fit_add(&fit, from_red, from_green);
        witnesses += from_red != 0 && from_green != 0;
    }
    // Squares that overlap tell the same story twice.
    double room = (double)field.normals->width * field.normals->height / (side * side);
    double independent = fmin(room / SQUARES, 1) * witnesses;
    double agreement = fit_correlation(fit);
    return fabs(agreement) * sqrt(independent) > SIGNIFICANCE ? agreement : 0;
}

// Grain drowns the smallest squares, and fine relief cancels out in the largest. So all sizes vote.
CurlTest doctor_test_curl(const Image *normals, NormalReading reading) {
    SlopeField field = {normals, reading};
    CurlTest best = {0};
    double votes = 0, turnout = 0;
    for (int side = 1; side <= LARGEST_SIDE; side *= 2) {
        double agreement = agreement_on_squares(field, side);
        votes += agreement;
        turnout += fabs(agreement);
        if (fabs(agreement) > fabs(best.agreement))
            best = (CurlTest){agreement, side};
    }
    bool is_clear = fabs(best.agreement) >= LEAST_CURL_AGREEMENT;
    bool has_majority = votes * best.agreement > 0 && fabs(votes) > 0.5 * turnout;
    return is_clear && has_majority ? best : (CurlTest){0};
}

// Fits the rise that the normals add up to, in tile widths, against the rise in the height map.
// Short runs ride over the grain that only one of the maps has.
RiseTest doctor_test_rises(const Image *normals, NormalReading reading, const HeightMap *heights,
                           int axis) {
    SlopeField field = {normals, reading};
    int steps = 2 + normals->width / 64;
    Fit fit = {0};
    for (int i = 0; i < RUNS; i++) {
        Texel start = sample_place(normals, i);
        Texel end = {start.x + (axis == U ? steps : 0), start.y + (axis == V ? steps : 0)};
        if (end.x >= normals->width || end.y >= normals->height)
            continue; // the maps need not tile
        double from_heights =
            height_under(normals, heights, end) - height_under(normals, heights, start);
        double from_normals = rise_along(field, start.x, start.y, axis, steps) / normals->width;
        fit_add(&fit, from_heights, from_normals);
    }
    fit = fit_about_means(fit); // so that a map which leans as a whole still agrees
    double run = (double)steps / normals->width;
    bool heights_vary = fit.xx > fit.count * LEAST_RISE * LEAST_RISE;
    bool normals_vary = fit.yy > fit.count * (LEAST_SLOPE * run) * (LEAST_SLOPE * run);
    RiseTest test = {.fit = fit, .has_relief = heights_vary && normals_vary};
    if (fabs(fit_correlation(fit)) >= LEAST_RISE_AGREEMENT) {
        test.agreement = fit_correlation(fit);
        test.height_scale = fabs(fit.xy / fit.xx);
    }
    return test;
}

// As doctor_test_rises, but of how the rise changes from one short run to the next.
static double agreement_of_bends(SlopeField field, const HeightMap *heights, int axis) {
    enum { STEPS = 2 };
    const Image *normals = field.normals;
    int dx = axis == U ? STEPS : 0, dy = axis == V ? STEPS : 0;
    Fit fit = {0};
    for (int i = 0; i < 8 * RUNS; i++) {
        Texel here = sample_place(normals, i);
        Texel before = {here.x - dx, here.y - dy}, after = {here.x + dx, here.y + dy};
        if (before.x < 0 || before.y < 0 || after.x >= normals->width || after.y >= normals->height)
            continue;
        double bend = height_under(normals, heights, before) +
                      height_under(normals, heights, after) -
                      2 * height_under(normals, heights, here);
        if (bend != 0)
            fit_add(&fit, bend,
                    rise_along(field, here.x, here.y, axis, STEPS) -
                        rise_along(field, before.x, before.y, axis, STEPS));
    }
    return fabs(fit_correlation(fit)) * sqrt(fit.count) > SIGNIFICANCE ? fit_correlation(fit) : 0;
}

// A model's normal map also holds the baked shape of the model, which its height map leaves out.
// That shape bends slowly, so the detail still shows wherever the heights bend sharply.
bool doctor_finds_detail(const Image *normals, NormalReading reading, const HeightMap *heights) {
    SlopeField field = {normals, reading};
    return agreement_of_bends(field, heights, U) > FAIR_AGREEMENT &&
           fabs(agreement_of_bends(field, heights, V)) > FAIR_AGREEMENT; // green may be down
}

double doctor_test_channel(const Image *normals, NormalReading reading, const Image *image,
                           int channel) {
    HeightMap heights;
    if (!heights_from_channel(image, channel, &heights, &(Error){0}))
        return 0;
    double along_u = doctor_test_rises(normals, reading, &heights, U).agreement;
    double along_v = doctor_test_rises(normals, reading, &heights, V).agreement;
    free(heights.texels);
    return copysign(fmin(fabs(along_u), fabs(along_v)), along_u);
}
