// Public. Textures from DDS files, such as those that `surface-maps pack` writes.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "gfx/gl.h"

BEGIN_C_DECLARATIONS

// A linear, repeating texture with the file's own mip levels and its bottom row first, like our
// others. It is left bound, and the caller deletes it. 0 on failure.
//
// BC5 has only red and green, so a shader must rebuild z. Blocks stay compressed on the GPU if each
// level's height is under 4 or a multiple of 4, except in a browser.
GLuint texture_from_dds(const char *path, Error *error);

END_C_DECLARATIONS
