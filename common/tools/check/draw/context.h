// Reporting a fault, and what every check asks of the context.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SDC_NAME_SIZE = 128, SDC_MOST_MESSAGES = 1024, SDC_MOST_BYTES = 64 << 20 };

#define SDC_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct {
    GLuint program;
    int faults;
    bool is_quiet;          // faults are counted, and not printed
    int vertices;           // how many an experiment may draw; 0 if none is safe
    GLint unpack_alignment; // the caller's
    bool has_drawn;         // if so, the hidden target is bound
} SdcDraw;

// FNV-1a, carried on from an earlier hash.
static uint64_t sdc_hash(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 1099511628211u;
    return hash;
}

static bool sdc_is_new(const char *message) {
    static uint64_t seen[SDC_MOST_MESSAGES];
    static int count;
    uint64_t hash = sdc_hash(1, message, strlen(message));
    for (int i = 0; i < count; i++) {
        if (seen[i] == hash)
            return false;
    }
    if (count == SDC_MOST_MESSAGES)
        return false;
    seen[count++] = hash;
    return true;
}

static void sdc_fault(SdcDraw *draw, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    draw->faults++;
    if (!draw->is_quiet && sdc_is_new(message))
        fprintf(stderr, "sd_check_draw: %s\n", message);
}

static GLint sdc_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static GLint sdc_program_integer(const SdcDraw *draw, GLenum name) {
    GLint value = 0;
    glGetProgramiv(draw->program, name, &value);
    return value;
}

// To ask about a feature that the context lacks would raise an error.
static bool sdc_has_extension(const char *name) {
    GLint count = sdc_integer(GL_NUM_EXTENSIONS);
    for (GLint i = 0; i < count; i++) {
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0)
            return true;
    }
    return false;
}

static bool sdc_is_core_profile(void) {
    return (sdc_integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT) != 0;
}

typedef struct {
    char name[SDC_NAME_SIZE]; // an array's ends in [0]
    GLenum type;
    GLint location; // -1 in a uniform block
} SdcUniform;

static SdcUniform sdc_uniform(const SdcDraw *draw, GLint index) {
    SdcUniform uniform;
    GLint size;
    glGetActiveUniform(draw->program, (GLuint)index, SDC_NAME_SIZE, NULL, &size, &uniform.type,
                       uniform.name);
    uniform.location = glGetUniformLocation(draw->program, uniform.name);
    return uniform;
}

typedef struct {
    unsigned char *bytes; // NULL if they could not be read. The caller frees them
    int64_t size;         // -1 if not even that is known
} SdcBuffer;

static SdcBuffer sdc_read_buffer(GLuint name) {
    SdcBuffer buffer = {NULL, -1};
    if (!glIsBuffer(name)) // a vertex array may hold on to one that was deleted
        return buffer;
    GLuint bound = (GLuint)sdc_integer(GL_COPY_READ_BUFFER);
    glBindBuffer(GL_COPY_READ_BUFFER, name);
    GLint64 size = 0;
    GLint mapped = 0;
    glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_MAPPED, &mapped);
    buffer.size = size;
    if (!mapped && size > 0 && size <= SDC_MOST_BYTES)
        buffer.bytes = (unsigned char *)malloc((size_t)size);
    if (buffer.bytes)
        glGetBufferSubData(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)size, buffer.bytes);
    glBindBuffer(GL_COPY_READ_BUFFER, bound);
    return buffer;
}
