// Makes triangles of the vertex array's bytes, and finds its positions and normals.
//
// The draw has not been made yet, so its kind of primitive and of index are unknown. We guess, and
// believe the guess only if the normals then stand upright on the triangles.
#pragma once

#include "attributes.h"
#include "vectors.h"

enum { SDC_MOST_TRIANGLES = 2000 };

typedef struct {
    uint32_t corners[SDC_MOST_TRIANGLES][3]; // an even sample, if there are more
    int count;
    const SdcAttribute *position, *normal; // NULL if they were not found
} SdcMesh;

static double sdc_half_float(uint16_t bits) {
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

// Unsigned directions are left out: only the shader knows how they are to be decoded.
static bool sdc_is_readable(const SdcAttribute *attribute) {
    GLenum type = attribute->type;
    bool is_known = type == GL_FLOAT || type == GL_HALF_FLOAT || type == GL_BYTE ||
                    type == GL_SHORT || type == GL_INT_2_10_10_10_REV ||
                    (type == GL_UNSIGNED_SHORT && attribute->given == 2);
    return is_known && attribute->buffer.bytes && attribute->wanted > 0 && attribute->stride > 0;
}

// Bytes and packed integers are not scaled, since only their directions and signs matter.
static double sdc_number(const SdcAttribute *attribute, uint32_t vertex, int component) {
    if (component >= attribute->given)
        return component == 3;
    const unsigned char *bytes =
        attribute->buffer.bytes + attribute->offset + (int64_t)vertex * attribute->stride;
    if (attribute->type == GL_BYTE)
        return (signed char)bytes[component];
    if (attribute->type == GL_FLOAT) {
        float number;
        memcpy(&number, bytes + sizeof number * (size_t)component, sizeof number);
        return number;
    }
    if (attribute->type == GL_INT_2_10_10_10_REV) {
        uint32_t packed;
        memcpy(&packed, bytes, sizeof packed);
        int range = component == 3 ? 4 : 1024,
            field = (int)(packed >> 10 * component) & (range - 1);
        return field < range / 2 ? field : field - range;
    }
    uint16_t word;
    memcpy(&word, bytes + sizeof word * (size_t)component, sizeof word);
    if (attribute->type == GL_HALF_FLOAT)
        return sdc_half_float(word);
    if (attribute->type == GL_SHORT)
        return (int16_t)word / (attribute->is_normalized ? 32767.0 : 1);
    return word / (attribute->is_normalized ? 65535.0 : 1);
}

static SdcVector sdc_value(const SdcAttribute *attribute, uint32_t vertex) {
    return sdc_vector(sdc_number(attribute, vertex, 0), sdc_number(attribute, vertex, 1),
                      sdc_number(attribute, vertex, 2));
}

// From a triangle's first corner to another.
static SdcVector sdc_edge(const SdcAttribute *attribute, const uint32_t corners[3], int to) {
    return sdc_minus(sdc_value(attribute, corners[to]), sdc_value(attribute, corners[0]));
}

static uint32_t sdc_index(SdcBuffer indices, int size, int64_t place) {
    uint32_t index = 0;
    uint16_t short_index = 0;
    if (size == 1)
        return indices.bytes[place];
    if (size == 2) {
        memcpy(&short_index, indices.bytes + 2 * place, 2);
        return short_index;
    }
    memcpy(&index, indices.bytes + 4 * place, 4);
    return index;
}

// The largest size of index at which all of them name a vertex, or 0.
static int sdc_index_size(SdcBuffer indices, int64_t vertices) {
    for (int size = 4; size >= 1; size /= 2) {
        int64_t place = 0, count = indices.size / size;
        while (place < count && sdc_index(indices, size, place) < vertices)
            place++;
        if (place == count && indices.size % size == 0)
            return size;
    }
    return 0;
}

static void sdc_find_triangles(const SdcAttributes *attributes, SdcMesh *mesh) {
    int64_t vertices = sdc_fewest_vertices(attributes);
    GLuint index_buffer = (GLuint)sdc_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    SdcBuffer indices = sdc_read_buffer(index_buffer);
    int size = indices.bytes ? sdc_index_size(indices, vertices) : 0;
    int64_t triangles = vertices / 3;
    if (index_buffer)
        triangles = size ? indices.size / size / 3 : 0;

    mesh->count = triangles < SDC_MOST_TRIANGLES ? (int)triangles : (int)SDC_MOST_TRIANGLES;
    for (int i = 0; i < mesh->count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            int64_t place = 3 * (i * triangles / mesh->count) + corner;
            mesh->corners[i][corner] = size ? sdc_index(indices, size, place) : (uint32_t)place;
        }
    }
    free(indices.bytes);
}

// How upright the least upright of a triangle's normals is, from 0 to 1; -1 if it has no area.
static double sdc_uprightness(const SdcAttribute *position, const SdcAttribute *normal,
                              const uint32_t corners[3]) {
    SdcVector first = sdc_edge(position, corners, 1), second = sdc_edge(position, corners, 2);
    SdcVector face = sdc_cross(first, second);
    if (!(sdc_length(face) > 1e-4 * (sdc_dot(first, first) + sdc_dot(second, second))))
        return -1;
    double least = 1;
    for (int i = 0; i < 3; i++)
        least = fmin(least, fabs(sdc_cosine(face, sdc_value(normal, corners[i]))));
    return least;
}

