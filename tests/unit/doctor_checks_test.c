// Every image is made from one surface whose normals are known in closed form. Each check has an
// image that it must name, and all the others are images that it must not.
#include "asset/doctor/encoding.h"
#include "asset/import/material.h"
#include "base/text.h"
#include "support/files.h"

enum { SIDE = 128 };
#define TURN (2 * GLM_PI)
#define SCALE 0.1

static double height_at(double u, double v) {
    return 0.5 + 0.3 * sin(3 * TURN * u) * sin(2 * TURN * v) + 0.15 * sin(TURN * (u - 4 * v));
}

static vec3s normal_at(double u, double v, double scale) {
    const double step = 1e-5;
    double along_u = (height_at(u + step, v) - height_at(u - step, v)) / (2 * step);
    double along_v = (height_at(u, v + step) - height_at(u, v - step)) / (2 * step);
    return direction_of(V3(-scale * along_u, -scale * along_v, 1));
}

typedef enum {
    VALID,
    SHORTENED,
    NO_BLUE,
    GAMMA_ON,
    GAMMA_OFF,
    GREY,
    PHOTO,
    PACKED,
    SPHERE_BAKE,
    FLOOR_BAKE,
    X_IN_ALPHA,
    PINK,
    HEIGHT_IN_ALPHA,
    GLOSS_IN_ALPHA,
    CUT_OUT_PHOTO,
    ONLY_ALPHA,
    RED_FLIPPED,
    GREEN_FLIPPED,
    GRAINY_GREEN_FLIPPED,
    ONLY_GRAIN,
    BARE_ISLANDS,
    PADDED_ISLANDS,
    FEW_PATCHES,
    MANY_PATCHES,
    FLAT_BORDER,
    FLAT_JOINTS,
    CROPPED,
    LEANING,
    RED_LOWERED,
    GAMMA_ON_GREEN,
    GAMMA_OFF_RED,
    NOISY_GAMMA_ON_GREEN,
    NOT_ENCODED,
    HEIGHT_IN_BLUE,
    GLOSS_IN_BLUE,
    MASK_IN_BLUE,
    ROUGH_GROOVES_IN_ALPHA,
    FULLY_PADDED_ISLANDS,
    RIDGES,
    DETAIL_ON_A_BAKE,
} Kind;

#define RGBA(r, g, b, a) ((vec4s){{(float)(r), (float)(g), (float)(b), (float)(a)}})

static vec4s encoded(vec3s normal) {
    return RGBA(0.5 + normal.x / 2, 0.5 + normal.y / 2, 0.5 + normal.z / 2, 1);
}

// One round island of radius 0.3, smeared outward by `padding`.
static vec4s island(double u, double v, double padding) {
    double radius = hypot(u - 0.5, v - 0.5), pull = fmin(0.3 / radius, 1);
    if (radius > 0.3 + padding)
        return RGBA(0, 0, 0, 1);
    return encoded(normal_at(0.5 + (u - 0.5) * pull, 0.5 + (v - 0.5) * pull, SCALE));
}

static vec4s grainy(vec3s normal) {
    vec3s grain = glms_vec3_scale(random_vector(), 0.15f);
    return encoded(direction_of(V3(normal.x + grain.x, grain.y - normal.y, normal.z)));
}

