#include "gfx/dds_texture.h"

#include "base/block_compression.h"
#include "base/dds.h"
#include "gfx/texture.h"

#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

// Only some browsers have BC4 and BC5.
static bool can_stay_compressed(DdsLevel level) {
    (void)level;
    return false;
}

static bool upload_blocks(DdsLevel level, int number) {
    (void)level;
    (void)number;
    return false;
}

// WebGL2 has no R16.
static GLint format_for_sixteen_bits(void) {
    bool filters_floats = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                            "OES_texture_float_linear");
    return filters_floats ? GL_R32F : GL_R16F;
}
#else
// Turning a level over must not move a row into another block.
static bool can_stay_compressed(DdsLevel level) {
    for (; level.levels_left > 0; level = dds_next_level(level))
        if (level.height > BLOCK_SIDE && level.height % BLOCK_SIDE != 0)
            return false;
    return dds_is_compressed(level.format) && !level.is_signed;
}

static bool upload_blocks(DdsLevel level, int number) {
    size_t size = dds_level_size(level), rows = ((size_t)level.height + 3) / BLOCK_SIDE;
    size_t row_size = size / rows;
    uint8_t *blocks = malloc(size);
    if (!blocks)
        return false;
    for (size_t row = 0; row < rows; row++)
        memcpy(blocks + row * row_size, level.data + (rows - 1 - row) * row_size, row_size);
    for (size_t at = 0; at < size; at += BC4_BYTES)
        bc4_flip(blocks + at, level.height < BLOCK_SIDE ? level.height : BLOCK_SIDE);
    GLenum format = level.format == DDS_BC4 ? GL_COMPRESSED_RED_RGTC1 : GL_COMPRESSED_RG_RGTC2;
    glCompressedTexImage2D(GL_TEXTURE_2D, number, format, level.width, level.height, 0,
                           (GLsizei)size, blocks);
    free(blocks);
    return true;
}

static GLint format_for_sixteen_bits(void) {
    return GL_R16;
}
#endif

static bool upload_texels(DdsLevel level, int number) {
    bool is_fine = level.format == DDS_R16; // and goes as floats; the others go as bytes
    int channels = level.format == DDS_RGBA8 ? 4 : level.format == DDS_BC5 ? 2 : 1;
    void *texels =
        malloc((size_t)level.width * level.height * (is_fine ? sizeof(float) : (size_t)channels));
    if (!texels)
        return false;
    size_t next = 0;
    for (int y = 0; y < level.height; y++)
        for (int x = 0; x < level.width; x++) {
            float rgba[4];
            dds_read_texel(&level, x, y, rgba);
            for (int channel = 0; channel < channels; channel++, next++)
                if (is_fine)
                    ((float *)texels)[next] = rgba[channel];
                else
                    ((uint8_t *)texels)[next] = (uint8_t)(255 * rgba[channel] + 0.5f);
        }
    static const GLint formats[] = {[1] = GL_R8, [2] = GL_RG8, [4] = GL_RGBA8};
    static const GLenum layouts[] = {[1] = GL_RED, [2] = GL_RG, [4] = GL_RGBA};
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, number, is_fine ? format_for_sixteen_bits() : formats[channels],
                 level.width, level.height, 0, layouts[channels],
                 is_fine ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
    free(texels);
    return true;
}

static GLuint upload(DdsLevel level) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level.levels_left - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    bool as_blocks = can_stay_compressed(level);
    for (int number = 0; level.levels_left > 0; level = dds_next_level(level), number++)
        if (!(as_blocks ? upload_blocks(level, number) : upload_texels(level, number))) {
            glDeleteTextures(1, &texture);
            return 0;
        }
    return texture;
}

GLuint texture_from_dds(const char *path, Error *error) {
    size_t size;
    char *bytes = image_read_file(path, &size, error);
    DdsLevel level;
    GLuint texture = 0;
    if (bytes && dds_open(path, bytes, size, &level, error) &&
        texture_check_size(path, level.width, level.height, error)) {
        texture = upload(level);
        if (!texture)
            error_set(error, "%s: out of memory", path);
    }
    free(bytes);
    return texture;
}
