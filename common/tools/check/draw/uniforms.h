// Finds matrices that were never set, and uniform blocks with no buffer of their own.
#pragma once

#include "target.h"
#include "vectors.h"

enum { SDC_MOST_VALUES = 256, SDC_MOST_BLOCKS = 12 };

// A uniform that holds numbers. Of an array, only the first element.
typedef struct {
    SdcUniform uniform;
    GLint block, offset; // block is -1 outside one
    GLfloat numbers[16]; // a matrix's columns start at 0, 4, 8 and 12, unless it is a lone mat3
} SdcValue;

typedef struct {
    char name[SDC_NAME_SIZE];
    GLint binding;
    bool is_empty;
    unsigned char *bytes; // what is in the copy
    GLint size;
    GLuint copy; // experiments read and change this, and never the caller's buffer
    GLuint copy_binding;
    GLint old_buffer; // what was bound there
    GLint64 old_start, old_size;
} SdcBlock;

typedef struct {
    SdcValue items[SDC_MOST_VALUES];
    int count;
    SdcBlock blocks[SDC_MOST_BLOCKS];
    int block_count;
} SdcValues;

static GLint sdc_member_integer(const SdcDraw *draw, GLuint uniform, GLenum name) {
    GLint value = 0;
    glGetActiveUniformsiv(draw->program, 1, &uniform, name, &value);
    return value;
}

// Reads the caller's buffer, or zeros if there is none. `bytes` stays NULL if it cannot be read.
static void sdc_read_block(const SdcDraw *draw, GLuint index, SdcBlock *block) {
    GLint name = 0, size = 0;
    GLint64 start = 0;
    glGetActiveUniformBlockName(draw->program, index, SDC_NAME_SIZE, NULL, block->name);
    glGetActiveUniformBlockiv(draw->program, index, GL_UNIFORM_BLOCK_BINDING, &block->binding);
    glGetActiveUniformBlockiv(draw->program, index, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, (GLuint)block->binding, &name);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, (GLuint)block->binding, &start);
    SdcBuffer buffer = sdc_read_buffer((GLuint)name);
    block->is_empty = !name || buffer.size == 0;
    block->size = size + 64; // with room to read any member as a mat4
    if (block->is_empty || (buffer.bytes && start < buffer.size))
        block->bytes = (unsigned char *)calloc((size_t)block->size, 1);
    if (block->bytes && buffer.bytes)
        memcpy(block->bytes, buffer.bytes + start,
               (size_t)(size < buffer.size - start ? size : buffer.size - start));
    free(buffer.bytes);
}

// The copy takes the place of the caller's buffer. Only a block that shares its binding point with
// an earlier one is moved, to one of the last. It is never the very last, where changes to the copy
// were not seen on NVIDIA.
static void sdc_copy_block(const SdcDraw *draw, SdcValues *values, GLint index) {
    SdcBlock *block = &values->blocks[index];
    block->copy_binding = (GLuint)block->binding;
    for (GLint other = 0; other < index; other++) {
        if (values->blocks[other].binding == block->binding)
            block->copy_binding = (GLuint)(sdc_integer(GL_MAX_UNIFORM_BUFFER_BINDINGS) - 1 - index);
    }
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, block->copy_binding, &block->old_buffer);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, block->copy_binding, &block->old_start);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, block->copy_binding, &block->old_size);
    glGenBuffers(1, &block->copy);
    glBindBuffer(GL_UNIFORM_BUFFER, block->copy);
    glBufferData(GL_UNIFORM_BUFFER, block->size, block->bytes, GL_DYNAMIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, block->copy_binding, block->copy);
    glUniformBlockBinding(draw->program, (GLuint)index, block->copy_binding);
}

static void sdc_restore_blocks(const SdcDraw *draw, SdcValues *values) {
    for (int i = values->block_count - 1; i >= 0; i--) {
        const SdcBlock *block = &values->blocks[i];
        if (!block->copy)
            continue;
        GLuint buffer = (GLuint)block->old_buffer;
        glUniformBlockBinding(draw->program, (GLuint)i, (GLuint)block->binding);
        glDeleteBuffers(1, &block->copy);
        free(block->bytes);
        if (block->old_size > 0)
            glBindBufferRange(GL_UNIFORM_BUFFER, block->copy_binding, buffer,
                              (GLintptr)block->old_start, (GLsizeiptr)block->old_size);
        else
            glBindBufferBase(GL_UNIFORM_BUFFER, block->copy_binding, buffer);
    }
}

