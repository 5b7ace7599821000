// Checks the tangents against the way that u and v really run on each triangle.
#pragma once

#include "mesh.h"

#define SDC_BITANGENT_WORDS "bitan* binormal* bi btan b "

// Counts of triangles.
typedef struct {
    int judged;
    int astray;            // with no tangent that follows u
    int along_v;           // of those, with one that follows v
    int with_v, against_v; // of the rest, by the way that the bitangent points
} SdcTally;

typedef struct {
    const SdcAttribute *uv, *tangent;
    const SdcAttribute *bitangent; // NULL if the shader has to make it
    int bitangent_sign;            // -1 if the whole mesh's bitangents point against v, as in glTF
} SdcFrame;

static SdcVector sdc_bitangent(const SdcMesh *mesh, SdcFrame frame, uint32_t vertex) {
    if (frame.bitangent)
        return sdc_value(frame.bitangent, vertex);
    double w = frame.tangent->wanted == 4 ? sdc_number(frame.tangent, vertex, 3) : 1;
    SdcVector made = sdc_cross(sdc_value(mesh->normal, vertex), sdc_value(frame.tangent, vertex));
    return sdc_times(w, made);
}

// The rows x and y are how the position changes with u and with v, and z is their cross product.
// False if the triangle or its UVs are degenerate.
static bool sdc_uv_axes(const SdcMesh *mesh, const SdcAttribute *uv, const uint32_t corners[3],
                        SdcMatrix *axes) {
    SdcVector step1 = sdc_edge(uv, corners, 1), step2 = sdc_edge(uv, corners, 2);
    double area = step1.x * step2.y - step2.x * step1.y;
    SdcVector edge1 = sdc_edge(mesh->position, corners, 1);
    SdcVector edge2 = sdc_edge(mesh->position, corners, 2);
    axes->x = sdc_combine(step2.y / area, edge1, -step1.y / area, edge2);
    axes->y = sdc_combine(step1.x / area, edge2, -step2.x / area, edge1);
    axes->z = sdc_cross(axes->x, axes->y);
    return sdc_uprightness(mesh->position, mesh->normal, corners) > SDC_UPRIGHT &&
           fabs(area) > 1e-3 * sdc_length(step1) * sdc_length(step2);
}

static void sdc_tally_triangle(const SdcMesh *mesh, SdcFrame frame, const uint32_t corners[3],
                               SdcTally *tally) {
    SdcMatrix axes;
    if (!sdc_uv_axes(mesh, frame.uv, corners, &axes))
        return;
    // On sheared UVs, what matters is the side of the tangent on which v lies.
    SdcVector across = sdc_cross(axes.z, axes.x);

    int follow_u = 0, follow_v = 0, sides = 0;
    for (int i = 0; i < 3; i++) {
        SdcVector tangent = sdc_value(frame.tangent, corners[i]);
        follow_u += sdc_cosine(tangent, axes.x) > 0.7;
        follow_v += fabs(sdc_cosine(tangent, axes.y)) > 0.7;
        double side = sdc_cosine(sdc_bitangent(mesh, frame, corners[i]), across);
        sides += (side > 0) - (side < 0);
    }
    tally->judged++;
    tally->astray += follow_u == 0;
    tally->along_v += follow_u == 0 && follow_v == 3;
    tally->with_v += follow_u > 0 && sides == 3;
    tally->against_v += follow_u > 0 && sides == -3;
}

static SdcTally sdc_tally(const SdcMesh *mesh, SdcFrame frame) {
    SdcTally tally = {0, 0, 0, 0, 0};
    for (int i = 0; i < mesh->count; i++)
        sdc_tally_triangle(mesh, frame, mesh->corners[i], &tally);
    return tally;
}

static bool sdc_lies_in_surface(const SdcMesh *mesh, const SdcAttribute *attribute) {
    int level = 0;
    for (int i = 0; i < mesh->count; i++) {
        SdcVector value = sdc_value(attribute, mesh->corners[i][0]);
        SdcVector normal = sdc_value(mesh->normal, mesh->corners[i][0]);
        level += sdc_length(value) > 0 && fabs(sdc_cosine(value, normal)) < 0.3;
    }
    return level > 0.8 * mesh->count;
}

