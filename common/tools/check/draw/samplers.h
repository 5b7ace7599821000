// Checks that each sampler has a texture of its own, which can be read and is of the right kind.
#pragma once

#include "names.h"
#include "stand_ins.h"

static GLint sdc_texture_integer(GLenum target, GLenum name) {
    GLint value = 0;
    glGetTexParameteriv(target, name, &value);
    return value;
}

// A cube map's levels are asked about face by face.
static GLenum sdc_level_target(GLenum target) {
    return target == GL_TEXTURE_CUBE_MAP ? (GLenum)GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
}

// A sampler object overrides the texture's own filter.
static GLint sdc_filter(GLenum target, GLenum name) {
    GLint filter = sdc_texture_integer(target, name);
    GLuint sampler_object = (GLuint)sdc_integer(GL_SAMPLER_BINDING);
    if (sampler_object)
        glGetSamplerParameteriv(sampler_object, name, &filter);
    return filter;
}

static bool sdc_lacks_mipmaps(GLenum target) {
    GLint filter = sdc_filter(target, GL_TEXTURE_MIN_FILTER);
    if (filter == GL_LINEAR || filter == GL_NEAREST)
        return false;
    const GLenum immutable_format = 0x912F; // glTexStorage's textures have all the levels they need
    if (sdc_has_extension("GL_ARB_texture_storage") &&
        sdc_texture_integer(target, immutable_format))
        return false;

    GLint level = sdc_texture_integer(target, GL_TEXTURE_BASE_LEVEL);
    GLint last = sdc_texture_integer(target, GL_TEXTURE_MAX_LEVEL);
    GLint width = sdc_level_integer(sdc_level_target(target), level, GL_TEXTURE_WIDTH);
    GLint height = sdc_level_integer(sdc_level_target(target), level, GL_TEXTURE_HEIGHT);
    for (level++; level <= last && (width > 1 || height > 1); level++) {
        width = width > 1 ? width / 2 : 1;
        height = height > 1 ? height / 2 : 1;
        if (sdc_level_integer(sdc_level_target(target), level, GL_TEXTURE_WIDTH) != width)
            return true;
    }
    return false;
}

static bool sdc_is_srgb(GLint format) {
    const GLint last_compressed = 0x8C4F, bptc = 0x8E8D; // all from GL_SRGB to the first are sRGB
    return (format >= GL_SRGB && format <= last_compressed) || format == bptc;
}

// What is wrong with the texture in the active unit, as a message with places for the sampler's
// name and the texture's target; or NULL.
static const char *sdc_texture_fault(const SdcDraw *draw, SdcSampler *sampler) {
    GLenum target = sampler->kind->target;
    GLint base = sdc_texture_integer(target, GL_TEXTURE_BASE_LEVEL);
    if (!sdc_level_integer(sdc_level_target(target), base, GL_TEXTURE_WIDTH))
        return "'%s' reads a texture that has no picture. Call glTexImage2D while it is bound to "
               "%s, and look at glGetError afterwards.";
    GLint filter = sdc_filter(target, GL_TEXTURE_MIN_FILTER);
    bool is_nearest = (filter == GL_NEAREST || filter == GL_NEAREST_MIPMAP_NEAREST) &&
                      sdc_filter(target, GL_TEXTURE_MAG_FILTER) == GL_NEAREST;
    if (sdc_holds_integers(sampler->kind) && (!is_nearest || sdc_lacks_mipmaps(target)))
        return "'%s' reads an incomplete texture: integers cannot be filtered. Set both "
               "GL_TEXTURE_MIN_FILTER and GL_TEXTURE_MAG_FILTER to GL_NEAREST with "
               "glTexParameteri(%s, ...).";
    if (sdc_lacks_mipmaps(target))
        return "'%s' reads black: its texture is incomplete, since its filter needs mipmaps that "
               "it lacks. Call glGenerateMipmap(%s) after the upload, or set "
               "GL_TEXTURE_MIN_FILTER to GL_LINEAR with glTexParameteri.";
    if (sampler->uniform.type != GL_SAMPLER_2D)
        return NULL;
    sampler->is_srgb = sdc_is_srgb(sdc_level_integer(target, base, GL_TEXTURE_INTERNAL_FORMAT));
    sdc_read_content(base, &sampler->content);
    if (sampler->content.image.rgba && sdc_holds_split_words(&sampler->content.image))
        return "'%s' reads 16-bit data that was uploaded as bytes. Give glTexImage2D(%s, ...) the "
               "type GL_UNSIGNED_SHORT, and a 16-bit format such as GL_R16.";
    if (sampler->content.image.rgba && draw->unpack_alignment > 1 &&
        sdc_has_sheared_rows(&sampler->content))
        return "'%s' reads a texture whose rows are sheared, since they are not a multiple of four "
               "bytes long. Call glPixelStorei(GL_UNPACK_ALIGNMENT, 1) before glTexImage2D(%s, "
               "...) (lesson 00).";
    return NULL;
}

