// The findings on a normal map that need no height map.
#include "asset/doctor/examine.h"

#include "asset/doctor/borders.h"
#include "asset/doctor/texel_statistics.h"
#include "base/text.h"

#define CERTAINLY(reading)                                                                         \
    { .corrections = {.normals = (reading)}, .is_certain = true }

static const struct {
    FindingCode code;
    const char *message;
    Fix fix;
} faults[] = {
    [HOLDS_X_IN_ALPHA] = {FOUND_X_IN_ALPHA,
                          "x is in alpha, as DXT5nm keeps it",
                          {"moving alpha to red"}},
    [HOLDS_GREY] = {FOUND_NOT_NORMALS,
                    "a grey image, so not a normal map",
                    {.corrections = {.normals = NORMALS_AS_HEIGHT}}},
    [HOLDS_X_LOST] = {FOUND_X_LOST,
                      "pink, so a DXT5nm map that has lost the alpha which held its x",
                      {"export it again with alpha"}},
    [HOLDS_PICTURE] = {FOUND_NOT_NORMALS,
                       "not a normal map, but a colour picture",
                       {"give it as the albedo, and look for a mostly lilac-blue file"}},
    [HOLDS_GAMMA_ENCODED] = {FOUND_GAMMA_ENCODED, "gamma-encoded, as if they were colours",
                             CERTAINLY(NORMALS_UNDO_GAMMA)},
    [HOLDS_GAMMA_DECODED] = {FOUND_GAMMA_DECODED, "darkened, as if they had been decoded from sRGB",
                             CERTAINLY(NORMALS_APPLY_GAMMA)},
    [HOLDS_GAMMA_IN_PART] = {FOUND_GAMMA_IN_PART,
                             "gamma was put on or taken off only some of the channels",
                             {"export it again with every channel linear"}},
    [HOLDS_NOT_ENCODED] = {FOUND_NOT_ENCODED,
                           "flat is stored as (0, 0, 255), where it should be (128, 128, 255)",
                           {"store each part of a normal as 0.5 n + 0.5"}},
    [HOLDS_JPEG_BLOCKS] = {FOUND_JPEG_BLOCKS,
                           "JPEG compression has left 8x8 blocks, which show in the light",
                           {"export it from its source as a PNG"}},
    [HOLDS_DATA_IN_BLUE] = {FOUND_DATA_IN_BLUE, "blue holds some other map",
                            CERTAINLY(NORMALS_REBUILD_Z)},
    [HOLDS_OBJECT_SPACE] = {FOUND_OBJECT_SPACE,
                            "an object-space (or world-space) map, which points every way",
                            {"bake it again in tangent space"}},
    [HOLDS_TWO_CHANNELS] = {FOUND_TWO_CHANNELS, "two channels, with no usable z in blue",
                            CERTAINLY(NORMALS_REBUILD_Z)},
    [HOLDS_INWARD_PATCHES] = {FOUND_INWARD_PATCHES,
                              "patches point into the surface, where the baker's rays met the far "
                              "side of the detailed mesh",
                              {"bake again with a larger cage or ray distance, and check that "
                               "mesh for faces that are inside out"}},
    [HOLDS_UNNORMALISED] = {FOUND_NOT_UNIT_LENGTH, "far from unit length", {"bake them again"}},
    [HOLDS_OTHER_DATA] = {FOUND_NOT_NORMALS,
                          "not a normal map; perhaps packed occlusion, roughness and metal, or "
                          "colours",
                          {"look for a mostly lilac-blue file"}},
};

