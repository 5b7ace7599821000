// Finds the vertex shader's inputs, and checks how the vertex array describes them.
#pragma once

#include "names.h"
#include "target.h"

enum { SDC_MOST_ATTRIBUTES = 16 };

// One that has a value for each vertex, in a buffer. If the shader does not read it, it has no
// name.
typedef struct {
    char name[SDC_NAME_SIZE];
    GLint location;
    int wanted;     // how many numbers the shader takes
    int given;      // and how many the buffer has
    GLenum type;    // of each
    int size;       // of them all, in bytes
    int64_t offset; // in bytes
    int stride;     // in bytes; 0 if all vertices share one value
    bool is_normalized, is_integer;
    GLuint buffer_name;
    SdcBuffer buffer;
    bool owns_buffer;
} SdcAttribute;

typedef struct {
    SdcAttribute items[SDC_MOST_ATTRIBUTES];
    int count;
} SdcAttributes;

static GLint sdc_attribute_integer(GLint location, GLenum name) {
    GLint value = 0;
    glGetVertexAttribiv((GLuint)location, name, &value);
    return value;
}

// 0 for anything but a float or a vector of floats.
static int sdc_float_count(GLenum type) {
    if (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4)
        return 2 + (int)(type - GL_FLOAT_VEC2);
    return type == GL_FLOAT;
}

static int sdc_attribute_size(GLenum type, int count) {
    if (type == GL_INT_2_10_10_10_REV || type == GL_UNSIGNED_INT_2_10_10_10_REV ||
        type == GL_UNSIGNED_INT_10F_11F_11F_REV)
        return 4;
    if (type == GL_BYTE || type == GL_UNSIGNED_BYTE)
        return count;
    if (type == GL_SHORT || type == GL_UNSIGNED_SHORT || type == GL_HALF_FLOAT)
        return 2 * count;
    return (type == GL_DOUBLE ? 8 : 4) * count;
}

static void sdc_read_layout(SdcAttribute *attribute, GLint location) {
    attribute->location = location;
    attribute->buffer_name =
        (GLuint)sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    attribute->is_normalized = sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED);
    attribute->is_integer = sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_INTEGER);
    attribute->type = (GLenum)sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_TYPE);
    attribute->given = sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_SIZE);
    if (attribute->given == GL_BGRA)
        attribute->given = 4;
    attribute->size = sdc_attribute_size(attribute->type, attribute->given);

    if (sdc_has_extension("GL_ARB_vertex_attrib_binding")) {
        // A program that uses glVertexAttribFormat answers only to these newer questions.
        const GLenum binding_of = 0x82D4, relative_offset = 0x82D5, offset_of = 0x82D7,
                     stride_of = 0x82D8;
        GLuint binding = (GLuint)sdc_attribute_integer(location, binding_of);
        GLint64 start = 0;
        glGetInteger64i_v(offset_of, binding, &start);
        glGetIntegeri_v(stride_of, binding, &attribute->stride);
        attribute->offset = start + sdc_attribute_integer(location, relative_offset);
    } else {
        void *pointer = NULL;
        glGetVertexAttribPointerv((GLuint)location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
        attribute->offset = (int64_t)(intptr_t)pointer;
        attribute->stride = sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_STRIDE);
        if (attribute->stride == 0)
            attribute->stride = attribute->size;
    }
    if (sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_DIVISOR))
        attribute->stride = 0; // within one instance
}

// One that is not enabled has one value for the whole draw, which glVertexAttrib may have set.
static bool sdc_has_no_value(GLint location) {
    if (sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED))
        return false;
    if (location == 0 && !sdc_is_core_profile()) // where it is an error to ask
        return true;
    GLfloat value[4];
    glGetVertexAttribfv((GLuint)location, GL_CURRENT_VERTEX_ATTRIB, value);
    return value[0] == 0 && value[1] == 0 && value[2] == 0 && value[3] == 1;
}

