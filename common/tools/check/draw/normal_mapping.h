// Experiments on normal mapping: whether a texel leans the normal as a lean of the mesh would.
#pragma once

#include "camera.h"
#include "findings.h"

enum { SDC_POSES = 9 };

// A spread of leans and turns, so that some of them face the light and some hold its highlight.
static SdcPose sdc_lit_pose(const SdcQuad *quad, int index) {
    SdcPose pose = sdc_pose(quad, 15 + 5.0 * index, 137.5 * index);
    return sdc_turned(pose, pose.n, 80.0 * index);
}

static double sdc_shade_texel(SdcQuad *quad, int map, SdcPose pose, double x, double y) {
    sdc_set_normal(quad, map, x, y);
    return sdc_shade(quad, pose);
}

// What leaning the texel to (x, y) does, against leaning it the other way.
static double sdc_texel_effect(SdcQuad *quad, int map, SdcPose pose, double x, double y) {
    return sdc_shade_texel(quad, map, pose, x, y) - sdc_shade_texel(quad, map, pose, -x, -y);
}

// The same for the whole frame, along t (axis 0) or b (axis 1).
static double sdc_frame_effect(const SdcQuad *quad, SdcPose pose, int axis, double degrees) {
    SdcVector hinge = sdc_cross(pose.n, axis ? pose.b : pose.t);
    return sdc_shade(quad, sdc_turned(pose, hinge, degrees)) -
           sdc_shade(quad, sdc_turned(pose, hinge, -degrees));
}

// The most that a lean of the texel does. Every tolerance is a share of this.
static double sdc_swing(SdcQuad *quad, int map) {
    double swing = 0;
    for (int i = 0; i < SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i);
        swing = fmax(swing, hypot(sdc_texel_effect(quad, map, pose, 0.45, 0),
                                  sdc_texel_effect(quad, map, pose, 0, 0.45)));
    }
    return swing;
}

// A normal map's red does the opposite when the frame makes half a turn. A shader that mistreats
// the frame may fail that test, so a map that holds normals and changes the pixel is second best.
static int sdc_find_normal_map(SdcQuad *quad) {
    const SdcSamplers *samplers = &quad->scene->samplers;
    int best = -1, best_score = 0;
    for (int map = 0; map < samplers->count; map++) {
        if (!samplers->items[map].stand_in)
            continue;
        const GLfloat *level = quad->levels[map];
        SdcVector before = sdc_vector(level[0], level[1], level[2]);
        double opposed = 0, total = 0;
        for (int i = 0; i < SDC_POSES; i++) {
            SdcPose pose = sdc_lit_pose(quad, i);
            double first = sdc_texel_effect(quad, map, pose, 0.4, 0);
            double second = sdc_texel_effect(quad, map, sdc_turned(pose, pose.n, 180), 0.4, 0);
            opposed -= isnan(first * second) ? 0 : 2 * first * second;
            total += isnan(first * second) ? 0 : first * first + second * second;
        }
        sdc_set_colour(quad, map, before);
        const SdcContent *content = &samplers->items[map].content;
        int score = 2 * (opposed > 0.8 * total) + content->holds_normals;
        if (total > 1e-8 && score > best_score && content->image.rgba) {
            best = map;
            best_score = score;
        }
    }
    return best;
}

// The most that the pixel changes as the frame turns about an axis; with none, about its normal.
static double sdc_wobble(const SdcQuad *quad, const SdcVector *axis) {
    double wobble = 0;
    for (int i = 0; i < SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i);
        double shade = sdc_shade(quad, pose);
        for (int turn = 90; turn <= 180; turn += 90) {
            SdcPose turned = sdc_turned(pose, axis ? *axis : pose.n, axis ? turn / 6 : turn);
            wobble = fmax(wobble, fabs(sdc_shade(quad, turned) - shade));
        }
    }
    return wobble;
}

