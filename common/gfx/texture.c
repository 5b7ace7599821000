#include "gfx/texture.h"

#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
#endif

bool texture_check_size(const char *name, int width, int height, Error *error) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    return (width <= largest && height <= largest) ||
           error_set(error, "%s: %dx%d is over this driver's limit of %d pixels a side", name,
                     width, height, largest);
}

static GLuint create(GLint format, int width, int height, GLenum channels, GLenum type,
                     const void *texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1); // by default, rows are taken to be padded to 4 bytes
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, channels, type, texels);
    return texture;
}

static void filter_with_mipmaps(void) {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

GLuint texture_from_image(const Image *image, Encoding encoding) {
    GLint format = encoding == TEXTURE_SRGB ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    GLuint texture =
        create(format, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, image->rgba);
    filter_with_mipmaps();
#ifndef __EMSCRIPTEN__
    // Mesa's software renderer offers anisotropy, but with textureGrad it comes out speckled.
    if (GLAD_GL_EXT_texture_filter_anisotropic &&
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe"))
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
#endif
    return texture;
}

// 16-bit numbers with one or two channels, as glTexImage wants them.
typedef struct {
    GLint format;
    GLenum type;
    const void *texels;
    void *copy; // to be freed
} Upload;

static Upload sixteen_bits(const uint16_t *values, size_t texels, int channels) {
#ifdef __EMSCRIPTEN__
    // WebGL2 has no R16. Half floats keep 11 bits or more, and every browser filters them.
    float *floats = calloc(texels, channels * sizeof *floats);
    for (size_t i = 0; floats && i < texels * channels; i++)
        floats[i] = (float)values[i] / 65535;
    bool full = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                  "OES_texture_float_linear");
    GLint format = channels == 1 ? (full ? GL_R32F : GL_R16F) : (full ? GL_RG32F : GL_RG16F);
    return (Upload){format, GL_FLOAT, floats, floats};
#else
    (void)texels;
    return (Upload){channels == 1 ? GL_R16 : GL_RG16, GL_UNSIGNED_SHORT, values, NULL};
#endif
}

GLuint texture_from_heights(const HeightMap *map) {
    Upload upload = sixteen_bits(map->texels, (size_t)map->width * map->height, 1);
    GLuint texture =
        create(upload.format, map->width, map->height, GL_RED, upload.type, upload.texels);
    free(upload.copy);
    filter_with_mipmaps();
    return texture;
}

static GLuint texture_from_cones(const ConeMap *cones, Error *error) {
    enum { LAYERS = 4 };
    size_t texels = (size_t)LAYERS * cones->width * cones->height;
    Upload upload = sixteen_bits((const uint16_t *)cones->texels, texels, 2);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, upload.format, cones->width, cones->height, LAYERS, 0,
                 GL_RG, upload.type, upload.texels);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(upload.copy);
    if (glGetError() != GL_OUT_OF_MEMORY)
        return texture;
    glDeleteTextures(1, &texture);
    error_set(error, "the driver has no room for a %dx%d cone map", cones->width, cones->height);
    return 0;
}

GLuint texture_bake_cones(const HeightMap *map, Progress *progress, Error *error) {
    ConeMap cones;
    if (!cone_map_bake(map, &cones, progress, error))
        return 0;
    GLuint texture = texture_from_cones(&cones, error);
    free(cones.texels);
    return texture;
}

void texture_filter_nearest(void) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

GLuint texture_bake_compact_cones(const HeightMap *map, SdWrap wrap_u, SdWrap wrap_v,
                                  Error *error) {
    Image cones;
    if (!compact_cones_bake(map, wrap_u, wrap_v, &cones, error))
        return 0;
    GLuint texture =
        create(GL_RGBA8, cones.width, cones.height, GL_RGBA, GL_UNSIGNED_BYTE, cones.rgba);
    texture_filter_nearest();
    free(cones.rgba);
    return texture;
}