NormalEncoding examine_encoding(const Maps *maps, Report *report) {
    NormalEncoding found = doctor_find_encoding(&maps->normals);
    if (found.content == HOLDS_NORMALS) {
        report_add(report, FOUND_FACT, "normals: fine, within %.2f of unit length on average",
                   found.length_error);
        return found;
    }
    Finding *finding = report_add(report, faults[found.content].code, "normals: %s",
                                  faults[found.content].message);
    finding->fix = faults[found.content].fix;
    if (finding->fix.advice && (maps->heights.texels || found.reading == NORMALS_DERIVE))
        finding->other_fix = (Fix){maps->heights.texels ? "until then, use the heights"
                                                        : "until then, leave it flat",
                                   {.normals = NORMALS_DERIVE}};
    if (found.content == HOLDS_INWARD_PATCHES)
        text_append(finding->evidence, sizeof finding->evidence, "%.1f%% of texels have z below 0",
                    100 * found.inward_share);
    else if (found.content == HOLDS_UNNORMALISED)
        text_append(finding->evidence, sizeof finding->evidence, "by %.2f on average",
                    found.length_error);
    else if (found.content == HOLDS_GAMMA_IN_PART)
        text_append(finding->evidence, sizeof finding->evidence, "it is wrong in %s",
                    found.channels_with_gamma);
    return found;
}

// How far the heights climb from one edge to the other, along u and along v, from -1 to 1.
static vec2s overall_rise(const HeightMap *map) {
    double along_u = 0, along_v = 0;
    for (int y = 0; y < map->height; y++)
        along_u += height_map_texel(map, map->width - 1, y) - height_map_texel(map, 0, y);
    for (int x = 0; x < map->width; x++)
        along_v += height_map_texel(map, x, map->height - 1) - height_map_texel(map, x, 0);
    return (vec2s){
        {(float)(along_u / map->height / UINT16_MAX), (float)(along_v / map->width / UINT16_MAX)}};
}

// Over a whole relief the slopes up and down cancel, unless its heights really climb.
static void examine_lean(const Maps *maps, NormalReading reading, SlopeVerdict verdict,
                         Report *report) {
    const float least_degrees = 5;
    Statistics found = measure_texels(&maps->normals, reading);
    float z = fmaxf(found.mean[2], 0.05f);
    vec2s slope = {{-found.mean[0] / z, -found.mean[1] / z}};
    float degrees = glm_deg(atanf(glms_vec2_norm(slope)));
    if (degrees < least_degrees)
        return;
    if (verdict.is_in_order) {
        vec2s climb = glms_vec2_scale(overall_rise(&maps->heights), (float)verdict.height_scale);
        climb.y *= maps_aspect(maps);
        if (glms_vec2_distance(slope, climb) < 0.5f * glms_vec2_norm(slope))
            return;
    }
    Finding *finding = report_add(
        report, FOUND_LEAN,
        "normals: the whole map leans by %.0f degrees, so it is lit as if it were tilted", degrees);
    finding->fix.advice = "bake or scan it again square to the surface, with no colour correction";
    text_append(finding->evidence, sizeof finding->evidence,
                "x and y average %.2f and %.2f, where a level surface has 0", found.mean[0],
                found.mean[1]);
}

static void examine_border(const Image *normals, Report *report) {
    Border border = doctor_find_border(normals);
    if (border == BORDER_LEFT_FLAT)
        report_add(report, FOUND_FLAT_BORDER,
                   "normals: the outermost texels were left flat, so the map does not tile: a seam "
                   "shows at every edge")
            ->fix.advice = "make it again from the heights, with wrapping turned on";
    if (border == BORDER_JUMPS)
        report_add(report, FOUND_SEAM,
                   "normals: opposite edges do not match, so the map does not tile without a seam")
            ->fix.advice = "make the source seamless, or clamp the map and use it only once";
}

void examine_layout(const Maps *maps, NormalReading reading, MapContext context,
                    SlopeVerdict verdict, Report *report) {
    examine_lean(maps, reading, verdict, report);
    Padding padding = doctor_find_padding(&maps->normals, context.edges);
    bool is_atlas = padding != PADDING_NOT_NEEDED;
    if (!is_atlas && !context.is_used_once)
        examine_border(&maps->normals, report);
    if (padding == PADDING_MISSING)
        report_add(report, FOUND_NO_PADDING,
                   "padding: none, so the background bleeds into every seam")
            ->fix.advice = "bake with a margin of 8 texels or more, or dilate the islands";
    if (padding == PADDING_UNKNOWN)
        report_add(report, FOUND_FACT,
                   "padding: cannot tell from the map alone; give its model too");
}
