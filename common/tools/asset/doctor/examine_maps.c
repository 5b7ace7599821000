// Puts the results of the checks into words.
#include "asset/doctor/doctor.h"

#include "asset/doctor/encoding.h"
#include "asset/doctor/slopes.h"

static const struct {
    const char *finding;
    const char *control; // that cures it; with none, only the file can be mended
    const char *advice;
} encoding_words[] = {
    [HOLDS_X_IN_ALPHA] = {"x is in alpha, as DXT5nm keeps it", .advice = "move alpha to red"},
    [HOLDS_GREY] = {"a grey image, so not a normal map", "normals=as_height"},
    [HOLDS_X_LOST] = {"pink, so a DXT5nm map that has lost the alpha which held its x",
                      .advice = "export it again with alpha"},
    [HOLDS_PICTURE] = {"not a normal map, but a colour picture",
                       .advice = "give it as the albedo, and look for a mostly lilac-blue file"},
    [HOLDS_GAMMA_ENCODED] = {"gamma-encoded, as if they were colours", "normals=undo_gamma"},
    [HOLDS_GAMMA_DECODED] = {"darkened, as if they had been decoded from sRGB",
                             "normals=apply_gamma"},
    [HOLDS_OBJECT_SPACE] = {"an object-space (or world-space) map, which points every way",
                            .advice = "bake it again in tangent space"},
    [HOLDS_TWO_CHANNELS] = {"two channels, with no usable z in blue", "normals=rebuild_z"},
    [HOLDS_OTHER_DATA] = {"not a normal map; perhaps packed occlusion, roughness and metal, or "
                          "colours",
                          .advice = "look for a mostly lilac-blue file"},
};

static void report_encoding(NormalEncoding encoding, bool has_heights, Report *report) {
    if (encoding.content == HOLDS_NORMALS) {
        report_add(report, "normals: fine, within %.2f of unit length on average\n",
                   encoding.length_error);
        return;
    }
    if (encoding.content == HOLDS_UNNORMALISED) {
        report_add(report, "normals: far from unit length, by %.2f on average -> %s\n",
                   encoding.length_error, has_heights ? "normals=derive" : "bake them again");
        return;
    }
    const char *control = encoding_words[encoding.content].control;
    const char *advice = encoding_words[encoding.content].advice;
    report_add(report, "normals: %s -> %s\n", encoding_words[encoding.content].finding,
               control ? control : advice);
    if (!control)
        report_add(report, "  until then, %s -> normals=derive\n",
                   has_heights ? "use the heights" : "leave it flat");
}

// How the maps agree: each from -1 to 1, and 0 where there is no telling.
typedef struct {
    double red_with_heights, green_with_heights;
    double red_with_green;
    int curl_side; // 0 if red_with_green came from the heights
    double height_scale;
} Agreements;

static Agreements measure_agreements(const Maps *maps, NormalReading reading) {
    CurlTest curl = doctor_test_curl(&maps->normals, reading);
    Agreements found = {.red_with_green = curl.agreement, .curl_side = curl.side};
    if (!maps->heights.texels)
        return found;
    RiseTest red = doctor_test_rises(&maps->normals, reading, &maps->heights, 0);
    RiseTest green = doctor_test_rises(&maps->normals, reading, &maps->heights, 1);
    found.red_with_heights = red.agreement;
    found.green_with_heights = green.agreement;
    found.height_scale = red.agreement != 0 ? red.height_scale : green.height_scale;

    // Any two of the three agreements give the third.
    double weaker = fmin(fabs(red.agreement), fabs(green.agreement));
    if (weaker > fabs(curl.agreement)) {
        found.red_with_green = copysign(weaker, red.agreement * green.agreement);
        found.curl_side = 0;
    }
    if (red.agreement == 0)
        found.red_with_heights = green.agreement * found.red_with_green;
    return found;
}

typedef struct {
    bool is_depth, red_left;
} Verdict;

// Negating red, green and the heights all together changes no agreement, so there are always two
// readings. Flipped red is rare, and is chosen only where the other needs two faults, and the
// files' names speak for neither of them.
static Verdict choose_reading(Agreements found, MapContext context) {
    if (found.red_with_heights == 0) // ridges along u say nothing of red, so go by green
        return (Verdict){.is_depth = found.green_with_heights == 0 && context.named_depth};
    if (found.red_with_heights > 0)
        return (Verdict){0};
    bool needs_two_faults = found.red_with_green < 0;
    bool red_left = needs_two_faults && !context.named_depth && !context.named_green_down;
    return (Verdict){.is_depth = !red_left, .red_left = red_left};
}

