// Internal. Coloured lines and triangles, gathered during a frame and drawn in one call. Nothing is
// allocated after lines_init; points past the buffer's size are dropped.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "gfx/gl.h"
#include "surface/tangent_math.h"

BEGIN_C_DECLARATIONS

bool lines_init(Error *error);
void lines_cleanup(void);

// Two points make a line and three a triangle. The colour is 0xRRGGBBAA, as the screen shows it.
void lines_point(vec3s position, uint32_t color);

// A point whose alpha is multiplied by the red of a texture, as a letter's is. The caller keeps
// the texture alive. It is left bound, on a unit of its own, so that it can be filled.
void lines_use_mask(GLuint texture);
void lines_masked_point(vec3s position, vec2s mask_uv, uint32_t color);

// Draws the points as GL_LINES or GL_TRIANGLES through a matrix, and forgets them.
void lines_draw(GLenum mode, mat4s to_clip);

END_C_DECLARATIONS
