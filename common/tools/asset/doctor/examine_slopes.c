// Which way red, green and the heights point, from how they agree with one another.
#include "asset/doctor/examine.h"

#include "asset/doctor/slopes.h"
#include "asset/doctor/texel_statistics.h"
#include "base/text.h"

#include <stdio.h>

// Each from -1 to 1, and 0 where there is no telling.
typedef struct {
    double red_with_heights, green_with_heights;
    double red_with_green;
    int curl_side; // 0 if red_with_green came from the heights
    double height_scale;
    bool is_mismatch; // both maps have relief, but not the same
    double match;
    bool is_guessed; // one of two readings was chosen by the colours alone
} Agreements;

// Both axes as one test. If the curl has told whether red and green agree, the heights must agree
// with them in that way too, which chance does less often.
static double overall_match(Fit along_u, Fit along_v, double red_with_green) {
    double sign = red_with_green != 0 ? red_with_green : along_u.xy * along_v.xy;
    Fit both = {along_u.xx + along_v.xx, along_u.xy + copysign(1, sign) * along_v.xy,
                along_u.yy + along_v.yy};
    return fabs(fit_correlation(both));
}

static Agreements measure_agreements(const Maps *maps, NormalReading reading) {
    CurlTest curl = doctor_test_curl(&maps->normals, reading);
    Agreements found = {.red_with_green = curl.agreement, .curl_side = curl.side};
    if (!maps->heights.texels)
        return found;
    RiseTest red = doctor_test_rises(&maps->normals, reading, &maps->heights, 0);
    RiseTest green = doctor_test_rises(&maps->normals, reading, &maps->heights, 1);
    bool is_curl_sure = fabs(curl.agreement) > HIGH_AGREEMENT;
    found.match = overall_match(red.fit, green.fit, is_curl_sure ? curl.agreement : 0);
    if (found.match < FAIR_AGREEMENT) {
        found.is_mismatch = (red.has_relief || green.has_relief) &&
                            !doctor_finds_detail(&maps->normals, reading, &maps->heights);
        return found;
    }
    found.red_with_heights = red.agreement;
    found.green_with_heights = green.agreement;
    found.height_scale = red.agreement != 0 ? red.height_scale : green.height_scale;

    // Any two of the three agreements give the third.
    double weaker = fmin(fabs(red.agreement), fabs(green.agreement));
    if (weaker > fabs(curl.agreement)) {
        found.red_with_green = copysign(weaker, red.agreement * green.agreement);
        found.curl_side = 0;
    }
    if (red.agreement == 0 && fabs(found.red_with_green) > FAIR_AGREEMENT)
        found.red_with_heights = green.agreement * found.red_with_green;
    return found;
}

// Near 1 if the colours are dark where the height map is, and near -1 if they are light there.
static double colors_with_heights(const Maps *maps) {
    enum { SAMPLES = 8192 };
    if (!maps->albedo.rgba)
        return 0;
    Fit fit = {0};
    for (int i = 0; i < SAMPLES; i++) {
        Texel place = sample_place(&maps->albedo, i);
        const uint8_t *rgb = texel_at(&maps->albedo, place.x, place.y);
        fit_add(&fit, height_under(&maps->albedo, &maps->heights, place), rgb[0] + rgb[1] + rgb[2]);
    }
    return fit_correlation(fit_about_means(fit));
}

// Flipped red gives the very same texels as green down beside a depth map. The second is far more
// common, and is reported alone if the colours speak for it too. Grooves are usually dark, but
// mortar can be light, so colours never make either certain.
static bool report_two_readings(const Maps *maps, Report *report) {
    const double clearly = 0.4;
    double colors = colors_with_heights(maps);
    if (colors < -clearly)
        return false;
    const Corrections green_and_depth = {.green = GREEN_DOWN, .is_depth = true};
    const Corrections red = {.red_left = true};
    Finding *finding = report_add(
        report, FOUND_TWO_READINGS,
        "two readings fit these maps, and the slopes cannot tell which is right; try both, and "
        "keep the one whose grooves sink");
    bool red_first = colors > clearly;
    if (red_first) {
        finding->fix = (Fix){"either red is flipped", red};
        finding->other_fix = (Fix){"or green is down and the heights are depth", green_and_depth};
    } else {
        finding->fix = (Fix){"either green is down and the heights are depth", green_and_depth};
        finding->other_fix = (Fix){"or red is flipped", red};
    }
    text_append(finding->evidence, sizeof finding->evidence, "the first is likelier, since %s",
                red_first ? "the colours are dark where the height map is" : "flipped red is rare");
    return true;
}