static vec4s texel_of(Kind kind, double u, double v) {
    vec3s n = normal_at(u, v, SCALE);
    vec4s c = encoded(n);
    double h = height_at(u, v), stain = 0.5 + 0.5 * sin(TURN * (5 * u + v));
    switch (kind) {
    case DETAIL_ON_A_BAKE: { // the heights of fine_at, on far steeper slopes that they do not have
        vec3s fine = normal_at(4 * u, 4 * v, SCALE / 5), bake = normal_at(v / 4, u / 4, 2 * SCALE);
        return encoded(direction_of(
            V3(fine.x / fine.z + bake.y / bake.z, fine.y / fine.z + bake.x / bake.z, 1)));
    }
    case SHORTENED:
        return encoded(glms_vec3_scale(n, 0.6f));
    case NO_BLUE:
        return RGBA(c.r, c.g, 0, 1);
    case GAMMA_ON:
    case GAMMA_OFF: {
        double power = kind == GAMMA_ON ? 1 / 2.2 : 2.2;
        return RGBA(pow(c.r, power), pow(c.g, power), pow(c.b, power), 1);
    }
    case GREY:
        return RGBA(h, h, h, 1);
    case PHOTO:
    case CUT_OUT_PHOTO: // mid-toned, so that it could pass for two channels
        return RGBA(0.4 + 0.3 * h, 0.35 + 0.3 * h, 0.2 + 0.2 * h + 0.02 * stain,
                    kind == PHOTO || h > 0.5);
    case PACKED:
        return RGBA(0.7 + 0.3 * h, 0.2 + 0.6 * stain, h > 0.8, 1);
    case SPHERE_BAKE:
        return encoded(
            V3(sin(GLM_PI * v) * sin(TURN * u), cos(GLM_PI * v), sin(GLM_PI * v) * cos(TURN * u)));
    case FLOOR_BAKE:
        return encoded(V3(n.x, n.z, -n.y));
    case X_IN_ALPHA:
    case PINK:
        return RGBA(1, c.g, c.g, kind == PINK ? 1 : c.r);
    case HEIGHT_IN_ALPHA:
    case GLOSS_IN_ALPHA:
        return RGBA(c.r, c.g, c.b, kind == GLOSS_IN_ALPHA ? stain : h);
    case ONLY_ALPHA:
        return RGBA(1, 1, 1, h);
    case RED_FLIPPED:
        return encoded(V3(-n.x, n.y, n.z));
    case GREEN_FLIPPED:
        return encoded(V3(n.x, -n.y, n.z));
    case GRAINY_GREEN_FLIPPED:
        return grainy(normal_at(u, v, SCALE / 4));
    case ONLY_GRAIN:
        return grainy(V3(0, 0, 1));
    case BARE_ISLANDS:
    case PADDED_ISLANDS:
        return island(u, v, kind == PADDED_ISLANDS ? 0.06 : 0);
    case FEW_PATCHES:
    case MANY_PATCHES: { // a disc of 2% or 25% of the map
        bool is_inward = hypot(u - 0.5, v - 0.4) < (kind == FEW_PATCHES ? 0.08 : 0.28);
        return encoded(is_inward ? glms_vec3_negate(n) : n);
    }
    case FLAT_BORDER:
        return fmax(fabs(u - 0.5), fabs(v - 0.5)) > 0.5 - 1.0 / SIDE ? encoded(V3(0, 0, 1)) : c;
    case FLAT_JOINTS: { // one pyramid, with a narrow level joint round it
        double x = u - 0.5, y = v - 0.5;
        if (fmax(fabs(x), fabs(y)) > 0.5 - 2.0 / SIDE)
            return encoded(V3(0, 0, 1));
        return encoded(fabs(x) > fabs(y) ? V3(copysign(0.6, x), 0, 0.8)
                                         : V3(0, copysign(0.6, y), 0.8));
    }
    case CROPPED:
        return encoded(normal_at(0.87 * u, v, SCALE));
    case RED_LOWERED: // as a colour correction leaves it
        return RGBA(fmax(c.r - 0.09, 0), c.g, 0.97 * c.b, 1);
    case GAMMA_ON_GREEN:
        return RGBA(c.r, pow(c.g, 1 / 2.2), c.b, 1);
    case GAMMA_OFF_RED:
        return RGBA(pow(c.r, 2.2), c.g, c.b, 1);
    case NOISY_GAMMA_ON_GREEN:
        c.g = powf(c.g, 1 / 2.2f);
        return glms_vec4_clamp(glms_vec4_muladds(glms_vec4(random_vector(), 0), 0.2f, c), 0, 1);
    case MASK_IN_BLUE: // of a nearly flat map
        c = encoded(normal_at(u, v, SCALE / 4));
        return RGBA(c.r, c.g, hypot(u - 0.5, v - 0.4) > 0.2, 1);
    case NOT_ENCODED:
        return RGBA(0, 0, 1, 1);
    case HEIGHT_IN_BLUE:
    case GLOSS_IN_BLUE:
        return RGBA(c.r, c.g, kind == GLOSS_IN_BLUE ? 0.6 + 0.4 * stain : h, 1);
    case ROUGH_GROOVES_IN_ALPHA:
        return RGBA(c.r, c.g, c.b, 0.9 - 0.5 * h);
    case FULLY_PADDED_ISLANDS:
        return island(u, v, 1);
    case RIDGES: // of ridges_at
        return encoded(direction_of(V3(0, -SCALE * TURN * cos(2 * TURN * v), 1)));
    case LEANING:
        return encoded(glms_vec3_rotate(n, glm_rad(10), V3(0.6, 0.8, 0)));
    default:
        return c;
    }
}