static bool sdc_is_spare_vector(const SdcMesh *mesh, const SdcAttribute *attribute) {
    return sdc_is_3d(attribute) && attribute != mesh->position && attribute != mesh->normal &&
           !sdc_says(attribute->name, "morph* delta target q quat* qtangent ");
}

static bool sdc_is_unit(const SdcMesh *mesh, const SdcAttribute *attribute) {
    int unit = 0;
    for (int i = 0; i < mesh->count; i++)
        unit += fabs(sdc_length(sdc_value(attribute, mesh->corners[i][0])) - 1) < 0.01;
    return unit > 0.9 * mesh->count;
}

// It is named so or, in a program with a normal map, it is a spare vector that looks like one.
static bool sdc_is_tangent(bool has_normal_map, const SdcAttributes *attributes,
                           const SdcMesh *mesh, const SdcAttribute *attribute) {
    if (!sdc_is_spare_vector(mesh, attribute) || sdc_says(attribute->name, SDC_BITANGENT_WORDS))
        return false;
    if (sdc_says(attribute->name, "tangent* tan tang tng "))
        return true;
    int spare = 0; // more than a tangent and a bitangent, and they could be anything
    for (int i = 0; i < attributes->count; i++)
        spare += sdc_is_spare_vector(mesh, &attributes->items[i]);
    if (!has_normal_map || spare > 2 || sdc_says(attribute->name, "flow* velocity wind weight* "))
        return false;
    bool has_sign = attribute->wanted == 4 && fabs(sdc_number(attribute, 0, 3)) == 1;
    return sdc_lies_in_surface(mesh, attribute) || (has_sign && sdc_is_unit(mesh, attribute));
}

// Of all the attributes that could be the UVs and the tangent, takes the pair that agree best.
static SdcFrame sdc_find_frame(bool has_normal_map, const SdcAttributes *attributes,
                               const SdcMesh *mesh) {
    SdcFrame best = {NULL, NULL, NULL, 1};
    double least_astray = 2;
    for (int i = 0; i < attributes->count; i++) {
        for (int j = 0; j < attributes->count; j++) {
            SdcFrame frame = {&attributes->items[i], &attributes->items[j], NULL, 1};
            if (!sdc_is_readable(frame.uv) || frame.uv->wanted != 2 || !frame.uv->name[0])
                continue;
            if (!best.uv)
                best.uv = frame.uv;
            if (!sdc_is_tangent(has_normal_map, attributes, mesh, frame.tangent))
                continue;
            SdcTally tally = sdc_tally(mesh, frame);
            if (tally.judged > 0 && (double)tally.astray / tally.judged < least_astray) {
                least_astray = (double)tally.astray / tally.judged;
                best = frame;
            }
        }
    }
    for (int i = 0; i < attributes->count; i++) {
        const SdcAttribute *other = &attributes->items[i];
        bool is_needed = best.tangent && best.tangent->wanted == 3;
        if (other != best.tangent && other->name[0] && sdc_is_spare_vector(mesh, other) &&
            (is_needed || sdc_says(other->name, SDC_BITANGENT_WORDS)) &&
            sdc_lies_in_surface(mesh, other))
            best.bitangent = other;
    }
    if (best.tangent && sdc_tally(mesh, best).against_v > sdc_tally(mesh, best).with_v)
        best.bitangent_sign = -1;
    return best;
}

// The sign could be in a spare number of some other attribute.
static bool sdc_sign_may_be_elsewhere(const SdcAttributes *attributes, SdcFrame frame) {
    if (frame.bitangent || frame.tangent->wanted == 4)
        return false;
    for (int i = 0; i < attributes->count; i++) {
        const SdcAttribute *other = &attributes->items[i];
        if (other->given == 1 || (other->given == 4 && other->wanted == 4))
            return true;
    }
    return false;
}