// In a block. 0 for a type that is not varied.
static int sdc_value_size(GLenum type) {
    if (type == GL_INT || type == GL_UNSIGNED_INT || type == GL_BOOL || type == GL_FLOAT)
        return 4;
    if (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4)
        return 8 + 4 * (int)(type - GL_FLOAT_VEC2);
    return type == GL_FLOAT_MAT3 ? 44 : type == GL_FLOAT_MAT4 ? 64 : 0;
}

static void sdc_find_values(const SdcDraw *draw, SdcValues *values) {
    GLint blocks = sdc_program_integer(draw, GL_ACTIVE_UNIFORM_BLOCKS);
    for (; values->block_count < blocks && values->block_count < SDC_MOST_BLOCKS;
         values->block_count++)
        sdc_read_block(draw, (GLuint)values->block_count, &values->blocks[values->block_count]);
    for (GLint i = 0; i < values->block_count; i++) {
        if (values->blocks[i].bytes)
            sdc_copy_block(draw, values, i);
    }

    GLint uniforms = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    for (GLint i = 0; i < uniforms && values->count < SDC_MOST_VALUES; i++) {
        SdcValue *value = &values->items[values->count];
        value->uniform = sdc_uniform(draw, i);
        value->block = sdc_member_integer(draw, (GLuint)i, GL_UNIFORM_BLOCK_INDEX);
        value->offset = sdc_member_integer(draw, (GLuint)i, GL_UNIFORM_OFFSET);
        int size = sdc_value_size(value->uniform.type);
        if (size && value->uniform.location >= 0) {
            glGetUniformfv(draw->program, value->uniform.location, value->numbers);
            values->count++;
        } else if (size && value->block >= 0 && value->block < values->block_count &&
                   values->blocks[value->block].bytes) {
            memcpy(value->numbers, values->blocks[value->block].bytes + value->offset,
                   (size_t)size);
            values->count++;
        }
    }
}

// Outside a block, only a matrix or a vec3.
static void sdc_set_value(const SdcValues *values, const SdcValue *value, const GLfloat *numbers) {
    GLenum type = value->uniform.type;
    if (value->block >= 0) {
        // It is uploaded whole and bound again, so that no driver can draw from a cached copy.
        const SdcBlock *block = &values->blocks[value->block];
        memcpy(block->bytes + value->offset, numbers, (size_t)sdc_value_size(type));
        glBindBufferBase(GL_UNIFORM_BUFFER, block->copy_binding, 0);
        glBindBuffer(GL_UNIFORM_BUFFER, block->copy);
        glBufferData(GL_UNIFORM_BUFFER, block->size, block->bytes, GL_DYNAMIC_DRAW);
        glBindBufferBase(GL_UNIFORM_BUFFER, block->copy_binding, block->copy);
    } else if (type == GL_FLOAT_MAT4) {
        glUniformMatrix4fv(value->uniform.location, 1, GL_FALSE, numbers);
    } else if (type == GL_FLOAT_MAT3) {
        glUniformMatrix3fv(value->uniform.location, 1, GL_FALSE, numbers);
    } else {
        (type == GL_FLOAT_VEC3 ? glUniform3fv : glUniform4fv)(value->uniform.location, 1, numbers);
    }
}

static bool sdc_is_zero(const SdcValue *value) {
    for (int i = 0; i < 16; i++) {
        if (value->numbers[i] != 0)
            return false;
    }
    return true;
}

// Any element of an array may be spare.
static bool sdc_is_zero_matrix(const SdcValue *value) {
    return (value->uniform.type == GL_FLOAT_MAT4 || value->uniform.type == GL_FLOAT_MAT3) &&
           sdc_is_zero(value) && !strchr(value->uniform.name, '[');
}

