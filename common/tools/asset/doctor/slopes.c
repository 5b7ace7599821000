#include "asset/doctor/slopes.h"

#include "asset/doctor/texel_statistics.h"

enum { U, V };
enum { SQUARES = 2048, LARGEST_SIDE = 64, RUNS = 8192 };

// A correlation of n unrelated pairs strays from 0 by about 1 / sqrt(n). This many times that is
// no accident.
#define SIGNIFICANCE 5.0
#define LEAST_CURL_AGREEMENT 0.2
#define LEAST_RISE_AGREEMENT 0.3

typedef struct {
    const Image *normals;
    NormalReading reading;
} SlopeField;

// The surface's rise for each unit of run along an axis, if green is up. A background is flat.
static float slope_at(SlopeField field, int x, int y, int axis) {
    const uint8_t *rgb = texel_at(field.normals, x, y);
    if (is_background(rgb))
        return 0;
    vec3s normal = corrected_texel(rgb, field.reading);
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

// From 0 to 1, under a texel of a normal map that may be of another size.
static double height_under(const Image *normals, const HeightMap *heights, int x, int y) {
    int height_x = (int)((x + 0.5) * heights->width / normals->width);
    int height_y = (int)((y + 0.5) * heights->height / normals->height);
    return height_map_texel(heights, height_x, height_y) / (double)UINT16_MAX;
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
        double from_heights = height_under(normals, heights, end.x, end.y) -
                              height_under(normals, heights, start.x, start.y);
        double from_normals = rise_along(field, start.x, start.y, axis, steps) / normals->width;
        fit_add(&fit, from_heights, from_normals);
    }
    double agreement = fit_correlation(fit);
    if (fabs(agreement) < LEAST_RISE_AGREEMENT)
        return (RiseTest){0};
    return (RiseTest){agreement, fabs(fit.xy / fit.xx)};
}