// Bitangents that all point against v may be right. The experiments on the shader judge those.
static void sdc_check_handedness(SdcDraw *draw, SdcFrame frame, SdcTally tally) {
    int fewer = tally.with_v < tally.against_v ? tally.with_v : tally.against_v;
    bool has_no_sign = tally.with_v + tally.against_v == 0 && tally.judged > 0;
    if (fewer <= 0.02 * tally.judged && !has_no_sign)
        return;
    if (has_no_sign) {
        sdc_fault(draw, "the w of '%s' is 0, so there is no bitangent. It must be 1 or -1.",
                  frame.tangent->name);
    } else if (frame.bitangent) {
        sdc_fault(draw,
                  "'%s' points against v on some triangles. Where the texture is mirrored, it is "
                  "-cross(N, T), and elsewhere cross(N, T). Fix it before glBufferData.",
                  frame.bitangent->name);
    } else if (frame.tangent->given == 4 && frame.tangent->wanted == 4) {
        sdc_fault(draw,
                  "'%s' has the wrong w on some triangles. It must be -1 where the texture is "
                  "mirrored and 1 elsewhere: the sign of dot(cross(N, T), B). Fix it before "
                  "glBufferData.",
                  frame.tangent->name);
    } else {
        sdc_fault(draw,
                  "some triangles have mirrored UVs, and '%s' has no w to say so. Make it a vec4 "
                  "with a w of -1 there, give glVertexAttribPointer a size of 4, and use "
                  "cross(N, T) * w.",
                  frame.tangent->name);
    }
}

static bool sdc_same_value(const SdcAttribute *attribute, uint32_t first, uint32_t second) {
    return sdc_length(sdc_minus(sdc_value(attribute, first), sdc_value(attribute, second))) == 0;
}

// Whether a corner's tangent strays from u, and is also that of a triangle across a UV seam.
static bool sdc_is_shared_over_seam(const SdcMesh *mesh, SdcFrame frame, int triangle, int corner) {
    uint32_t vertex = mesh->corners[triangle][corner];
    SdcMatrix here, there;
    if (!sdc_uv_axes(mesh, frame.uv, mesh->corners[triangle], &here) ||
        sdc_cosine(sdc_value(frame.tangent, vertex), here.x) > 0.75)
        return false;
    for (int i = 0; i < 3 * mesh->count; i++) {
        uint32_t other = mesh->corners[i / 3][i % 3];
        if (sdc_same_value(mesh->position, vertex, other) &&
            sdc_same_value(frame.tangent, vertex, other) &&
            sdc_uv_axes(mesh, frame.uv, mesh->corners[i / 3], &there) &&
            sdc_cosine(here.x, there.x) < 0.5 &&
            (!sdc_same_value(frame.uv, vertex, other) || sdc_cosine(here.z, there.z) < -0.5))
            return true;
    }
    return false;
}

static void sdc_check_tangents(SdcDraw *draw, const SdcAttributes *attributes, const SdcMesh *mesh,
                               SdcFrame frame) {
    SdcTally tally = sdc_tally(mesh, frame);
    int shared = 0;
    for (int i = 0; i < 3 * mesh->count; i++)
        shared += sdc_is_shared_over_seam(mesh, frame, i / 3, i % 3);

    bool follows_v = tally.along_v > 0.9 * tally.astray;
    if (!follows_v &&
        shared > 1 + 0.01 * tally.judged) { // a real mesh has a few, at poles and in creases
        sdc_fault(draw,
                  "the tangent '%s' is shared across a UV seam, where u runs another way on each "
                  "side. Give each side its own vertices, and sum tangents by vertex, not by "
                  "position (lesson 03).",
                  frame.tangent->name);
    } else if (tally.astray > 0.08 * tally.judged) {
        sdc_fault(draw,
                  "the tangent '%s' does not follow the u of '%s' on %s triangles%s. It must be "
                  "(edge1 * dv2 - edge2 * dv1) / (du1 * dv2 - du2 * dv1). Check that, and both "
                  "offsets in glVertexAttribPointer.",
                  frame.tangent->name, frame.uv->name,
                  tally.astray > 0.9 * tally.judged ? "any" : "some",
                  follows_v ? ": there it follows v" : "");
    } else if (!sdc_sign_may_be_elsewhere(attributes, frame)) {
        sdc_check_handedness(draw, frame, tally);
    }
}
