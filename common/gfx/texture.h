// Public. Repeating 2D textures. The caller deletes them with glDeleteTextures. Each is left bound.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "gfx/gl.h"
#include "surface/cone_map.h"

BEGIN_C_DECLARATIONS

// Colours were encoded for a screen, and the GPU decodes them. Normals are plain numbers.
typedef enum { TEXTURE_LINEAR, TEXTURE_SRGB } Encoding;

// False if the driver allows no texture of this size. `name` is for the message.
bool texture_check_size(const char *name, int width, int height, Error *error);

GLuint texture_from_image(const Image *image, Encoding encoding);

// Keeps all 16 bits.
GLuint texture_from_heights(const HeightMap *map);

// Bakes the cones into a 2D array texture of four layers. 0 on failure.
GLuint texture_bake_cones(const HeightMap *map, Progress *progress, Error *error);

// Bakes the compact cones, for heights that are sampled with this wrapping. 0 on failure.
GLuint texture_bake_compact_cones(const HeightMap *map, SdWrap wrap_u, SdWrap wrap_v, Error *error);

// Cones are bounds for a block of texels, so they are never blended. For the bound texture.
void texture_filter_nearest(void);

END_C_DECLARATIONS