// The same for a leaning texel that turns back, whichever way round the shader takes it.
static double sdc_leaning_wobble(SdcQuad *quad, int map) {
    double wobbles[2] = {0, 0};
    for (int i = 0; i < 2 * SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i / 2);
        pose = sdc_turned(pose, pose.n, 50.0 * i);
        double shade = sdc_shade_texel(quad, map, pose, 0.45, 0);
        for (int way = 0; way < 2; way++) {
            SdcPose turned = sdc_turned(pose, pose.n, way ? 60 : -60);
            double other = sdc_shade_texel(quad, map, turned, 0.45 * cos(60 * SDC_DEGREE),
                                           0.45 * sin(60 * SDC_DEGREE));
            wobbles[way] = fmax(wobbles[way], fabs(other - shade));
        }
    }
    return fmin(wobbles[0], wobbles[1]);
}

// How far a lean of the texel is from the same lean of the frame, whichever way red runs.
static double sdc_lean_mismatch(SdcQuad *quad, int map) {
    double mismatch = 0;
    for (int i = 0; i < SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i);
        double texel = sdc_texel_effect(quad, map, pose, sin(27 * SDC_DEGREE), 0);
        sdc_set_normal(quad, map, 0, 0);
        mismatch = fmax(mismatch, fabs(fabs(texel) - fabs(sdc_frame_effect(quad, pose, 0, 27))));
    }
    return mismatch;
}

