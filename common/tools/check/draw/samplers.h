// Checks that each sampler has a texture of its own, which can be read and is of the right kind.
#pragma once

#include "names.h"
#include "texels.h"

enum { SDC_MOST_SAMPLERS = 32 };

typedef struct {
    GLenum type, target, binding;
    const char *target_name;
} SdcSamplerKind;

typedef enum { SDC_UNNAMED, SDC_COLOURS, SDC_NORMALS, SDC_HEIGHTS } SdcMapRole;

typedef struct {
    SdcUniform uniform;
    const SdcSamplerKind *kind;
    SdcMapRole role; // going by its name
    GLint unit;
    bool has_texture, is_srgb;
    SdcContent content;
    bool is_reported;
} SdcSampler;

static const SdcSamplerKind *sdc_sampler_kind(GLenum type) {
    static const SdcSamplerKind kinds[] = {
        {GL_SAMPLER_2D, GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, "GL_TEXTURE_2D"},
        {GL_SAMPLER_2D_SHADOW, GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, "GL_TEXTURE_2D"},
        {GL_INT_SAMPLER_2D, GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, "GL_TEXTURE_2D"},
        {GL_UNSIGNED_INT_SAMPLER_2D, GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, "GL_TEXTURE_2D"},
        {GL_SAMPLER_2D_ARRAY, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY,
         "GL_TEXTURE_2D_ARRAY"},
        {GL_SAMPLER_3D, GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, "GL_TEXTURE_3D"},
        {GL_SAMPLER_CUBE, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, "GL_TEXTURE_CUBE_MAP"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (kinds[i].type == type)
            return &kinds[i];
    }
    return NULL;
}

// Colours come first, since a map may keep heights in its alpha, which is never sRGB.
static SdcMapRole sdc_map_role(const char *name) {
    if (sdc_says(name, SDC_COLOUR_WORDS))
        return SDC_COLOURS;
    if (sdc_says(name, SDC_NORMAL_WORDS))
        return SDC_NORMALS;
    bool is_of_a_scene = sdc_says(name, SDC_LIGHT_WORDS "scene ramp gradient palette lut layer ");
    return sdc_says(name, SDC_HEIGHT_WORDS) && !is_of_a_scene ? SDC_HEIGHTS : SDC_UNNAMED;
}

static GLint sdc_texture_integer(GLenum target, GLenum name) {
    GLint value = 0;
    glGetTexParameteriv(target, name, &value);
    return value;
}

// A cube map's levels are asked about face by face.
static GLenum sdc_level_target(GLenum target) {
    return target == GL_TEXTURE_CUBE_MAP ? (GLenum)GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
}

static bool sdc_lacks_mipmaps(GLenum target) {
    GLint filter = sdc_texture_integer(target, GL_TEXTURE_MIN_FILTER);
    GLuint sampler_object = (GLuint)sdc_integer(GL_SAMPLER_BINDING);
    if (sampler_object)
        glGetSamplerParameteriv(sampler_object, GL_TEXTURE_MIN_FILTER, &filter);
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

// Looks at the texture in the active unit.
static void sdc_check_texture(SdcDraw *draw, SdcSampler *sampler) {
    const char *name = sampler->uniform.name;
    GLenum target = sampler->kind->target;
    sampler->has_texture = sdc_integer(sampler->kind->binding) != 0;
    if (!sampler->has_texture)
        return;
    GLint base = sdc_texture_integer(target, GL_TEXTURE_BASE_LEVEL);
    if (!sdc_level_integer(sdc_level_target(target), base, GL_TEXTURE_WIDTH)) {
        sdc_fault(draw,
                  "'%s' reads a texture that has no picture. Call glTexImage2D while it is bound, "
                  "and look at glGetError afterwards.",
                  name);
        return;
    }
    if (sdc_lacks_mipmaps(target)) {
        sdc_fault(draw,
                  "'%s' reads black: its texture is incomplete, since its filter needs mipmaps "
                  "that it lacks. Call glGenerateMipmap(%s) after the upload, or set "
                  "GL_TEXTURE_MIN_FILTER to GL_LINEAR with glTexParameteri.",
                  name, sampler->kind->target_name);
    }
    if (target == GL_TEXTURE_2D) {
        sampler->is_srgb = sdc_is_srgb(sdc_level_integer(target, base, GL_TEXTURE_INTERNAL_FORMAT));
        sampler->content = sdc_read_content(base);
    }
}

// A shader with several modes may have another map, after its colours, normals and heights, that
// only some mode reads.
static bool sdc_may_be_spare(const SdcDraw *draw, const SdcSampler *sampler) {
    bool has_modes = false;
    GLint count = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    for (GLint i = 0; i < count; i++) {
        GLenum type = sdc_uniform(draw, i).type;
        has_modes |= type == GL_INT || type == GL_BOOL;
    }
    return has_modes && sampler->unit >= 3 && sampler->role == SDC_UNNAMED;
}

static void sdc_check_bound(SdcDraw *draw, SdcSampler *sampler) {
    if (sampler->has_texture)
        return;
    sampler->is_reported = true;
    if (sdc_may_be_spare(draw, sampler))
        return;
    sdc_fault(draw,
              "'%s' reads texture unit %d, which has no texture. Call "
              "glActiveTexture(GL_TEXTURE0 + %d) and then glBindTexture(%s, ...), or give it the "
              "right unit's number with glUniform1i.",
              sampler->uniform.name, sampler->unit, sampler->unit, sampler->kind->target_name);
}

// One texture may serve two samplers on purpose, with normals in its colours and heights in alpha.
static bool sdc_is_packed_pair(const SdcSampler *first, const SdcSampler *second) {
    return first->content.holds_normals && first->content.has_alpha && first->role != SDC_COLOURS &&
           second->role != SDC_COLOURS;
}

static void sdc_check_shared_unit(SdcDraw *draw, SdcSampler *first, SdcSampler *second) {
    if (first->unit != second->unit || second->is_reported || sdc_is_packed_pair(first, second))
        return;
    sdc_fault(draw,
              "'%s' and '%s' both read texture unit %d. Give each sampler its own unit's plain "
              "number, 0, 1, 2..., with glUniform1i after glUseProgram, and check the spelling of "
              "its name.",
              first->uniform.name, second->uniform.name, first->unit);
    first->is_reported = second->is_reported = true;
}

// Whether its name and its texels disagree.
static bool sdc_holds_another_map(const SdcSampler *sampler) {
    if (!sampler->content.is_known || sampler->role == SDC_UNNAMED)
        return false;
    if (sampler->content.holds_normals)
        return sampler->role != SDC_NORMALS && !sampler->content.has_alpha;
    if (sampler->role == SDC_COLOURS)
        return sampler->content.is_grey && !sampler->is_srgb;
    return sampler->role == SDC_NORMALS || !sampler->content.is_grey;
}

// Either alone could be meant. It is a fault when one holds what the other is named for.
static void sdc_check_swap(SdcDraw *draw, SdcSampler *first, SdcSampler *second) {
    if (first->is_reported || second->is_reported || first->role == second->role ||
        !sdc_holds_another_map(first) || !sdc_holds_another_map(second))
        return;
    bool first_has_it = second->role == SDC_NORMALS ? first->content.holds_normals
                                                    : second->role == SDC_HEIGHTS &&
                                                          first->content.is_grey && second->is_srgb;
    if (!first_has_it)
        return;
    sdc_fault(draw,
              "'%s', on unit %d, reads the map that seems meant for '%s', on unit %d. Make each "
              "glUniform1i agree with the glActiveTexture before its glBindTexture.",
              first->uniform.name, first->unit, second->uniform.name, second->unit);
    first->is_reported = second->is_reported = true;
}

static bool sdc_is_normal_map(const SdcSampler *sampler) {
    bool is_lit_with = !sdc_says(sampler->uniform.name, "sky env* image screen picture ");
    return sampler->content.holds_normals && sampler->role != SDC_COLOURS && is_lit_with;
}

static void sdc_check_content(SdcDraw *draw, const SdcSampler *sampler) {
    const char *name = sampler->uniform.name;
    bool is_heights = sampler->role == SDC_HEIGHTS && !sampler->content.has_alpha;
    if (sampler->role == SDC_UNNAMED && draw->has_normal_map && sampler->content.is_grey)
        is_heights = sdc_reads_one_channel(draw, name);

    if (sampler->content.holds_split_words) {
        sdc_fault(draw,
                  "'%s' reads 16-bit data that was uploaded as bytes. Give glTexImage2D the type "
                  "GL_UNSIGNED_SHORT, and a 16-bit format such as GL_R16.",
                  name);
    } else if (sampler->is_srgb && (sampler->role == SDC_NORMALS || sdc_is_normal_map(sampler))) {
        sdc_fault(draw,
                  "'%s' reads normals from an sRGB texture, which bends every one. Give "
                  "glTexImage2D the format GL_RGBA8. Only colours are sRGB.",
                  name);
    } else if (sampler->is_srgb && is_heights) {
        sdc_fault(draw,
                  "'%s' reads heights or other plain numbers from an sRGB texture, which bends "
                  "them. Give glTexImage2D the format GL_R16 or GL_R8. Only colours are sRGB.",
                  name);
    }
}

// Of an array of samplers, only the first is looked at: the rest may well be spare.
static int sdc_find_samplers(SdcDraw *draw, SdcSampler samplers[SDC_MOST_SAMPLERS]) {
    GLint uniforms = sdc_program_integer(draw, GL_ACTIVE_UNIFORMS);
    int count = 0;
    for (GLint i = 0; i < uniforms && count < SDC_MOST_SAMPLERS; i++) {
        SdcSampler *sampler = &samplers[count];
        memset(sampler, 0, sizeof *sampler);
        sampler->uniform = sdc_uniform(draw, i);
        const char *name = sampler->uniform.name, *index = strchr(name, '[');
        sampler->kind = sdc_sampler_kind(sampler->uniform.type);
        if (!sampler->kind || sampler->uniform.location < 0 || (index && index[1] != '0') ||
            sdc_is_switched_off(draw, name))
            continue;
        sampler->role = sdc_map_role(name);
        glGetUniformiv(draw->program, sampler->uniform.location, &sampler->unit);
        if (sampler->unit < sdc_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS))
            count++;
    }
    return count;
}

static void sdc_check_samplers(SdcDraw *draw) {
    SdcSampler samplers[SDC_MOST_SAMPLERS];
    int count = sdc_find_samplers(draw, samplers);
    GLenum active = (GLenum)sdc_integer(GL_ACTIVE_TEXTURE);
    for (int i = 0; i < count; i++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)samplers[i].unit);
        sdc_check_texture(draw, &samplers[i]);
        draw->has_normal_map |= sdc_is_normal_map(&samplers[i]);
        draw->green_follows_v |= samplers[i].content.green_follows_v;
    }
    glActiveTexture(active);

    for (int i = 0; i < count; i++)
        sdc_check_bound(draw, &samplers[i]);
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++)
            sdc_check_shared_unit(draw, &samplers[i], &samplers[j]);
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++)
            sdc_check_swap(draw, &samplers[i], &samplers[j]);
    }
    for (int i = 0; i < count; i++) {
        if (!samplers[i].is_reported) // else it is some other sampler's texture
            sdc_check_content(draw, &samplers[i]);
    }
}
