#include "layout.h"

#include <assert.h>

enum { MARGIN = 6, GUTTER = 5, TILE_WIDTH = 94, TILE_HEIGHT = 24, CORNER = 2 };
enum { TITLE_HEIGHT = 43, TITLE_WIDTH = 136, STUDS = 3, STUD_SIDE = 26 };
#define TITLE_SCALE 2.5f

// A whole tile covers eight texels, and so stays well inside its block.
#define TEXELS_PER_UNIT (8.0f / TILE_WIDTH)
#define STUD_TEXELS 150.0f

static const Finish frame = {.patch = {FRAME},
                             .centre = {{CARD_WIDTH / 2.0f, CARD_HEIGHT / 2.0f}},
                             .texels_per_unit = TEXELS_PER_UNIT};

// A band that is being filled from left to right.
typedef struct {
    Layout *layout;
    float bottom, top;
    float bottom_x, top_x; // how far it has got
} Band;

// Corners that nearly meet then do so exactly, and leave no slivers.
static float snap(float x) {
    return roundf(8 * x) / 8;
}

// Goes on as far as these two places, unless it is past them already.
static void fill(Band *band, Finish finish, float bottom_x, float top_x) {
    Span span = {.bottom_left = band->bottom_x,
                 .bottom_right = fmaxf(snap(bottom_x), band->bottom_x),
                 .top_left = band->top_x,
                 .top_right = fmaxf(snap(top_x), band->top_x)};
    if (span.bottom_right == span.bottom_left && span.top_right == span.top_left)
        return;
    assert(band->layout->count < MOST_PIECES);
    band->layout->pieces[band->layout->count++] = (Piece){band->bottom, band->top, span, finish};
    band->bottom_x = span.bottom_right;
    band->top_x = span.top_right;
}

// A tile's bands: its cut corners, a margin, the letters, another margin and more corners.
enum { FIRST_LETTER_BAND = 2, TILE_BANDS = FONT_BANDS + 4 };

typedef struct {
    float bottom, height, letter_scale;
} Row;

static float row_level(Row row, int level) {
    float letters = row.letter_scale * font_levels[FONT_BANDS];
    int in_font = level - FIRST_LETTER_BAND;
    if (in_font < 0)
        return row.bottom + (float)(level * CORNER);
    if (in_font > FONT_BANDS)
        return row.bottom + row.height - (float)((TILE_BANDS - level) * CORNER);
    return snap(row.bottom + (row.height - letters) / 2 + row.letter_scale * font_levels[in_font]);
}

static bool has_letters(int band_number) {
    return band_number >= FIRST_LETTER_BAND && band_number < FIRST_LETTER_BAND + FONT_BANDS;
}

static void fill_letters(Band *band, int font_band, const char *text, float scale, Finish ground,
                         Finish letters) {
    float x = ground.centre.x - scale * font_width(text) / 2;
    for (; *text; text++) {
        Span spans[MOST_SPANS];
        int count = font_spans(*text, font_band, spans);
        for (int i = 0; i < count; i++) {
            fill(band, ground, x + scale * spans[i].bottom_left, x + scale * spans[i].top_left);
            fill(band, letters, x + scale * spans[i].bottom_right, x + scale * spans[i].top_right);
        }
        x += scale * font_advance(*text);
    }
}

static void fill_tile(Band *band, int band_number, Row row, const Word *word, float left,
                      float width) {
    Finish ground = {.patch = word->ground,
                     .centre = {{left + width / 2, row.bottom + row.height / 2}},
                     .texels_per_unit = TEXELS_PER_UNIT,
                     .lean = word->lean,
                     .cancels_texel = !word->is_engraved,
                     .has_slats = word->has_slats};
    Finish letters = ground;
    letters.patch = word->letters;

    float cut_below = band_number == 0 ? CORNER : 0;
    float cut_above = band_number == TILE_BANDS - 1 ? CORNER : 0;
    fill(band, frame, left + cut_below, left + cut_above);
    if (has_letters(band_number)) {
        fill_letters(band, band_number - FIRST_LETTER_BAND, word->text, row.letter_scale, ground,
                     letters);
    }
    fill(band, ground, left + width - cut_below, left + width - cut_above);
}

static void fill_studs(Band *band, int band_number, Row row, float left) {
    if (!has_letters(band_number))
        return;
    fill(band, frame, left, left);
    for (int i = 1; i <= STUDS; i++) {
        float right = left + (float)(i * STUD_SIDE);
        Finish stud = {.patch = {STUD},
                       .centre = {{right - STUD_SIDE / 2.0f, row.bottom + row.height / 2}},
                       .texels_per_unit = STUD_TEXELS / STUD_SIDE};
        fill(band, stud, right, right);
    }
}

// `row_words` is NULL for the title's row.
static void add_row(Layout *layout, Row row, const Word *row_words) {
    for (int number = 0; number < TILE_BANDS; number++) {
        Band band = {layout, row_level(row, number), row_level(row, number + 1)};
        if (row_words) {
            for (int column = 0; column < COLUMNS; column++) {
                float left = (float)(MARGIN + column * (TILE_WIDTH + GUTTER));
                fill_tile(&band, number, row, &row_words[column], left, TILE_WIDTH);
            }
        } else {
            fill_studs(&band, number, row, MARGIN / 2.0f);
            fill_tile(&band, number, row, &title, (CARD_WIDTH - TITLE_WIDTH) / 2.0f, TITLE_WIDTH);
            fill_studs(&band, number, row, CARD_WIDTH - MARGIN / 2.0f - STUDS * STUD_SIDE);
        }
        fill(&band, frame, CARD_WIDTH, CARD_WIDTH);
    }
}

static void add_frame(Layout *layout, float bottom, float height) {
    Band band = {layout, bottom, bottom + height};
    fill(&band, frame, CARD_WIDTH, CARD_WIDTH);
}

void layout_card(Layout *layout) {
    layout->count = 0;
    add_frame(layout, 0, MARGIN);
    float y = MARGIN;
    for (int row = ROWS - 1; row >= 0; row--) {
        add_row(layout, (Row){y, TILE_HEIGHT, 1}, &words[row * COLUMNS]);
        add_frame(layout, y + TILE_HEIGHT, GUTTER);
        y += TILE_HEIGHT + GUTTER;
    }
    add_row(layout, (Row){y, TITLE_HEIGHT, TITLE_SCALE}, NULL);
    add_frame(layout, y + TITLE_HEIGHT, MARGIN);
}