// A stretch skews the frame, unless we send N and T for the matrices that the shader really uses.
static bool sdc_match_matrices(SdcQuad *quad, int map) {
    int best = -1, best_score = 0;
    for (int i = 0; i < 4; i++) {
        quad->normal_as_tangent = i & 1;
        quad->tangent_as_normal = i & 2;
        double tolerance = 0.02 * sdc_swing(quad, map);
        int score = sdc_leaning_wobble(quad, map) < tolerance;
        score += score && sdc_lean_mismatch(quad, map) < tolerance;
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    quad->normal_as_tangent = best > 0 && (best & 1);
    quad->tangent_as_normal = best > 0 && (best & 2);
    return best >= 0;
}

// If a flat texel leans, some other colour may be the one that the shader takes as flat.
static const char *sdc_decoding_fault(SdcQuad *quad, int map, double wobble) {
    static const struct {
        SdcVector flat;
        const char *fault;
    } decodings[] = {
        {{0, 0, 1}, "is not decoded: the shader takes (0, 0, 1) as flat. Use texel * 2.0 - 1.0"},
        {{0.73, 0.73, 1},
         "has gamma applied, or is normalised before it is decoded: the shader takes (0.73, 0.73, "
         "1) as flat. Only colours get pow(texel, 2.2)"},
        {{0.218, 0.218, 1},
         "is gamma-encoded: the shader takes (0.22, 0.22, 1) as flat. Use texel * 2.0 - 1.0, with "
         "no pow"},
        {{0.25, 0.25, 1}, "is decoded wrongly: a flat texel leans. Use texel * 2.0 - 1.0"},
        {{1, 1, 2}, "is decoded wrongly: a flat texel leans. Use texel * 2.0 - 1.0"},
        {{-1, -1, 1}, "is encoded where it should be decoded. Use texel * 2.0 - 1.0"},
        {{1, 0.5, 0.5}, "has its red along N. Read .rgb, and use mat3(T, B, N) in that order"},
        {{0.5, 1, 0.5}, "has its green along N. Read .rgb, and use mat3(T, B, N) in that order"}};
    for (int i = 0; i < SDC_COUNT(decodings); i++) {
        sdc_set_colour(quad, map, decodings[i].flat);
        // A normal that is turned from the light does not wobble either, but nor does it follow N.
        double change =
            sdc_shade(quad, sdc_lit_pose(quad, 8)) - sdc_shade(quad, sdc_lit_pose(quad, 7));
        if (sdc_wobble(quad, NULL) < 0.12 * wobble && change != 0)
            return decodings[i].fault;
    }
    return NULL;
}

// Backwards, a flat texel gives the z of T, B and N, which a turn about the z axis leaves alone.
static bool sdc_is_transposed(const SdcQuad *quad, double wobble) {
    const SdcValues *values = &quad->scene->values;
    SdcVector view_z = sdc_unit(quad->projection.z);
    bool is_still = sdc_wobble(quad, &view_z) < 0.03 * wobble;
    for (int i = 0; i < values->count && !is_still; i++) {
        SdcVector row = sdc_linear_part(&values->items[i]).z;
        SdcVector z = sdc_unit(sdc_apply(sdc_normal_matrix(quad->stretch), row));
        is_still = sdc_is_affine(&values->items[i]) && sdc_wobble(quad, &z) < 0.03 * wobble;
    }
    return is_still;
}

// A flat texel gives the mesh's normal: it must follow N, and ignore a turn of T and B about it.
static const char *sdc_flat_fault(SdcQuad *quad, int map, double swing) {
    double follows = 0;
    sdc_set_normal(quad, map, 0, 0);
    for (int i = 0; i < 2 * SDC_POSES; i++)
        follows = fmax(follows, fabs(sdc_frame_effect(quad, sdc_lit_pose(quad, i / 2), i % 2, 27)));
    double wobble = sdc_wobble(quad, NULL);
    if (fmax(follows, wobble) < 0.1 * swing)
        return "never goes through TBN, and meets a light in another space: it is lit the same "
               "however the surface faces. Use normalize(TBN * normal), or take the light into "
               "tangent space";
    if (wobble < 0.05 * swing)
        return NULL;
    const char *fault = sdc_decoding_fault(quad, map, wobble);
    sdc_set_normal(quad, map, 0, 0);
    if (fault)
        return fault;
    if (sdc_is_transposed(quad, wobble))
        return "meets a TBN that is applied backwards: flat ground changes when its UVs turn. Out "
               "of tangent space is TBN * normal, and into it is transpose(TBN) * vector";
    return "is lit where spaces are mixed: flat ground changes when its UVs turn. The normal, "
           "light, eye and position must be all in tangent space, by transpose(TBN), or all "
           "outside it";
}

// T, B and N are not the frame that we sent. A translation in N shows when N is made longer.
static void sdc_report_frame(SdcQuad *quad, int map, double swing) {
    double change = 0;
    for (int i = 0; i < SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i), longer = pose;
        longer.n = sdc_times(3, pose.n);
        change =
            fmax(change, fabs(sdc_shade_texel(quad, map, pose, 0, 0) - sdc_shade(quad, longer)));
    }
    SDC_SHADER_FAULT(quad->scene, "the normals of '%s' do not turn with the tangent: %s",
                     sdc_map_name(quad->scene, map),
                     change > 0.03 * swing
                         ? "N picks up the model's translation, as a position does. Use the 3x3 "
                           "normal matrix, and never vec4(normal, 1.0)"
                         : "T is not in the space of N. Take T and B through mat3(model), and "
                           "through the view matrix too if you light in view space",
                     3);
}