static void report_heights(Agreements found, Verdict verdict, bool has_normals, Report *report) {
    if (found.red_with_heights != 0 && verdict.is_depth)
        report_add(report, "heights: really depth, with white low -> heights=depth\n");
    else if (found.red_with_heights != 0)
        report_add(report, "heights: white is high\n");
    else if (verdict.is_depth)
        report_add(report, "heights: depth, by the file's name alone -> heights=depth\n");
    else if (found.green_with_heights != 0)
        report_add(report, "heights: cannot tell height from depth, since red shows no slopes\n");
    else if (has_normals)
        report_add(report,
                   "heights: cannot tell height from depth: the normal map does not match\n");
    else
        report_add(report, "heights: cannot tell height from depth without a normal map\n");

    if (found.height_scale > 0)
        report_add(report, "height_scale: %.3f matches the normal map -> height_scale=%.3f\n",
                   found.height_scale, fmin(found.height_scale, MAPS_MAX_HEIGHT_SCALE));
    else if (has_normals)
        report_add(report, "height_scale: cannot tell\n");
}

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

static void report_levels(const HeightMap *heights, Report *report) {
    bool seen[UINT16_MAX + 1] = {0};
    int levels = 0;
    for (size_t i = 0; i < (size_t)heights->width * heights->height && levels <= 256; i++) {
        levels += !seen[heights->texels[i]];
        seen[heights->texels[i]] = true;
    }
    if (levels < 4)
        report_add(report, "levels: %d, so there are no slopes\n", levels);
    else if (levels <= 256 && !has_fine_steps(seen))
        report_add(report, "levels: %d, 8-bit, so slopes are terraced -> terraces=smooth\n",
                   levels);
    else
        report_add(report, "levels: more than 8 bits\n");
}

static const char *confidence_in(double agreement) {
    if (agreement > 0.6)
        return "high";
    return agreement > 0.35 ? "fair" : "low";
}

static void report_confidence(Agreements found, Report *report) {
    double agreement = fabs(found.red_with_green);
    report_add(report, "  confidence: %s (agreement %.2f of 1, ", confidence_in(agreement),
               agreement);
    if (found.curl_side)
        report_add(report, "round %d-texel squares)\n", found.curl_side);
    else
        report_add(report, "with the height map)\n");
}

static void report_directions(Agreements found, Verdict verdict, Report *report) {
    if (found.red_with_green == 0) {
        report_add(report, "green: unknown (cannot tell from these pixels)\n");
        return;
    }
    bool green_down = found.red_with_green < 0 && !verdict.red_left;
    report_add(report, green_down ? "green: down -> green=down\n" : "green: up\n");
    report_confidence(found, report);
    if (verdict.red_left)
        report_add(report,
                   "red: flipped, going by the height map -> red=left\n"
                   "  or that holds depth, and green is down -> green=down heights=depth\n");
    else if (green_down && found.red_with_heights == 0)
        report_add(report, "  or red is flipped, if that turns bumps into dents -> red=left\n");
}

static void report_padding(Padding padding, Report *report) {
    if (padding == PADDING_MISSING)
        report_add(report, "padding: none, so the background bleeds into every seam -> bake with a "
                           "margin of 8 texels or more, or dilate the islands\n");
    if (padding == PADDING_UNKNOWN)
        report_add(report, "padding: cannot tell from the map alone; give its model too\n");
}

bool doctor_examine_maps(const Maps *maps, MapContext context, Report *report) {
    NormalReading reading = NORMALS_DERIVE;
    if (maps->normals.rgba) {
        NormalEncoding encoding = doctor_find_encoding(&maps->normals);
        report_encoding(encoding, maps->heights.texels, report);
        reading = encoding.reading;
    }
    bool has_normals = reading_uses_normal_map(reading);
    Agreements found = has_normals ? measure_agreements(maps, reading) : (Agreements){0};
    Verdict verdict = choose_reading(found, context);
    if (maps->heights.texels) {
        report_heights(found, verdict, has_normals, report);
        report_levels(&maps->heights, report);
    }
    if (maps->normals.rgba)
        report_directions(found, verdict, report);
    if (has_normals)
        report_padding(doctor_find_padding(&maps->normals, context.edges), report);
    return maps->heights.texels && verdict.is_depth;
}