// It lasts until the next call.
static Image image_of(Kind kind) {
    static uint8_t rgba[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            vec4s texel = texel_of(kind, (x + 0.5) / SIDE, (y + 0.5) / SIDE);
            for (int c = 0; c < 4; c++)
                rgba[y][x][c] = (uint8_t)lroundf(255 * texel.raw[c]);
        }
    return (Image){SIDE, SIDE, rgba[0][0]};
}

TEST(each_kind_of_image_is_told_from_the_others) {
    static const struct {
        Kind kind;
        Content content;
    } cases[] = {{VALID, HOLDS_NORMALS},
                 {SHORTENED, HOLDS_UNNORMALISED},
                 {NO_BLUE, HOLDS_TWO_CHANNELS},
                 {GAMMA_ON, HOLDS_GAMMA_ENCODED},
                 {GAMMA_OFF, HOLDS_GAMMA_DECODED},
                 {GREY, HOLDS_GREY},
                 {PHOTO, HOLDS_PICTURE},
                 {PACKED, HOLDS_OTHER_DATA},
                 {SPHERE_BAKE, HOLDS_OBJECT_SPACE},
                 {FLOOR_BAKE, HOLDS_OBJECT_SPACE},
                 {X_IN_ALPHA, HOLDS_X_IN_ALPHA},
                 {PINK, HOLDS_X_LOST},
                 {HEIGHT_IN_ALPHA, HOLDS_NORMALS},
                 {FEW_PATCHES, HOLDS_INWARD_PATCHES},
                 {MANY_PATCHES, HOLDS_INWARD_PATCHES},
                 {LEANING, HOLDS_NORMALS},
                 {ONLY_GRAIN, HOLDS_NORMALS},
                 {GAMMA_ON_GREEN, HOLDS_GAMMA_IN_PART},
                 {GAMMA_OFF_RED, HOLDS_GAMMA_IN_PART},
                 {NOISY_GAMMA_ON_GREEN, HOLDS_GAMMA_IN_PART},
                 {MASK_IN_BLUE, HOLDS_DATA_IN_BLUE},
                 {NOT_ENCODED, HOLDS_NOT_ENCODED},
                 {HEIGHT_IN_BLUE, HOLDS_DATA_IN_BLUE},
                 {GLOSS_IN_BLUE, HOLDS_DATA_IN_BLUE},
                 {BARE_ISLANDS, HOLDS_NORMALS}};
    for (int i = 0; i < COUNT(cases); i++) {
        Image image = image_of(cases[i].kind);
        Content found = doctor_find_encoding(&image).content;
        require(found == cases[i].content, "case %d is taken for content %d", i, found);
    }
}

static double depth_at(double u, double v) {
    return 1 - height_at(u, v);
}

// `unwanted` may be NULL.
static void expect_report(Kind kind, double (*heights)(double, double), MapContext context,
                          const char *wanted, const char *unwanted) {
    Maps maps = {.normals = image_of(kind)};
    if (heights)
        maps.heights = heights_from(SIDE, SIDE, heights);
    Report report = {0};
    doctor_examine_maps(&maps, context, &report);
    expect_text(report_text(&report), wanted);
    require(!unwanted || !strstr(report.text, unwanted), "a false alarm in:\n%s", report.text);
    report_free(&report);
    free(maps.heights.texels);
}

static const MapContext unnamed;

TEST(green_is_judged_through_grain_but_not_by_grain_alone) {
    expect_report(VALID, NULL, unnamed, "green: up\n  confidence: high", "->");
    expect_report(GRAINY_GREEN_FLIPPED, NULL, unnamed, "green: down", "round 1-texel");
    expect_report(ONLY_GRAIN, NULL, unnamed, "green: unknown", "->");
}

TEST(flipped_red_is_decided_by_heights_and_otherwise_offered) {
    expect_report(RED_FLIPPED, NULL, unnamed, "-> green=down", NULL);
    expect_report(RED_FLIPPED, NULL, unnamed, "-> red=left", NULL);
    expect_report(RED_FLIPPED, height_at, unnamed, "-> red=left", "confidence");
    expect_report(GREEN_FLIPPED, height_at, unnamed, "green: down", "red=left");
    expect_report(VALID, depth_at, unnamed, "really depth", "red=left");
    expect_report(GREEN_FLIPPED, depth_at, (MapContext){.named_depth = true}, "error: green: down",
                  "red=");
    expect_report(VALID, height_at, (MapContext){.named_depth = true}, "white is high", "=depth");
    expect_report(VALID, height_at, unnamed, "height_scale=0.100", "->");
}