static bool sdc_is_integer(const SdcValue *value) {
    return sdc_value_size(value->uniform.type) == 4 && value->uniform.type != GL_FLOAT;
}

// Whether one value, or else a whole block, changes the picture. One zero matrix hides what the
// others do, so all get a trial value, at three sizes of which one should bring the mesh into view.
static bool sdc_is_value_read(SdcDraw *draw, const SdcValues *values, const SdcValue *subject,
                              GLint block) {
    const GLfloat sizes[] = {1, 0.02f, 50};
    const GLint one = 1; // an integer may be a loop's count
    bool is_read = false;
    for (int size = 0; size < SDC_COUNT(sizes) && !is_read; size++) {
        GLfloat trial[16] = {0.8f, 0.4f, 0.4f, 0, -0.4f, 0.9f, 0.1f, 0,
                             0.3f, 0.2f, 0.9f, 0, 0,     0,    -3,   1};
        for (int i = 0; i < 12; i++)
            trial[i] *= sizes[size];
        GLfloat integer;
        memcpy(&integer, &one, sizeof integer);
        uint64_t pictures[3]; // with the subject as it is; changed; and all put back
        for (int pass = 0; pass < 3; pass++) {
            for (const SdcValue *value = values->items; value < values->items + values->count;
                 value++) {
                bool is_subject = subject ? value == subject : value->block == block;
                if (!is_subject && !sdc_is_zero_matrix(value))
                    continue;
                const GLfloat *changed = sdc_is_integer(value) ? &integer : trial;
                bool is_changed = pass == 1 || (pass == 0 && !is_subject);
                sdc_set_value(values, value, is_changed ? changed : value->numbers);
            }
            pictures[pass] = pass < 2 ? sdc_picture(draw) : 0;
        }
        is_read = pictures[0] != pictures[1];
    }
    return is_read;
}

static void sdc_report_zero(SdcDraw *draw, const SdcUniform *uniform, const char *what,
                            const char *call) {
    if (uniform->location < 0) {
        sdc_fault(draw, "the %s '%s' is all zeros in its block's buffer. Fill that with %s.", what,
                  uniform->name, "glBufferData or glBufferSubData, at its std140 offset");
    } else {
        sdc_fault(draw,
                  "the %s '%s' is still all zeros. Set it with %s, after glUseProgram, and check "
                  "the spelling of the name that you give glGetUniformLocation.",
                  what, uniform->name, call);
    }
}

static void sdc_check_block(SdcDraw *draw, const SdcValues *values, GLint index) {
    const SdcBlock *block = &values->blocks[index];
    if (block->is_empty && sdc_is_value_read(draw, values, NULL, index)) {
        sdc_fault(draw,
                  "the uniform block '%s' reads binding point %d, which has no buffer or an empty "
                  "one. Give glUniformBlockBinding and glBindBufferBase the same number, and fill "
                  "the buffer with glBufferData.",
                  block->name, block->binding);
    }
    for (GLint other = 0; other < index && !block->is_empty; other++) {
        if (values->blocks[other].binding == block->binding &&
            sdc_is_value_read(draw, values, NULL, index) &&
            sdc_is_value_read(draw, values, NULL, other)) {
            sdc_fault(draw,
                      "the uniform blocks '%s' and '%s' both read binding point %d. Give each its "
                      "own with glUniformBlockBinding.",
                      values->blocks[other].name, block->name, block->binding);
        }
    }
}

static void sdc_check_uniforms(SdcDraw *draw, const SdcValues *values) {
    for (GLint block = 0; block < values->block_count; block++)
        sdc_check_block(draw, values, block);
    for (const SdcValue *value = values->items; value < values->items + values->count; value++) {
        bool is_reported = value->block >= 0 && values->blocks[value->block].is_empty;
        bool is_mat4 = value->uniform.type == GL_FLOAT_MAT4;
        if (!is_reported && sdc_is_zero_matrix(value) && sdc_is_value_read(draw, values, value, -1))
            sdc_report_zero(draw, &value->uniform, "matrix",
                            is_mat4 ? "glUniformMatrix4fv" : "glUniformMatrix3fv");
    }
}