#define SDC_UPRIGHT 0.7

static bool sdc_is_3d(const SdcAttribute *attribute) {
    return sdc_is_readable(attribute) && attribute->wanted >= 3 && attribute->given >= 3 &&
           !sdc_says(attribute->name, SDC_COLOUR_WORDS);
}

// 0 unless most triangles are upright, and otherwise the more so the higher.
static double sdc_pair_score(const SdcMesh *mesh, const SdcAttribute *position,
                             const SdcAttribute *normal) {
    double score = 0, upright = 0, with_area = 0;
    for (int i = 0; i < mesh->count; i++) {
        double uprightness = sdc_uprightness(position, normal, mesh->corners[i]);
        with_area += uprightness >= 0;
        upright += uprightness > SDC_UPRIGHT;
        score += fmax(uprightness, 0);
    }
    return upright > 0.7 * with_area ? score : 0;
}

static void sdc_find_mesh(const SdcAttributes *attributes, SdcMesh *mesh) {
    sdc_find_triangles(attributes, mesh);
    mesh->position = mesh->normal = NULL;
    double best = 0;
    for (int i = 0; i < attributes->count; i++) {
        for (int j = 0; j < attributes->count; j++) {
            const SdcAttribute *position = &attributes->items[i], *normal = &attributes->items[j];
            if (i == j || !position->name[0] || !sdc_is_3d(position) || !sdc_is_3d(normal))
                continue;
            double score = sdc_pair_score(mesh, position, normal);
            if (sdc_says(position->name, "pos position* ") &&
                sdc_says(normal->name, SDC_NORMAL_WORDS))
                score *= 2; // on a round shape, other pairs may do as well by chance
            if (score > best) {
                best = score;
                mesh->position = position;
                mesh->normal = normal;
            }
        }
    }
}

// The share of its values that are as long as the first, which is `length`. Zeros at the buffer's
// end are room to grow.
static double sdc_even_share(const SdcAttribute *attribute, double *length) {
    int64_t count = sdc_vertex_count(attribute), even = 0;
    while (count > 1 && sdc_length(sdc_value(attribute, (uint32_t)count - 1)) == 0)
        count--;
    *length = sdc_length(sdc_value(attribute, 0));
    for (uint32_t i = 0; i < count; i++)
        even += fabs(sdc_length(sdc_value(attribute, i)) - *length) <= 0.01 * *length;
    return (double)even / (double)count;
}

// Another stride, at which the buffer holds whole vertices and these values are unit vectors; or 0.
static int sdc_better_stride(const SdcAttributes *attributes, const SdcAttribute *attribute) {
    SdcAttribute trial = *attribute;
    for (trial.stride = 24; trial.stride <= 128; trial.stride += 4) {
        bool holds_all = trial.buffer.size % trial.stride == 0 && sdc_vertex_count(&trial) >= 4;
        for (int i = 0; i < attributes->count; i++) {
            const SdcAttribute *other = &attributes->items[i];
            if (other->buffer_name == trial.buffer_name)
                holds_all &= other->offset + other->size <= trial.stride;
        }
        double length;
        if (holds_all && trial.stride % attribute->stride != 0 &&
            sdc_even_share(&trial, &length) == 1 && fabs(length - 1) < 1e-3)
            return trial.stride;
    }
    return 0;
}

// For when no normals were found. That is no fault, unless some that should be there are nonsense.
static void sdc_check_for_nonsense(SdcDraw *draw, const SdcAttributes *attributes,
                                   const SdcMesh *mesh) {
    for (int i = 0; i < attributes->count; i++) {
        const SdcAttribute *attribute = &attributes->items[i];
        double length;
        if (!sdc_is_3d(attribute) || !attribute->name[0] || sdc_vertex_count(attribute) == 0)
            continue;
        bool is_named_normal = sdc_says(attribute->name, SDC_NORMAL_WORDS) &&
                               !sdc_says(attribute->name, "morph* delta target ");
        double share = sdc_even_share(attribute, &length);
        if (is_named_normal && share == 1 && length == 0) {
            sdc_fault(draw, "'%s' is all zeros. Fill in the normals before glBufferData.",
                      attribute->name);
        }
        if (attribute->type != GL_FLOAT || share > 0.9)
            continue;
        int stride = sdc_better_stride(attributes, attribute);
        if (stride && (i > 0 || is_named_normal)) {
            sdc_fault(draw,
                      "'%s' is nonsense at a stride of %d bytes, and unit vectors at one of "
                      "%d. " SDC_LAYOUT_FIX,
                      attribute->name, attribute->stride, stride);
            return;
        }
        bool is_interleaved = attribute->stride > attribute->size;
        if (mesh->count > 0 && is_interleaved && is_named_normal) {
            sdc_fault(draw,
                      "'%s' does not hold normals, at offset %d and stride %d: its lengths vary, "
                      "and it does not stand on the triangles. " SDC_LAYOUT_FIX,
                      attribute->name, (int)attribute->offset, attribute->stride);
            return;
        }
    }
}