// Whether another value for it changes the picture. A tangent of zero gives NaN, with which a march
// may never end on a GPU, so while `unset` has a location's bit, that location has a trial value.
static bool sdc_is_attribute_read(SdcDraw *draw, GLint location, unsigned unset) {
    GLfloat value[4] = {0, 0, 0, 1};
    if (location > 0 || sdc_is_core_profile()) // else it is an error to ask
        glGetVertexAttribfv((GLuint)location, GL_CURRENT_VERTEX_ATTRIB, value);
    bool is_enabled = sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED);
    for (GLuint other = 1; other < SDC_MOST_ATTRIBUTES; other++) {
        if (unset >> other & 1)
            glVertexAttrib4f(other, 0.6f, 0.1f * (GLfloat)(other % 8), 0.3f, 1);
    }
    uint64_t before = sdc_picture(draw);
    glDisableVertexAttribArray((GLuint)location);
    glVertexAttrib4f((GLuint)location, 0.3f, 0.4f, 0.5f, 0.6f);
    bool is_read = sdc_picture(draw) != before;
    for (GLuint other = 1; other < SDC_MOST_ATTRIBUTES; other++) {
        if (unset >> other & 1)
            glVertexAttrib4f(other, 0, 0, 0, 1);
    }
    glVertexAttrib4fv((GLuint)location, value);
    if (is_enabled)
        glEnableVertexAttribArray((GLuint)location);
    return is_read;
}

// One of the vertex shader's inputs.
typedef struct {
    char name[SDC_NAME_SIZE];
    GLenum type;
    GLint location; // -1 for gl_VertexID and the like
} SdcInput;

static SdcInput sdc_input(const SdcDraw *draw, GLint index) {
    SdcInput input;
    GLint size;
    glGetActiveAttrib(draw->program, (GLuint)index, SDC_NAME_SIZE, NULL, &size, &input.type,
                      input.name);
    input.location = glGetAttribLocation(draw->program, input.name);
    return input;
}

// A bit for each location where the shader takes a vector of floats, and is given none.
static unsigned sdc_unset_inputs(const SdcDraw *draw) {
    unsigned unset = 0;
    for (GLint index = 0; index < sdc_program_integer(draw, GL_ACTIVE_ATTRIBUTES); index++) {
        SdcInput input = sdc_input(draw, index);
        GLint at = input.location;
        if (at >= 0 && at < SDC_MOST_ATTRIBUTES && sdc_float_count(input.type) &&
            sdc_has_no_value(at))
            unset |= 1u << at;
    }
    return unset;
}

static void sdc_check_enabled(SdcDraw *draw, const char *name, GLint first, GLenum type) {
    int columns = type == GL_FLOAT_MAT4 ? 4 : type == GL_FLOAT_MAT3 ? 3 : 1;
    if (columns > 1 && !sdc_has_no_value(first) &&
        !sdc_attribute_integer(first, GL_VERTEX_ATTRIB_ARRAY_ENABLED))
        return; // a constant matrix, whose last column may well be (0, 0, 0, 1)
    if (columns == 1 && !sdc_float_count(type))
        return; // an integer may be an index, which it is not safe to vary
    for (GLint location = first; location < first + columns; location++) {
        if (sdc_has_no_value(location) &&
            sdc_is_attribute_read(draw, location, sdc_unset_inputs(draw))) {
            sdc_fault(
                draw,
                "the shader reads '%s' at location %d, which is not enabled. With your vertex "
                "array bound, call glVertexAttribPointer(%d, ...) and "
                "glEnableVertexAttribArray(%d).",
                name, location, location, location);
            return;
        }
    }
}

// Attributes that share a buffer share one copy of it.
static void sdc_attach_buffer(SdcAttributes *attributes, SdcAttribute *attribute) {
    for (int i = 0; i < attributes->count; i++) {
        if (attributes->items[i].buffer_name == attribute->buffer_name) {
            attribute->buffer = attributes->items[i].buffer;
            return;
        }
    }
    attribute->buffer = sdc_read_buffer(attribute->buffer_name);
    attribute->owns_buffer = true;
}

// Lists the enabled ones, read or not: a shader that skips TBN loses its normals to the optimiser.
static void sdc_find_attributes(SdcAttributes *attributes) {
    for (GLint location = 0; location < SDC_MOST_ATTRIBUTES; location++) {
        if (!sdc_attribute_integer(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED))
            continue;
        SdcAttribute *found = &attributes->items[attributes->count];
        sdc_read_layout(found, location);
        found->wanted = found->is_integer ? 0 : found->given;
        sdc_attach_buffer(attributes, found);
        attributes->count++;
    }
}