static double ridges_at(double u, double v) {
    return 0.5 + 0.5 * sin(2 * TURN * v) + 0 * u;
}

static double furrows_at(double u, double v) {
    return 1 - ridges_at(u, v);
}

TEST(a_name_is_believed_unless_the_texels_deny_it) {
    const MapContext directx = {.named_green_down = true}, depth = {.named_depth = true};
    expect_report(GREEN_FLIPPED, height_at, directx, "note: green: down", "->");
    expect_report(VALID, depth_at, depth, "note: heights: depth", "->");
    expect_report(VALID, NULL, directx, "ignored: the normal map's name", "green=down");
    expect_report(VALID, height_at, depth, "ignored: the word depth", "->");
    // Level ridges fit either way up.
    expect_report(RIDGES, NULL, unnamed, "note: green: unknown", "->");
    expect_report(RIDGES, furrows_at, directx, "green=down", "->");
    expect_report(RIDGES, furrows_at, depth, "heights=depth", "->");
    expect_report(RIDGES, ridges_at, unnamed, "green: unknown", "->");
    expect_report(RIDGES, furrows_at, unnamed, "warning: green and the heights disagree", "error");
}

TEST(gamma_on_one_channel_is_named_by_that_channel) {
    expect_report(GAMMA_ON_GREEN, NULL, unnamed, "wrong in green\n", "leans");
    expect_report(GAMMA_OFF_RED, NULL, unnamed, "wrong in red\n", "leans");
}

TEST(missing_padding_is_found_by_the_rim_or_by_the_mesh) {
    expect_report(BARE_ISLANDS, NULL, unnamed, "padding: none", NULL);
    expect_report(PADDED_ISLANDS, NULL, unnamed, "green: up", "padding");
    // One side of this triangle touches the island's rim at its middle.
    Vertex vertices[3] = {{.uv = {{0.8f, 0.49f}}}, {.uv = {{0.8f, 0.51f}}}, {.uv = {{0.5f, 0.5f}}}};
    Mesh mesh = {vertices, (uint32_t[]){0, 1, 2}, 3, 3};
    for (Kind kind = BARE_ISLANDS; kind <= PADDED_ISLANDS; kind++) {
        Image image = image_of(kind);
        EdgeCount count = {0};
        doctor_count_edges(&image, &mesh, &count);
        assert_int_equal(doctor_find_padding(&image, count),
                         kind == BARE_ISLANDS ? PADDING_MISSING : PADDING_PRESENT);
    }
}

// As a TGA with alpha, whose rows run upward and whose channels are blue, green, red and alpha.
static void read_as(Material *material, Role role, Kind kind) {
    static uint8_t file[18 + 4 * SIDE * SIDE] = {[2] = 2, [12] = SIDE, [14] = SIDE, [16] = 32};
    Image image = image_of(kind);
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        file[18 + i] = image.rgba[i % 2 ? i : i ^ 2];
    must(material_read, material, role, "a.tga", file, sizeof file);
    must(material_unpack, material);
}

static void expect_valid(Material *material, bool has_normals, bool has_heights) {
    const Maps *maps = &material->maps;
    assert_int_equal(maps->normals.rgba != NULL, has_normals);
    assert_int_equal(maps->heights.texels != NULL, has_heights);
    for (int i = 0; i < SIDE * SIDE; i += 37) {
        int x = i % SIDE, y = i / SIDE;
        double u = (x + 0.5) / SIDE, v = (y + 0.5) / SIDE;
        if (maps->normals.rgba)
            expect_vector("normal", normal_decode(maps->normals.rgba + 4 * i, GREEN_UP),
                          normal_at(u, v, SCALE), 0.015f);
        if (maps->heights.texels)
            expect_near("height", maps->heights.texels[i] / 65535.0, height_at(u, v), 0.003);
    }
    material_free(material);
}