static void report_heights(Agreements found, MapContext context, bool has_normals, Report *report) {
    if (found.is_mismatch) {
        Finding *finding = report_add(report, FOUND_HEIGHTS_MISMATCH,
                                      "heights: they do not match the normal map, so they belong "
                                      "to another material, or are turned or mirrored");
        finding->fix.advice = "find the height map that was made with these normals";
        finding->other_fix = (Fix){"or make one from them", {.derive_heights = true}};
        text_append(finding->evidence, sizeof finding->evidence, "agreement %.2f of 1",
                    found.match);
    }
    const Fix invert = {.corrections = {.is_depth = true}, .is_certain = !found.is_guessed};
    if (found.red_with_heights > 0)
        report_add(report, FOUND_FACT, "heights: white is high");
    else if (context.named_depth)
        report_add(report, FOUND_NAMED_DEPTH, "heights: depth, as the name says")->fix = invert;
    else if (found.red_with_heights < 0)
        report_add(report, FOUND_DEPTH, "heights: really depth, with white low")->fix = invert;
    else if (!found.is_mismatch)
        report_add(report, FOUND_FACT, "heights: cannot tell height from depth %s",
                   has_normals ? "unless red follows their slopes" : "without a normal map");
    if (found.red_with_heights > 0 && context.named_depth)
        report_add(report, FOUND_IGNORED, "the word depth in the height map's name");
}

static void report_scale(double scale, Report *report) {
    if (scale > 0)
        report_add(report, FOUND_HEIGHT_SCALE, "height_scale: %.3f matches the normal map", scale)
            ->fix.height_scale = (float)scale;
    else
        report_add(report, FOUND_FACT, "height_scale: cannot tell");
}

static const char *confidence_in(double agreement) {
    if (agreement > HIGH_AGREEMENT)
        return "high";
    return agreement > FAIR_AGREEMENT ? "fair" : "low";
}

// Ridges along u say nothing of red. Green and the heights must still agree, once each is read as
// it is named, but if they do not, either could be upside down.
static void report_ridges(Agreements found, MapContext context, Report *report) {
    bool should_agree = context.named_depth == context.named_green_down;
    if (found.green_with_heights == 0 || (found.green_with_heights > 0) == should_agree)
        return;
    Finding *finding = report_add(report, FOUND_GREEN_IN_DOUBT,
                                  "green and the heights disagree, and red cannot say which is "
                                  "upside down");
    finding->fix = (Fix){context.named_green_down ? "try green=up" : "try green=down"};
    finding->other_fix = (Fix){context.named_depth ? "or heights=height" : "or heights=depth"};
}

static void report_green(Agreements found, MapContext context, Report *report) {
    double agreement = fabs(found.red_with_green);
    bool is_clear = agreement > FAIR_AGREEMENT, is_up = found.red_with_green > 0;
    Fix flip = {.corrections = {.green = GREEN_DOWN}, .is_certain = is_clear && !found.is_guessed};
    if (context.named_green_down && !(is_up && is_clear)) {
        flip.is_certain = true;
        report_add(report, FOUND_NAMED_DIRECTX, "green: down, as the name says")->fix = flip;
        return;
    }
    if (context.named_green_down)
        report_add(report, FOUND_IGNORED, "the normal map's name, which says DirectX");
    if (agreement == 0) {
        report_add(report, FOUND_GREEN_UNKNOWN, "green: unknown from these pixels, so taken as up");
        return;
    }
    Finding *finding;
    const double swapped = 0.45; // with red and green swapped, any relief agrees by about a third
    if (is_up && agreement < swapped) {
        finding =
            report_add(report, FOUND_GREEN_UNKNOWN,
                       "green: up, but it fits red poorly, as it does if the two are swapped");
    } else if (is_up) {
        finding = report_add(report, FOUND_FACT, "green: up");
    } else {
        finding =
            report_add(report, is_clear ? FOUND_GREEN_DOWN : FOUND_GREEN_IN_DOUBT, "green: down");
        finding->fix = flip;
        if (found.red_with_heights == 0)
            finding->other_fix =
                (Fix){"or red is flipped, if that turns bumps into dents", {.red_left = true}};
    }
    char source[32] = "with the height map";
    if (found.curl_side)
        snprintf(source, sizeof source, "round %d-texel squares", found.curl_side);
    text_append(finding->evidence, sizeof finding->evidence,
                "confidence: %s (agreement %.2f of 1, %s)", confidence_in(agreement), agreement,
                source);
}

SlopeVerdict examine_slopes(const Maps *maps, NormalReading reading, MapContext context,
                            Report *report) {
    bool has_normals = reading_uses_normal_map(reading);
    context.named_green_down &= has_normals;
    Agreements found = has_normals ? measure_agreements(maps, reading) : (Agreements){0};
    SlopeVerdict verdict = {.height_scale = found.height_scale,
                            .is_in_order = found.red_with_heights > 0 && found.red_with_green >= 0};
    bool only_red_disagrees = found.red_with_heights < 0 && found.red_with_green < 0;
    found.is_guessed = only_red_disagrees && !context.named_depth && !context.named_green_down;
    bool is_open = found.is_guessed && report_two_readings(maps, report);
    if (maps->heights.texels && !is_open)
        report_heights(found, context, has_normals, report);
    if (maps->heights.texels && has_normals)
        report_scale(found.height_scale, report);
    if (maps->normals.rgba && !is_open)
        report_green(found, context, report);
    if (found.red_with_green == 0 && found.red_with_heights == 0)
        report_ridges(found, context, report);
    return verdict;
}
