// The outline of the doctor's visit, and the findings that need the heights alone.
#include "asset/doctor/examine.h"

#include "base/text.h"

// A 16-bit map may have few levels too, but then some of them lie closer than 8 bits allow.
static bool has_fine_steps(const bool seen[UINT16_MAX + 1]) {
    enum { HALF_AN_8_BIT_STEP = 128 };
    int last = -HALF_AN_8_BIT_STEP;
    for (int level = 0; level <= UINT16_MAX; level++) {
        if (!seen[level])
            continue;
        if (level - last < HALF_AN_8_BIT_STEP)
            return true;
        last = level;
    }
    return false;
}

static void examine_levels(const HeightMap *heights, Report *report) {
    bool seen[UINT16_MAX + 1] = {0};
    int levels = 0;
    for (size_t i = 0; i < (size_t)heights->width * heights->height && levels <= 256; i++) {
        levels += !seen[heights->texels[i]];
        seen[heights->texels[i]] = true;
    }
    if (levels < 4)
        report_add(report, FOUND_FACT, "levels: %d, so there are no slopes", levels);
    else if (levels <= 256 && !has_fine_steps(seen))
        report_add(report, FOUND_TERRACES, "levels: %d, 8-bit, so slopes are terraced", levels)
            ->fix.corrections.smooth = true;
    else
        report_add(report, FOUND_FACT, "levels: more than 8 bits");
}

// A march spends its layers on the whole range, so few of them meet a relief that fills little.
static void examine_range(const HeightMap *heights, double height_scale, Report *report) {
    const double least_share = 0.33;
    HeightRange range = height_range(heights);
    double share = (range.highest - range.lowest) / (double)UINT16_MAX;
    if (share == 0 || share >= least_share)
        return;
    Finding *finding = report_add(report, FOUND_NARROW_RANGE,
                                  "heights: they use only %.0f%% of their range, which wastes most "
                                  "of a march's layers and can sink the whole relief",
                                  100 * share);
    finding->fix = (Fix){.corrections = {.stretch_range = true},
                         .height_scale = (float)(share * height_scale)};
    text_append(finding->evidence, sizeof finding->evidence, "they run from %.2f to %.2f",
                range.lowest / (double)UINT16_MAX, range.highest / (double)UINT16_MAX);
}

void doctor_examine_maps(const Maps *maps, MapContext context, Report *report) {
    NormalReading reading = NORMALS_DERIVE;
    if (maps->normals.rgba) {
        NormalEncoding encoding = examine_encoding(maps, report);
        reading = encoding.reading;
        context.is_used_once |= encoding.content == HOLDS_JPEG_BLOCKS; // each edge is a seam then
    }
    SlopeVerdict verdict = examine_slopes(maps, reading, context, report);
    if (reading_uses_normal_map(reading))
        examine_layout(maps, reading, context, verdict, report);
    if (maps->heights.texels) {
        if (!context.has_part_of_range)
            examine_range(&maps->heights, verdict.height_scale, report);
        examine_levels(&maps->heights, report);
    } else if (reading_uses_normal_map(reading)) {
        report_add(report, FOUND_NO_HEIGHTS, "there are no heights, so there is no parallax")->fix =
            (Fix){"making them from the normals", {.derive_heights = true}};
    }
}
