#include "font.h"

#include <math.h>
#include <stdlib.h>

#define GAP 1.4f
#define SPACE 3.6f

const float font_levels[FONT_BANDS + 1] = {0, 1.4f, 4.8f, 6.2f, 9.6f, 11};

// A trapezoid from one level up to another.
typedef struct {
    int from, to;
    Span span;
} Stroke;

// clang-format off
#define BOX(from, to, left, right) {from, to, {left, right, left, right}}
#define LEFT(from, to) BOX(from, to, 0, 1.4f)
#define RIGHT(from, to) BOX(from, to, 3.8f, 5.2f)
#define BAR(band) BOX(band, (band) + 1, 0, 5.2f)
#define SLANT(from, to, bottom, top) {from, to, {bottom, (bottom) + 1.5f, top, (top) + 1.5f}}
// A bar whose corners are cut, by so much at its left and at its right.
#define CUT_BELOW(band, left, right) {band, (band) + 1, {left, 5.2f - (right), 0, 5.2f}}
#define CUT_ABOVE(band, left, right) {band, (band) + 1, {0, 5.2f, left, 5.2f - (right)}}

enum { MOST_STROKES = 6 };

// Only the letters that the card uses.
static const Stroke glyphs['Z' + 1][MOST_STROKES] = {
    ['A'] = {LEFT(0, 4), RIGHT(0, 4), BOX(2, 3, 1.4f, 3.8f), CUT_ABOVE(4, 1, 1)},
    ['C'] = {CUT_BELOW(0, 1, 0), LEFT(1, 4), CUT_ABOVE(4, 1, 0)},
    ['D'] = {CUT_BELOW(0, 0, 1), LEFT(1, 4), RIGHT(1, 4), CUT_ABOVE(4, 0, 1)},
    ['E'] = {BAR(0), LEFT(1, 2), BOX(2, 3, 0, 4.4f), LEFT(3, 4), BAR(4)},
    ['G'] = {CUT_BELOW(0, 1, 1), LEFT(1, 4), RIGHT(1, 2), BOX(2, 3, 2.6f, 5.2f), CUT_ABOVE(4, 1, 0)},
    ['H'] = {LEFT(0, 5), RIGHT(0, 5), BOX(2, 3, 1.4f, 3.8f)},
    ['I'] = {LEFT(0, 5)},
    ['L'] = {BAR(0), LEFT(1, 5)},
    ['M'] = {LEFT(0, 5), SLANT(1, 5, 2.85f, 0.2f), SLANT(1, 5, 2.85f, 5.5f), BOX(0, 5, 5.8f, 7.2f)},
    ['N'] = {LEFT(0, 5), SLANT(0, 5, 4.1f, 0.2f), BOX(0, 5, 4.4f, 5.8f)},
    ['O'] = {CUT_BELOW(0, 1, 1), LEFT(1, 4), RIGHT(1, 4), CUT_ABOVE(4, 1, 1)},
    ['P'] = {LEFT(0, 2), CUT_BELOW(2, 0, 1), LEFT(3, 4), RIGHT(3, 4), CUT_ABOVE(4, 0, 1)},
    ['R'] = {LEFT(0, 2), SLANT(0, 2, 3.8f, 2.3f), CUT_BELOW(2, 0, 1), LEFT(3, 4), RIGHT(3, 4),
             CUT_ABOVE(4, 0, 1)},
    ['S'] = {CUT_BELOW(0, 0, 1), RIGHT(1, 2), {2, 3, {1, 5.2f, 0, 4.2f}}, LEFT(3, 4),
             CUT_ABOVE(4, 1, 0)},
    ['T'] = {BOX(0, 4, 1.9f, 3.3f), BAR(4)},
    ['U'] = {CUT_BELOW(0, 1, 1), LEFT(1, 5), RIGHT(1, 5)},
    ['W'] = {LEFT(0, 5), SLANT(0, 4, 0.2f, 2.85f), SLANT(0, 4, 5.5f, 2.85f), BOX(0, 5, 5.8f, 7.2f)},
    ['X'] = {SLANT(0, 5, 0, 4.3f), SLANT(0, 5, 4.3f, 0)},
    ['Y'] = {BOX(0, 2, 2.15f, 3.65f), SLANT(2, 5, 2.15f, 0), SLANT(2, 5, 2.15f, 4.3f)},
};
// clang-format on

float font_advance(char letter) {
    if (letter == ' ')
        return SPACE;
    float width = 0;
    for (int i = 0; i < MOST_STROKES; i++) {
        Span span = glyphs[(int)letter][i].span;
        width = fmaxf(width, fmaxf(span.bottom_right, span.top_right));
    }
    return width + GAP;
}

float font_width(const char *text) {
    float width = -GAP;
    for (; *text; text++)
        width += font_advance(*text);
    return width;
}

// Where an edge of a stroke crosses a level.
static float edge_at(const Stroke *stroke, float bottom, float top, int level) {
    float foot = font_levels[stroke->from], head = font_levels[stroke->to];
    return bottom + (top - bottom) * (font_levels[level] - foot) / (head - foot);
}

static int by_left_edge(const void *first, const void *second) {
    const Span *a = first, *b = second;
    float difference = a->bottom_left + a->top_left - b->bottom_left - b->top_left;
    if (fabsf(difference) < 1e-3f) // the middle of an X
        difference = a->bottom_left - b->bottom_left;
    return (difference > 0) - (difference < 0);
}

int font_spans(char letter, int band, Span spans[MOST_SPANS]) {
    int count = 0;
    for (int i = 0; i < MOST_STROKES; i++) {
        const Stroke *stroke = &glyphs[(int)letter][i];
        if (band < stroke->from || band >= stroke->to)
            continue;
        Span whole = stroke->span;
        spans[count++] = (Span){
            .bottom_left = edge_at(stroke, whole.bottom_left, whole.top_left, band),
            .bottom_right = edge_at(stroke, whole.bottom_right, whole.top_right, band),
            .top_left = edge_at(stroke, whole.bottom_left, whole.top_left, band + 1),
            .top_right = edge_at(stroke, whole.bottom_right, whole.top_right, band + 1),
        };
    }
    qsort(spans, (size_t)count, sizeof *spans, by_left_edge);
    return count;
}