static void sdc_check_texture(SdcDraw *draw, SdcSampler *sampler) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)sampler->unit);
    bool is_bound = sdc_integer(sampler->kind->binding) != 0;
    const char *fault = is_bound ? sdc_texture_fault(draw, sampler) : NULL;
    sampler->is_reported = (fault || !is_bound) && sdc_channels_read(draw, sampler);
    if (sampler->is_reported && fault) {
        sdc_fault(draw, fault, sampler->uniform.name, sampler->kind->target_name);
    } else if (sampler->is_reported) {
        sdc_fault(draw,
                  "'%s' reads texture unit %d, which has no texture. Call "
                  "glActiveTexture(GL_TEXTURE0 + %d) and then glBindTexture(%s, ...), or give it "
                  "the right unit's number with glUniform1i.",
                  sampler->uniform.name, sampler->unit, sampler->unit, sampler->kind->target_name);
    }
}

#define SDC_UNIT_FIX                                                                               \
    "Give each sampler its own unit's plain number, 0, 1, 2..., with glUniform1i after "           \
    "glUseProgram, and check the spelling of its name."

// One texture may serve two samplers on purpose, each with channels of its own.
static void sdc_check_shared_unit(SdcDraw *draw, SdcSampler *first, SdcSampler *second) {
    if (first->unit != second->unit || !first->kind || second->is_reported ||
        !(sdc_channels_read(draw, first) & sdc_channels_read(draw, second)))
        return;
    sdc_fault(draw, "'%s' and '%s' both read texture unit %d. " SDC_UNIT_FIX, first->uniform.name,
              second->uniform.name, first->unit);
    second->is_reported = true;
}

// Of an array of samplers, only the first is listed: the rest may well be spare.
static void sdc_find_samplers(SdcDraw *draw, SdcSamplers *samplers) {
    GLint uniforms = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    for (GLint i = 0; i < uniforms && samplers->count < SDC_MOST_SAMPLERS; i++) {
        SdcSampler *sampler = &samplers->items[samplers->count];
        sampler->uniform = sdc_uniform(draw, i);
        if (!sdc_is_sampler(sampler->uniform.type) || sampler->uniform.location < 0)
            continue;
        const char *index = strchr(sampler->uniform.name, '[');
        sampler->kind = index && index[1] != '0' ? NULL : sdc_sampler_kind(sampler->uniform.type);
        glGetUniformiv(draw->program, sampler->uniform.location, &sampler->unit);
        for (const SdcSampler *other = samplers->items; other < sampler; other++) {
            if (other->unit != sampler->unit || other->uniform.type == sampler->uniform.type)
                continue;
            sdc_fault(draw,
                      "'%s' and '%s' are of different types and both on texture unit %d, so OpenGL "
                      "refuses the draw, even if one is never read. " SDC_UNIT_FIX,
                      other->uniform.name, sampler->uniform.name, other->unit);
            draw->vertices = 0;
            break;
        }
        samplers->count += sampler->unit < sdc_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    }
}

static void sdc_check_samplers(SdcDraw *draw, SdcSamplers *samplers) {
    for (int i = 0; i < samplers->count; i++) {
        if (!samplers->items[i].kind)
            continue;
        sdc_check_texture(draw, &samplers->items[i]);
        for (int j = 0; j < i; j++)
            sdc_check_shared_unit(draw, &samplers->items[j], &samplers->items[i]);
    }
}
