// Experiments on normal mapping: whether a texel leans the normal as a lean of the mesh would.
#pragma once

#include "camera.h"
#include "findings.h"

enum { SDC_POSES = 9 };

// A spread of leans, so that some of them face the light and some hold its highlight.
static SdcPose sdc_lit_pose(const SdcQuad *quad, int index) {
    return sdc_pose(quad, 15 + 5.0 * index, 137.5 * index);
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
        {{0, 0, 1}, "it is not decoded. Use texel * 2.0 - 1.0"},
        {{0.73, 0.73, 1},
         "it has gamma applied, or is normalised before it is decoded. Take out "
         "the pow(texel, 2.2): only colours are sRGB"},
        {{0.218, 0.218, 1}, "it is gamma-encoded. Use texel * 2.0 - 1.0, with no pow"},
        {{0.25, 0.25, 1}, "it is decoded wrongly. Use texel * 2.0 - 1.0"},
        {{1, 1, 2}, "it is decoded wrongly. Use texel * 2.0 - 1.0"},
        {{-1, -1, 1}, "it is encoded where it should be decoded. Use texel * 2.0 - 1.0"},
        {{1, 0.5, 0.5}, "red goes along N. Read .rgb, and use mat3(T, B, N) in that order"},
        {{0.5, 1, 0.5}, "green goes along N. Read .rgb, and use mat3(T, B, N) in that order"}};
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
        return "is lit the same however the surface faces: the normal never goes through TBN, and "
               "meets a light in another space. Use normalize(TBN * normal), or take the light "
               "into tangent space";
    if (wobble < 0.05 * swing)
        return NULL;
    static char message[256];
    const char *cause = sdc_decoding_fault(quad, map, wobble);
    sdc_set_normal(quad, map, 0, 0);
    if (!cause && sdc_is_transposed(quad, wobble))
        cause = "TBN is applied backwards. Out of tangent space is TBN * normal, and into it is "
                "transpose(TBN) * vector";
    snprintf(message, sizeof message, "changes when T and B turn about N: %s",
             cause ? cause
                   : "spaces are mixed. The normal, light, eye and position must be all in tangent "
                     "space, by transpose(TBN), or all outside it");
    return message;
}

// Leans the texel, and then the whole frame, and correlates what each does.
static void sdc_measure_channels(SdcQuad *quad, SdcFindings *found) {
    int map = found->normal_map;
    double products[2][2] = {{0, 0}, {0, 0}}, texel_squares = 0, frame_squares = 0;
    for (int i = 0; i < 2 * SDC_POSES; i++) {
        SdcPose pose = sdc_lit_pose(quad, i / 2);
        pose = sdc_turned(pose, pose.n, 70.0 * i);
        double texel[2] = {sdc_texel_effect(quad, map, pose, 0.3, 0),
                           sdc_texel_effect(quad, map, pose, 0, 0.3)};
        sdc_set_normal(quad, map, 0, 0);
        for (int axis = 0; axis < 2; axis++) {
            double frame = sdc_frame_effect(quad, pose, axis, 17);
            if (isnan(frame + texel[0] + texel[1]))
                continue;
            products[0][axis] += texel[0] * frame;
            products[1][axis] += texel[1] * frame;
            texel_squares += texel[axis] * texel[axis];
            frame_squares += frame * frame;
        }
    }
    double enough = 0.8 * sqrt(texel_squares * frame_squares);
    if (fabs(products[0][1]) + fabs(products[1][0]) > enough) {
        SDC_SHADER_FAULT(quad->scene,
                         "the red of '%s' leans the normal along v, and its green along u. T and "
                         "B are swapped: use mat3(T, B, N), and check their locations",
                         sdc_map_name(quad->scene, map), 3);
    } else if (fabs(products[0][0]) + fabs(products[1][1]) > enough) {
        found->green = products[1][1] > 0 ? 1 : -1;
        if (products[0][0] < 0)
            SDC_SHADER_FAULT(quad->scene,
                             "the red of '%s' is reversed: it leans the normal against u. Look "
                             "for a minus on the normal's x, or on T",
                             sdc_map_name(quad->scene, map), 2);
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
        SDC_SHADER_FAULT(quad->scene, "a flat texel of '%s' %s", name, fault, 2);
    } else if (sdc_leaning_wobble(quad, map) < 0.15 * swing) {
        sdc_measure_channels(quad, found);
        sdc_measure_invariants(quad, found, swing);
    } else if (is_exact && sdc_reads_tangents(quad->scene)) {
        SDC_SHADER_FAULT(quad->scene,
                         "the normals of '%s' do not turn with the tangent: T, B and N are not one "
                         "frame in one space. Take T and B through the model matrix as you do N, "
                         "and through the view matrix if you light in view space",
                         name, 3);
    }
    sdc_set_normal(quad, map, 0, 0);
}
