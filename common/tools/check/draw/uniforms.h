// Finds matrices and eye positions that were never set.
#pragma once

#include "names.h"
#include "vectors.h"

enum { SDC_MOST_VALUES = 64 };

// A matrix or a vector.
typedef struct {
    SdcUniform uniform;
    GLfloat numbers[16]; // by columns
} SdcValue;

typedef struct {
    SdcValue items[SDC_MOST_VALUES];
    int count;
} SdcValues;

static GLint sdc_block_integer(const SdcDraw *draw, GLint block, GLenum name) {
    GLint value = 0;
    glGetActiveUniformBlockiv(draw->program, (GLuint)block, name, &value);
    return value;
}

static GLint sdc_member_integer(const SdcDraw *draw, GLint uniform, GLenum name) {
    GLuint index = (GLuint)uniform;
    GLint value = 0;
    glGetActiveUniformsiv(draw->program, 1, &index, name, &value);
    return value;
}

static GLuint sdc_block_buffer(const SdcDraw *draw, GLint block, GLint64 *start) {
    GLuint binding = (GLuint)sdc_block_integer(draw, block, GL_UNIFORM_BLOCK_BINDING);
    GLint buffer = 0;
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, binding, &buffer);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, binding, start);
    return (GLuint)buffer;
}

static void sdc_check_block(SdcDraw *draw, GLint block) {
    char name[SDC_NAME_SIZE], other_name[SDC_NAME_SIZE];
    glGetActiveUniformBlockName(draw->program, (GLuint)block, SDC_NAME_SIZE, NULL, name);
    // A block with a fixed layout is listed even if nothing reads it.
    if (!sdc_block_integer(draw, block, GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER) &&
        !sdc_block_integer(draw, block, GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER))
        return;
    if (sdc_is_switched_off(draw, name))
        return;

    GLint binding = sdc_block_integer(draw, block, GL_UNIFORM_BLOCK_BINDING);
    GLint64 start = 0;
    GLuint bound = sdc_block_buffer(draw, block, &start);
    SdcBuffer buffer = sdc_read_buffer(bound);
    free(buffer.bytes);
    if (!bound || buffer.size == 0) {
        sdc_fault(draw,
                  "the uniform block '%s' reads binding point %d, which has no buffer or an empty "
                  "one. Give glUniformBlockBinding and glBindBufferBase the same number, and fill "
                  "the buffer with glBufferData.",
                  name, binding);
        return;
    }
    for (GLint other = 0; other < block; other++) {
        if (sdc_block_integer(draw, other, GL_UNIFORM_BLOCK_BINDING) != binding ||
            sdc_block_integer(draw, other, GL_UNIFORM_BLOCK_DATA_SIZE) == 0)
            continue;
        glGetActiveUniformBlockName(draw->program, (GLuint)other, SDC_NAME_SIZE, NULL, other_name);
        sdc_fault(draw,
                  "the uniform blocks '%s' and '%s' both read binding point %d. Give each its own "
                  "with glUniformBlockBinding.",
                  other_name, name, binding);
    }
}

// False if the value cannot be had.
static bool sdc_read_value(const SdcDraw *draw, GLint index, SdcValue *value) {
    if (value->uniform.location >= 0) {
        glGetUniformfv(draw->program, value->uniform.location, value->numbers);
        return true;
    }
    GLint block = sdc_member_integer(draw, index, GL_UNIFORM_BLOCK_INDEX);
    if (block < 0 || sdc_member_integer(draw, index, GL_UNIFORM_IS_ROW_MAJOR))
        return false;
    // A shared block lists the members that this program never reads, too.
    const char *dot = strrchr(value->uniform.name, '.');
    const char *member = dot ? dot + 1 : value->uniform.name;
    const char *declared = sdc_find_name(draw, draw->source, member);
    if (!declared || !sdc_find_name(draw, declared + 1, member))
        return false;

    GLint64 start = 0;
    SdcBuffer buffer = sdc_read_buffer(sdc_block_buffer(draw, block, &start));
    start += sdc_member_integer(draw, index, GL_UNIFORM_OFFSET);
    GLint64 size = value->uniform.type == GL_FLOAT_MAT4 ? 64 : 12; // of a mat3, one column will do
    bool is_there = buffer.bytes && start + size <= buffer.size;
    if (is_there)
        memcpy(value->numbers, buffer.bytes + start, (size_t)size);
    free(buffer.bytes);
    return is_there;
}

static bool sdc_is_zero(const SdcValue *value) {
    for (int i = 0; i < 16; i++) {
        if (value->numbers[i] != 0)
            return false;
    }
    return true;
}

static SdcVector sdc_matrix_row(const SdcValue *matrix, int row) {
    return sdc_vector(matrix->numbers[row], matrix->numbers[4 + row], matrix->numbers[8 + row]);
}

static bool sdc_is_camera_matrix(const SdcValue *value) {
    return value->uniform.type == GL_FLOAT_MAT4 && !sdc_is_zero(value) &&
           !sdc_says(value->uniform.name, SDC_LIGHT_WORDS "inv inverse prev previous normal* ");
}

static bool sdc_has_perspective(const SdcValue *matrix) {
    return sdc_length(sdc_matrix_row(matrix, 3)) > 0;
}

// A view matrix takes the eye to the origin, and a perspective one takes it to x = y = w = 0.
static SdcVector sdc_eye_of(const SdcValue *matrix) {
    int third = sdc_has_perspective(matrix) ? 3 : 2;
    SdcVector a = sdc_matrix_row(matrix, 0), b = sdc_matrix_row(matrix, 1);
    SdcVector c = sdc_matrix_row(matrix, third);
    const GLfloat *move = &matrix->numbers[12];
    double scale = -1 / sdc_dot(a, sdc_cross(b, c)); // Cramer's rule
    SdcVector sum = sdc_combine(move[0], sdc_cross(b, c), move[1], sdc_cross(c, a));
    return sdc_combine(scale, sum, scale * move[third], sdc_cross(a, b));
}

