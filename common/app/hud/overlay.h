// Public. Text and plots over the picture. Places are in HUD units from the top left: a line of
// text is LINE_HEIGHT of them, and they look the same size on any display. Colours are 0xRRGGBBAA.
#pragma once

#include "base/linkage.h"
#include "gfx/target.h"
#include "surface/direction.h"

BEGIN_C_DECLARATIONS

enum { LINE_HEIGHT = 11, MARGIN = 5 };

#define COLOR_PANEL 0x10131AD0u
#define COLOR_TEXT 0xF2F2F2FFu
#define COLOR_DIM 0xA9B1BFFFu
#define COLOR_ACCENT 0xFFCF5CFFu
#define COLOR_GOOD 0x7CE38BFFu
#define COLOR_BAD 0xFF8A80FFu
#define COLOR_COOL 0x6CC4FFFFu

// `display_scale` is 1 on an ordinary display and 2 on one of double density.
void overlay_begin(const Target *target, float display_scale);
void overlay_end(void);
void overlay_cleanup(void);

vec2s overlay_size(void);

void overlay_quad(const vec2s corners[4], uint32_t color);
void overlay_rectangle(float x, float y, float width, float height, uint32_t color);
void overlay_line(vec2s from, vec2s to, float thickness, uint32_t color);

// Breaks lines to fit `width`, and returns the size that the text took. A colour of 0 only
// measures. Text is UTF-8.
vec2s overlay_text(float x, float y, float width, uint32_t color, const char *text);

// The same on a dark panel, which is MARGIN larger all round.
vec2s overlay_label(float x, float y, float width, uint32_t color, const char *text);

END_C_DECLARATIONS