TEST(what_is_beyond_doubt_is_put_to_use) {
    Material material = {0};
    read_as(&material, ROLE_NORMAL, X_IN_ALPHA);
    expect_valid(&material, true, false);
    read_as(&material, ROLE_NORMAL, HEIGHT_IN_ALPHA);
    expect_valid(&material, true, true);
    read_as(&material, ROLE_NORMAL, GLOSS_IN_ALPHA);
    expect_valid(&material, true, false);
    read_as(&material, ROLE_NORMAL, ROUGH_GROOVES_IN_ALPHA);
    expect_valid(&material, true, false);
    read_as(&material, ROLE_NORMAL, HEIGHT_IN_BLUE);
    expect_valid(&material, true, true);
    read_as(&material, ROLE_NORMAL, GLOSS_IN_BLUE);
    expect_valid(&material, true, false);
    read_as(&material, ROLE_ALBEDO, CUT_OUT_PHOTO);
    read_as(&material, ROLE_NORMAL, VALID);
    expect_valid(&material, true, false);
    read_as(&material, ROLE_HEIGHT, VALID);
    expect_text(report_text(&material.notes), "really a normal map");
    expect_valid(&material, true, false);
    read_as(&material, ROLE_HEIGHT, ONLY_ALPHA);
    expect_valid(&material, false, true);
    read_as(&material, ROLE_HEIGHT, GREY);
    assert_string_equal(report_text(&material.notes), "");
    expect_valid(&material, false, true);
    read_as(&material, ROLE_HEIGHT, PHOTO);
    expect_text(report_text(&material.notes), "not grey");
    material_free(&material);
}

TEST(each_fix_gives_back_the_valid_map) {
    static const struct {
        Kind kind;
        Corrections fix;
    } cases[] = {{RED_FLIPPED, {.red_left = true}},
                 {GREEN_FLIPPED, {.green = GREEN_DOWN}},
                 {NO_BLUE, {.normals = NORMALS_REBUILD_Z}},
                 {GAMMA_OFF, {.normals = NORMALS_APPLY_GAMMA}}};
    for (int i = 0; i < COUNT(cases); i++) {
        Maps fixed;
        must(maps_correct, &(Maps){.normals = image_of(cases[i].kind)}, cases[i].fix, &fixed);
        // A power of 2.2 is not quite the sRGB curve.
        expect_vector("normal", normal_decode(fixed.normals.rgba + 4 * 20, GREEN_UP),
                      normal_at(20.5 / SIDE, 0.5 / SIDE, SCALE), 0.04f);
        maps_free(&fixed);
    }
}

static double narrow_at(double u, double v) {
    return 0.4 + 0.2 * height_at(u, v);
}

static double stranger_at(double u, double v) {
    return 0.5 + 0.4 * sin(5 * TURN * u) * cos(3 * TURN * v);
}

static double level_at(double u, double v) {
    return 0.5 + 0 * u * v;
}

TEST(each_fault_has_its_code_and_no_other_map_gets_it) {
    static const struct {
        Kind kind;
        FindingCode code; // the only fault; FOUND_FACT for none
        double (*heights)(double, double);
    } cases[] = {{VALID, FOUND_FACT, height_at},
                 {VALID, FOUND_FACT, level_at},
                 {FLAT_JOINTS, FOUND_FACT, NULL},
                 {PADDED_ISLANDS, FOUND_FACT, NULL},
                 {FULLY_PADDED_ISLANDS, FOUND_FACT, NULL},
                 {NOT_ENCODED, FOUND_NOT_ENCODED, NULL},
                 {GAMMA_ON_GREEN, FOUND_GAMMA_IN_PART, NULL},
                 {VALID, FOUND_NARROW_RANGE, narrow_at},
                 {VALID, FOUND_HEIGHTS_MISMATCH, stranger_at},
                 {VALID, FOUND_DEPTH, depth_at},
                 {GREEN_FLIPPED, FOUND_GREEN_DOWN, height_at},
                 {GREEN_FLIPPED, FOUND_TWO_READINGS, depth_at},
                 {FEW_PATCHES, FOUND_INWARD_PATCHES, height_at},
                 {MANY_PATCHES, FOUND_INWARD_PATCHES, height_at},
                 {SPHERE_BAKE, FOUND_OBJECT_SPACE, NULL},
                 {FLAT_BORDER, FOUND_FLAT_BORDER, height_at},
                 {CROPPED, FOUND_SEAM, NULL},
                 {LEANING, FOUND_LEAN, height_at},
                 {RED_LOWERED, FOUND_LEAN, height_at}};
    for (int i = 0; i < COUNT(cases); i++) {
        Maps maps = {.normals = image_of(cases[i].kind)};
        if (cases[i].heights)
            maps.heights = heights_from(SIDE, SIDE, cases[i].heights);
        Report report = {0};
        doctor_examine_maps(&maps, unnamed, &report);
        const char *text = report_text(&report);
        require(cases[i].code == FOUND_FACT || report_find(&report, cases[i].code),
                "case %d is missed:\n%s", i, text);
        for (int k = 0; k < report.count; k++)
            require(report.findings[k].severity < SEVERITY_WARNING ||
                        report.findings[k].code == cases[i].code,
                    "case %d has a false alarm:\n%s", i, text);
        report_free(&report);
        free(maps.heights.texels);
    }
    expect_report(CROPPED, NULL, (MapContext){.is_used_once = true}, "green: up", "tile");
}

