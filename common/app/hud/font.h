// Internal. The HUD's letters: a TrueType font of the system's, which CMake finds, drawn at the
// display's own resolution. Text is UTF-8.
#pragma once

#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

// Call it before the others, whenever the scale may have changed.
void font_prepare(float pixels_per_unit);
void font_cleanup(void);

// The bytes that the first letter of `text` takes.
size_t font_letter_size(const char *text);

// The width of that letter, in HUD units.
float font_letter_width(const char *text);

// Adds `size` bytes of text to gfx/lines.h's triangles, as one line. (x, y) is its top left.
void font_write(float x, float y, uint32_t color, const char *text, size_t size);

END_C_DECLARATIONS