// Leans the texel, and then the whole frame, and correlates what each does.
static void sdc_measure_channels(SdcQuad *quad, SdcFindings *found, bool is_exact, double swing) {
    int map = found->normal_map;
    // A least-squares fit of red's and green's effects to those of leans along t (x) and b (y).
    SdcMatrix squares = {{0, 0, 0}, {0, 0, 0}, {0, 0, 1}};
    SdcVector red = sdc_vector(0, 0, 0), green = red;
    double texel_squares = 0;
    for (int i = 0; i < 2 * SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i / 2);
        pose = sdc_turned(pose, pose.n, 70.0 * i);
        double by_red = sdc_texel_effect(quad, map, pose, 0.3, 0);
        double by_green = sdc_texel_effect(quad, map, pose, 0, 0.3);
        sdc_set_normal(quad, map, 0, 0);
        SdcVector by_frame =
            sdc_vector(sdc_frame_effect(quad, pose, 0, 17), sdc_frame_effect(quad, pose, 1, 17), 0);
        if (isnan(by_red + by_green + sdc_length(by_frame)))
            continue;
        squares.x = sdc_combine(1, squares.x, by_frame.x, by_frame);
        squares.y = sdc_combine(1, squares.y, by_frame.y, by_frame);
        red = sdc_combine(1, red, by_red, by_frame);
        green = sdc_combine(1, green, by_green, by_frame);
        texel_squares += by_red * by_red + by_green * by_green;
    }
    SdcVector red_way = sdc_apply_inverse(squares, red),
              green_way = sdc_apply_inverse(squares, green);
    // Light that also depends on the mesh's normal, as a self-shadow does, makes the fit poor.
    double explained = (sdc_dot(red_way, red) + sdc_dot(green_way, green)) / texel_squares;
    bool is_precise = is_exact && explained > 0.97;
    if (!(explained > 0.65))
        return;
    double along = fabs(red_way.x) + fabs(green_way.y),
           across = fabs(red_way.y) + fabs(green_way.x);
    if (along < 0.25 * across && red_way.y * green_way.x > 0) {
        SDC_SHADER_FAULT(quad->scene,
                         "the red of '%s' leans the normal along v, and its green along u. T and B "
                         "are swapped: use mat3(T, B, N), and check their locations",
                         sdc_map_name(quad->scene, map), 3);
    } else if (across < (is_precise ? 0.12 : 0.4) * along) {
        found->green = green_way.y > 0 ? 1 : -1;
        if (red_way.x < 0)
            SDC_SHADER_FAULT(quad->scene,
                             "the red of '%s' is reversed: it leans the normal against u. Look for "
                             "a minus on the normal's x, or on T",
                             sdc_map_name(quad->scene, map), 2);
    } else if (is_precise) {
        sdc_report_frame(quad, map, swing);
    }
}

// A mirrored frame with green reversed, a large quad and a long texel must all change nothing.
static void sdc_measure_invariants(SdcQuad *quad, SdcFindings *found, double swing) {
    int map = found->normal_map;
    double mirror = 0, size = 0, length = 0;
    for (int i = 0; i < SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i), large = pose;
        large.size = 0.4;
        mirror = fmax(mirror, fabs(sdc_shade_texel(quad, map, pose, 0, 0.45) -
                                   sdc_shade_texel(quad, map, sdc_mirrored(pose), 0, -0.45)));
        double flat = sdc_shade_texel(quad, map, pose, 0, 0);
        size = fmax(size, fabs(sdc_shade(quad, large) - flat));
        sdc_set_level(quad, map, SDC_BLUE, 1.25);
        length = fmax(length, fabs(sdc_shade(quad, pose) - flat));
    }
    found->ignores_mirror |= mirror > 0.2 * swing;
    found->is_per_vertex |= size > 0.015 * swing;
    if (length > 0.1 * swing)
        SDC_SHADER_FAULT(quad->scene,
                         "a longer normal from '%s' gives other light, and filtering shortens "
                         "normals. Call normalize on the one that you light with",
                         sdc_map_name(quad->scene, map), 3);
}

// `is_exact` says that the shader gets just the frame that we mean it to.
static void sdc_measure_normal_mapping(SdcQuad *quad, SdcFindings *found, bool is_exact) {
    int map = found->normal_map;
    const char *name = sdc_map_name(quad->scene, map);
    double swing = sdc_swing(quad, map);
    const char *fault = sdc_flat_fault(quad, map, swing);
    if (fault) {
        SDC_SHADER_FAULT(quad->scene, "the normal from '%s' %s", name, fault, 2);
    } else if (sdc_leaning_wobble(quad, map) < (is_exact ? 0.02 : 0.15) * swing) {
        sdc_measure_channels(quad, found, is_exact, swing);
        sdc_measure_invariants(quad, found, swing);
    } else if (is_exact) {
        sdc_report_frame(quad, map, swing);
    }
    sdc_set_normal(quad, map, 0, 0);
}