// PHOTO is dark in the grooves of height_at.
static double fine_at(double u, double v) {
    return height_at(4 * u, 4 * v);
}

static double fine_depth_at(double u, double v) {
    return 1 - fine_at(u, v);
}

TEST(painted_detail_on_a_baked_mesh_is_no_mismatch) {
    for (int is_depth = 0; is_depth <= 1; is_depth++) { // which is still a fault
        Maps maps = {.normals = image_of(DETAIL_ON_A_BAKE),
                     .heights = heights_from(SIDE, SIDE, is_depth ? fine_depth_at : fine_at)};
        Report report = {0};
        doctor_examine_maps(&maps, (MapContext){0}, &report);
        assert_int_equal(report_find(&report, FOUND_HEIGHTS_MISMATCH) != NULL, is_depth);
        report_free(&report);
        free(maps.heights.texels);
    }
}

TEST(the_colours_help_to_choose_between_two_readings) {
    static uint8_t colors[4 * SIDE * SIDE];
    memcpy(colors, image_of(PHOTO).rgba, sizeof colors);
    Maps maps = {{SIDE, SIDE, colors}, image_of(GREEN_FLIPPED), heights_from(SIDE, SIDE, depth_at)};
    Report report = {0};
    doctor_examine_maps(&maps, unnamed, &report);
    const Finding *green = report_find(&report, FOUND_GREEN_DOWN);
    const Finding *depth = report_find(&report, FOUND_DEPTH);
    assert_true(green && depth && !green->fix.is_certain && !depth->fix.is_certain);
    report_free(&report);
    free(maps.heights.texels);

    maps = (Maps){maps.albedo, image_of(RED_FLIPPED), heights_from(SIDE, SIDE, height_at)};
    doctor_examine_maps(&maps, unnamed, &report);
    const Finding *finding = report_find(&report, FOUND_TWO_READINGS);
    assert_true(finding && finding->fix.corrections.red_left && !finding->fix.is_certain);
    report_free(&report);
    free(maps.heights.texels);
}

TEST(codes_are_distinct_and_documented) {
    char *manual = read_text(source_path("docs/doctor.md").text);
    for (FindingCode code = FOUND_FACT + 1; code < FINDING_CODES; code++) {
        char row[64] = "";
        text_append(row, sizeof row, "| `%s` | %s |", finding_code_name(code),
                    severity_name(finding_code_severity(code)));
        expect_text(manual, row);
        for (FindingCode other = 0; other < code; other++)
            assert_string_not_equal(finding_code_name(code), finding_code_name(other));
    }
    free(manual);
}

TEST(a_report_of_any_length_is_kept_whole) {
    Report report = {0};
    for (int i = 0; i < 10000; i++)
        report_add(&report, FOUND_FACT, "line %04d", i);
    report_add_once(&report, FOUND_FACT, "line %04d", 17);
    assert_int_equal(strlen(report_text(&report)), 100000);
    report_free(&report);
}

int main(void) {
    RUN_TESTS(CASE(each_kind_of_image_is_told_from_the_others),
              CASE(green_is_judged_through_grain_but_not_by_grain_alone),
              CASE(flipped_red_is_decided_by_heights_and_otherwise_offered),
              CASE(a_name_is_believed_unless_the_texels_deny_it),
              CASE(gamma_on_one_channel_is_named_by_that_channel),
              CASE(missing_padding_is_found_by_the_rim_or_by_the_mesh),
              CASE(what_is_beyond_doubt_is_put_to_use), CASE(each_fix_gives_back_the_valid_map),
              CASE(each_fault_has_its_code_and_no_other_map_gets_it),
              CASE(painted_detail_on_a_baked_mesh_is_no_mismatch),
              CASE(the_colours_help_to_choose_between_two_readings),
              CASE(codes_are_distinct_and_documented), CASE(a_report_of_any_length_is_kept_whole));
}