// Names the ones that the shader reads, and checks that each has values.
static void sdc_check_inputs(SdcDraw *draw, SdcAttributes *attributes) {
    for (GLint index = 0; index < sdc_program_integer(draw, GL_ACTIVE_ATTRIBUTES); index++) {
        SdcInput input = sdc_input(draw, index);
        if (input.location >= 0)
            sdc_check_enabled(draw, input.name, input.location, input.type);
        for (int i = 0; i < attributes->count; i++) {
            SdcAttribute *attribute = &attributes->items[i];
            if (attribute->location != input.location)
                continue;
            memcpy(attribute->name, input.name, sizeof input.name);
            attribute->wanted = sdc_float_count(input.type);
            if (!attribute->buffer_name && sdc_is_core_profile()) {
                sdc_fault(draw,
                          "'%s' is enabled but has no buffer. Call glBindBuffer(GL_ARRAY_BUFFER, "
                          "...) and then glVertexAttribPointer(%d, ...).",
                          input.name, input.location);
            }
        }
    }
}

static void sdc_free_attributes(SdcAttributes *attributes) {
    for (int i = 0; i < attributes->count; i++) {
        if (attributes->items[i].owns_buffer)
            free(attributes->items[i].buffer.bytes);
    }
}

static int64_t sdc_vertex_count(const SdcAttribute *attribute) {
    int64_t room = attribute->buffer.size - attribute->offset - attribute->size;
    return room < 0 ? 0 : attribute->stride ? room / attribute->stride + 1 : INT32_MAX;
}

// How many vertices every attribute has. With no attributes, a draw is one triangle.
static int64_t sdc_fewest_vertices(const SdcAttributes *attributes) {
    int64_t fewest = INT32_MAX;
    for (int i = 0; i < attributes->count; i++) {
        if (sdc_vertex_count(&attributes->items[i]) < fewest)
            fewest = sdc_vertex_count(&attributes->items[i]);
    }
    return fewest < INT32_MAX ? fewest : 3;
}

static bool sdc_is_vertex_input(const SdcAttribute *attribute) {
    return attribute->name[0] && attribute->stride && attribute->buffer_name;
}

// Whether the first two values of each have any byte in common.
static bool sdc_overlap(const SdcAttribute *first, const SdcAttribute *second) {
    for (int i = 0; i < 4; i++) {
        int64_t a = first->offset + (i % 2) * first->stride;
        int64_t b = second->offset + (i / 2) * second->stride;
        if (a < b + second->size && b < a + first->size)
            return true;
    }
    return false;
}

// A sphere's positions may serve as its normals, and a line may read the vertex before its own. But
// then the vertex has no room for both.
static bool sdc_is_read_twice_on_purpose(const SdcAttributes *attributes, const SdcAttribute *first,
                                         const SdcAttribute *second) {
    if (first->stride != second->stride || (first->offset - second->offset) % first->stride != 0)
        return false;
    if (first->offset != second->offset)
        return first->size == second->size;
    int needed = 0;
    for (int i = 0; i < attributes->count; i++) {
        if (attributes->items[i].buffer_name == first->buffer_name)
            needed += attributes->items[i].size;
    }
    return needed > first->stride;
}

#define SDC_LAYOUT_FIX                                                                             \
    "The last two arguments of glVertexAttribPointer are in bytes: the size of a whole vertex, "   \
    "and the attribute's offset in it."

// Stops at the first fault, since one wrong stride spoils every attribute.
static void sdc_check_layout(SdcDraw *draw, const SdcAttributes *attributes) {
    for (int i = 0; i < attributes->count; i++) {
        const SdcAttribute *first = &attributes->items[i];
        if (!sdc_is_vertex_input(first))
            continue;
        if (first->buffer.size >= 0 && sdc_vertex_count(first) == 0) {
            sdc_fault(draw,
                      "'%s' starts at offset %d, and its buffer has only %d bytes. Check the size "
                      "that you give glBufferData, and the offset in glVertexAttribPointer.",
                      first->name, (int)first->offset, (int)first->buffer.size);
            return;
        }
        if (first->stride < first->size) {
            sdc_fault(draw, "'%s' takes %d bytes, but its stride is %d. " SDC_LAYOUT_FIX,
                      first->name, first->size, first->stride);
            return;
        }
        for (int j = 0; j < i; j++) {
            const SdcAttribute *other = &attributes->items[j];
            if (!sdc_is_vertex_input(other) || other->buffer_name != first->buffer_name ||
                !sdc_overlap(first, other) ||
                sdc_is_read_twice_on_purpose(attributes, first, other))
                continue;
            sdc_fault(draw,
                      "'%s' (offset %d, stride %d) and '%s' (offset %d, stride %d) read the same "
                      "bytes. " SDC_LAYOUT_FIX,
                      other->name, (int)other->offset, other->stride, first->name,
                      (int)first->offset, first->stride);
            return;
        }
    }
}
