#include "app/hud/font.h"

#include "base/file.h"
#include "gfx/lines.h"

#define STBTT_STATIC
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_truetype.h>
#include <stdlib.h>

// In HUD units.
#define FONT_HEIGHT 9.6f
#define BASELINE 8.4f

// The atlas is a grid of cells, and a letter is drawn into the next one when it is first needed.
enum { CELL = 64, CELLS_ACROSS = 16, CELLS = CELLS_ACROSS * CELLS_ACROSS };
enum { ATLAS_SIDE = CELL * CELLS_ACROSS, LARGEST_FONT_FILE = 32 * MEGABYTE };

// In pixels.
typedef struct {
    int code;
    int left, top, width, height; // from the pen
    float advance;
} Glyph;

static struct {
    bool was_sought;
    unsigned char *file; // NULL if it could not be read
    stbtt_fontinfo info;
    float pixels_per_unit;
    GLuint atlas;
    Glyph glyphs[CELLS];
    int glyph_count;
} font;

static void load(void) {
    size_t size = 0;
    Error error;
    font.was_sought = true;
    font.file = (unsigned char *)file_read(SURFACE_DETAIL_FONT, LARGEST_FONT_FILE, &size, &error);
    if (!font.file || !stbtt_InitFont(&font.info, font.file, 0)) {
        fprintf(stderr, "The HUD has no text, since the font %s cannot be read.\n",
                SURFACE_DETAIL_FONT);
        free(font.file);
        font.file = NULL;
    }
    glGenTextures(1, &font.atlas);
    lines_use_mask(font.atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

void font_prepare(float pixels_per_unit) {
    if (font.pixels_per_unit != pixels_per_unit || font.glyph_count == CELLS)
        font.glyph_count = 0;
    font.pixels_per_unit = pixels_per_unit;
}

void font_cleanup(void) {
    glDeleteTextures(1, &font.atlas);
    free(font.file);
    font.file = NULL;
    font.was_sought = false;
    font.glyph_count = 0;
}

size_t font_letter_size(const char *text) {
    size_t size = 1;
    while (size < 4 && (text[size] & 0xC0) == 0x80)
        size++;
    return size;
}

// The letter's number in Unicode.
static int letter_code(const char *text) {
    size_t size = font_letter_size(text);
    int code = (unsigned char)text[0] & (size == 1 ? 0xFF : 0x7F >> size);
    for (size_t i = 1; i < size; i++)
        code = code << 6 | (text[i] & 0x3F);
    return code < ' ' ? ' ' : code;
}

static Glyph draw_glyph(int code, int cell) {
    float scale = stbtt_ScaleForPixelHeight(&font.info, FONT_HEIGHT * font.pixels_per_unit);
    int advance, left, top, right, bottom;
    stbtt_GetCodepointHMetrics(&font.info, code, &advance, NULL);
    stbtt_GetCodepointBitmapBox(&font.info, code, scale, scale, &left, &top, &right, &bottom);
    Glyph glyph = {.code = code,
                   .left = left,
                   .top = top,
                   .width = right - left < CELL ? right - left : CELL,
                   .height = bottom - top < CELL ? bottom - top : CELL,
                   .advance = scale * (float)advance};
    unsigned char coverage[CELL * CELL] = {0};
    stbtt_MakeCodepointBitmap(&font.info, coverage, glyph.width, glyph.height, CELL, scale, scale,
                              code);
    lines_use_mask(font.atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, cell % CELLS_ACROSS * CELL, cell / CELLS_ACROSS * CELL, CELL,
                    CELL, GL_RED, GL_UNSIGNED_BYTE, coverage);
    glActiveTexture(GL_TEXTURE0);
    return glyph;
}

// The cell of the text's first letter, or -1 if it cannot be drawn.
static int find_cell(const char *text) {
    if (!font.was_sought)
        load();
    int code = letter_code(text);
    for (int cell = 0; cell < font.glyph_count; cell++)
        if (font.glyphs[cell].code == code)
            return cell;
    if (!font.file || font.glyph_count == CELLS)
        return -1;
    font.glyphs[font.glyph_count] = draw_glyph(code, font.glyph_count);
    return font.glyph_count++;
}

float font_letter_width(const char *text) {
    int cell = find_cell(text);
    return cell < 0 ? 0 : font.glyphs[cell].advance / font.pixels_per_unit;
}

// `pen` is in pixels. The letter lands on whole ones, which keeps it sharp.
static void write_glyph(int cell, vec2s pen, uint32_t color) {
    // The corners of a rectangle's two triangles: 0 for the left or top, 1 for the right or bottom.
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    const Glyph *glyph = &font.glyphs[cell];
    int cell_x = cell % CELLS_ACROSS * CELL, cell_y = cell / CELLS_ACROSS * CELL;
    for (int i = 0; i < 6; i++) {
        int across = corners[i][0] * glyph->width, down = corners[i][1] * glyph->height;
        float x = floorf(pen.x + 0.5f) + (float)(glyph->left + across);
        float y = floorf(pen.y + 0.5f) + (float)(glyph->top + down);
        vec2s uv = {{(float)(cell_x + across) / ATLAS_SIDE, (float)(cell_y + down) / ATLAS_SIDE}};
        lines_masked_point((vec3s){{x / font.pixels_per_unit, y / font.pixels_per_unit, 0}}, uv,
                           color);
    }
}

void font_write(float x, float y, uint32_t color, const char *text, size_t size) {
    vec2s pen = {{x * font.pixels_per_unit, (y + BASELINE) * font.pixels_per_unit}};
    for (const char *letter = text; letter < text + size; letter += font_letter_size(letter)) {
        int cell = find_cell(letter);
        if (cell < 0)
            continue;
        write_glyph(cell, pen, color);
        pen.x += font.glyphs[cell].advance;
    }
}