static SdcVector sdc_transform(const SdcValue *matrix, SdcVector point) {
    return sdc_vector(sdc_dot(sdc_matrix_row(matrix, 0), point) + matrix->numbers[12],
                      sdc_dot(sdc_matrix_row(matrix, 1), point) + matrix->numbers[13],
                      sdc_dot(sdc_matrix_row(matrix, 2), point) + matrix->numbers[14]);
}

// It is named so, or the shader multiplies the projection by it and has a model matrix besides.
static bool sdc_is_view(const SdcDraw *draw, const SdcValues *values, const SdcValue *matrix) {
    const char *name = matrix->uniform.name;
    if (sdc_says(name, "model* mvp mv object "))
        return false;
    if (sdc_says(name, "view* cam camera* look* vp pv v "))
        return true;
    bool follows_projection = false;
    int others = 0;
    for (int i = 0; i < values->count; i++) {
        const SdcValue *other = &values->items[i];
        if (other == matrix || !sdc_is_camera_matrix(other))
            continue;
        if (sdc_has_perspective(other))
            follows_projection |= sdc_source_has(draw, other->uniform.name, '*', name);
        else
            others++;
    }
    return follows_projection && others > 0;
}

// Where the matrices put the eye: the origin, unless they surely put it elsewhere.
static SdcVector sdc_find_eye(const SdcDraw *draw, const SdcValues *values) {
    const SdcVector origin = {0, 0, 0};
    SdcVector eye = origin;
    for (int i = 0; i < values->count; i++) {
        const SdcValue *matrix = &values->items[i];
        if (!sdc_is_camera_matrix(matrix) || !(sdc_length(sdc_eye_of(matrix)) > 1e-4))
            continue;
        if (sdc_is_view(draw, values, matrix))
            return sdc_eye_of(matrix);
        if (sdc_has_perspective(matrix))
            eye = sdc_eye_of(matrix);
    }
    // That may have been the model's own space, which another matrix takes to the world's origin.
    for (int i = 0; i < values->count; i++) {
        const SdcValue *model = &values->items[i];
        if (sdc_is_camera_matrix(model) && !sdc_has_perspective(model) &&
            sdc_length(sdc_transform(model, eye)) < 1e-3 * sdc_length(eye))
            return origin;
    }
    return eye;
}

// It is named so, or the shader takes a position from it and no other uniform holds the eye.
static bool sdc_is_eye(const SdcDraw *draw, const SdcValues *values, const char *name,
                       SdcVector eye) {
    if (sdc_says(name, SDC_LIGHT_WORDS SDC_COLOUR_WORDS
                 "dir direction target offset velocity vs space centre center prev previous "))
        return false;
    if (sdc_says(name, "eye* cam campos camera* view* observer "))
        return true;
    for (int i = 0; i < values->count; i++) {
        const GLfloat *numbers = values->items[i].numbers;
        SdcVector miss = sdc_minus(sdc_vector(numbers[0], numbers[1], numbers[2]), eye);
        if (sdc_length(miss) < 0.01 * sdc_length(eye))
            return false;
    }
    // With only one position that is used so, it could as well be a lamp at the origin.
    int positions = 0;
    for (int i = 0; i < values->count; i++) {
        const SdcUniform *other = &values->items[i].uniform;
        positions +=
            sdc_source_has(draw, other->name, '-', NULL) || sdc_says(other->name, SDC_LIGHT_WORDS);
    }
    return positions > 1 && sdc_source_has(draw, name, '-', NULL);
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

static void sdc_check_uniforms(SdcDraw *draw) {
    GLint blocks = sdc_program_integer(draw, GL_ACTIVE_UNIFORM_BLOCKS);
    for (GLint block = 0; block < blocks; block++)
        sdc_check_block(draw, block);

    SdcValues values;
    values.count = 0;
    GLint uniforms = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    for (GLint i = 0; i < uniforms && values.count < SDC_MOST_VALUES; i++) {
        SdcValue *value = &values.items[values.count];
        memset(value, 0, sizeof *value);
        value->uniform = sdc_uniform(draw, i);
        GLenum type = value->uniform.type;
        bool is_wanted = type == GL_FLOAT_MAT4 || type == GL_FLOAT_MAT3 || type == GL_FLOAT_VEC3 ||
                         type == GL_FLOAT_VEC4;
        // Any element of an array may be spare.
        if (is_wanted && !strchr(value->uniform.name, '[') && sdc_read_value(draw, i, value))
            values.count++;
    }

    SdcVector eye = sdc_find_eye(draw, &values);
    for (int i = 0; i < values.count; i++) {
        const SdcUniform *uniform = &values.items[i].uniform;
        if (!sdc_is_zero(&values.items[i]) || sdc_is_switched_off(draw, uniform->name))
            continue;
        if (uniform->type == GL_FLOAT_MAT4)
            sdc_report_zero(draw, uniform, "matrix", "glUniformMatrix4fv");
        else if (uniform->type == GL_FLOAT_MAT3)
            sdc_report_zero(draw, uniform, "matrix", "glUniformMatrix3fv");
        else if (sdc_length(eye) > 0 && sdc_is_eye(draw, &values, uniform->name, eye))
            sdc_report_zero(draw, uniform, "eye position",
                            uniform->type == GL_FLOAT_VEC3 ? "glUniform3fv" : "glUniform4fv");
    }
}
