// The program's samplers, and textures of ours that stand in for theirs during an experiment.
#pragma once

#include "target.h"
#include "texels.h"

enum { SDC_MOST_SAMPLERS = 32 };

typedef struct {
    GLenum type, target, binding;
    GLint format; // of a stand-in
    const char *target_name;
} SdcSamplerKind;

typedef struct {
    SdcUniform uniform;
    const SdcSamplerKind *kind; // NULL if it is none that we know
    GLint unit;
    bool is_srgb, is_reported;
    SdcContent content;
    GLuint stand_in;
    GLint spare_unit, spare_texture, spare_sampler; // where the stand-in is, and what was there
} SdcSampler;

typedef struct {
    SdcSampler items[SDC_MOST_SAMPLERS];
    int count;
} SdcSamplers;

static bool sdc_is_sampler(GLenum type) {
    const GLenum first_cube_array = 0x900C, last_cube_array = 0x900F;
    return (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_2D_RECT_SHADOW) ||
           (type >= GL_SAMPLER_1D_ARRAY && type <= GL_SAMPLER_CUBE_SHADOW) ||
           (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           (type >= GL_SAMPLER_2D_MULTISAMPLE &&
            type <= GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY) ||
           (type >= first_cube_array && type <= last_cube_array);
}

#define SDC_KIND(type, target, format)                                                             \
    { type, GL_TEXTURE_##target, GL_TEXTURE_BINDING_##target, format, "GL_TEXTURE_" #target }

static const SdcSamplerKind *sdc_sampler_kind(GLenum type) {
    static const SdcSamplerKind kinds[] = {
        SDC_KIND(GL_SAMPLER_2D, 2D, GL_RGBA32F),
        SDC_KIND(GL_SAMPLER_2D_SHADOW, 2D, GL_DEPTH_COMPONENT32F),
        SDC_KIND(GL_INT_SAMPLER_2D, 2D, GL_RGBA32I),
        SDC_KIND(GL_UNSIGNED_INT_SAMPLER_2D, 2D, GL_RGBA32UI),
        SDC_KIND(GL_SAMPLER_2D_ARRAY, 2D_ARRAY, GL_RGBA32F),
        SDC_KIND(GL_SAMPLER_3D, 3D, GL_RGBA32F),
        SDC_KIND(GL_SAMPLER_CUBE, CUBE_MAP, GL_RGBA32F),
        SDC_KIND(GL_SAMPLER_CUBE_SHADOW, CUBE_MAP, GL_DEPTH_COMPONENT32F),
    };
    for (int i = 0; i < SDC_COUNT(kinds); i++) {
        if (kinds[i].type == type)
            return &kinds[i];
    }
    return NULL;
}

static bool sdc_holds_integers(const SdcSamplerKind *kind) {
    return kind->format == GL_RGBA32I || kind->format == GL_RGBA32UI;
}

// Points the sampler at a new texture, on one of the last units.
static void sdc_add_stand_in(SdcSampler *sampler, int from_last) {
    const SdcSamplerKind *kind = sampler->kind;
    sampler->spare_unit = sdc_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - 1 - from_last;
    glActiveTexture(GL_TEXTURE0 + (GLenum)sampler->spare_unit);
    sampler->spare_texture = sdc_integer(kind->binding);
    sampler->spare_sampler = sdc_integer(GL_SAMPLER_BINDING);
    glBindSampler((GLuint)sampler->spare_unit, 0);
    glGenTextures(1, &sampler->stand_in);
    glBindTexture(kind->target, sampler->stand_in);
    GLint filter = sdc_holds_integers(kind) ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(kind->target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind->target, GL_TEXTURE_MAG_FILTER, filter);
    if (kind->format == GL_DEPTH_COMPONENT32F)
        glTexParameteri(kind->target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glUniform1i(sampler->uniform.location, sampler->spare_unit);
}

static void sdc_remove_stand_in(SdcSampler *sampler) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)sampler->spare_unit);
    glBindTexture(sampler->kind->target, (GLuint)sampler->spare_texture);
    glBindSampler((GLuint)sampler->spare_unit, (GLuint)sampler->spare_sampler);
    glDeleteTextures(1, &sampler->stand_in);
    sampler->stand_in = 0;
    glUniform1i(sampler->uniform.location, sampler->unit);
}

// Only a 2D texture of floats may have more than one texel. Integers are 1 above a half, else 0.
static void sdc_fill_stand_in(const SdcSampler *sampler, int side, const GLfloat *rgba) {
    const SdcSamplerKind *kind = sampler->kind;
    GLenum layout = kind->format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA;
    const GLubyte whole[4] = {rgba[0] > 0.5f, rgba[1] > 0.5f, rgba[2] > 0.5f, rgba[3] > 0.5f};
    glActiveTexture(GL_TEXTURE0 + (GLenum)sampler->spare_unit);
    if (sdc_holds_integers(kind)) {
        glTexImage2D(GL_TEXTURE_2D, 0, kind->format, 1, 1, 0, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE,
                     whole);
    } else if (kind->target == GL_TEXTURE_2D) {
        glTexImage2D(GL_TEXTURE_2D, 0, kind->format, side, side, 0, layout, GL_FLOAT, rgba);
    } else if (kind->target == GL_TEXTURE_CUBE_MAP) {
        for (GLenum face = 0; face < 6; face++)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, kind->format, 1, 1, 0, layout,
                         GL_FLOAT, rgba);
    } else {
        glTexImage3D(kind->target, 0, kind->format, 1, 1, 1, 0, layout, GL_FLOAT, rgba);
    }
}

// A bit for each channel that changes the picture: 0 if the sampler is switched off.
static int sdc_channels_read(SdcDraw *draw, SdcSampler *sampler) {
    int channels = 0;
    sdc_add_stand_in(sampler, 0);
    for (int channel = 0; channel < 4; channel++) {
        GLfloat texel[4] = {0.5f, 0.5f, 0.9f, 1};
        uint64_t pictures[2];
        for (int value = 0; value < 2; value++) {
            texel[channel] = (GLfloat)value;
            sdc_fill_stand_in(sampler, 1, texel);
            pictures[value] = sdc_picture(draw);
        }
        channels |= (pictures[0] != pictures[1]) << channel;
    }
    sdc_remove_stand_in(sampler);
    return channels;
}
