// The card as level bands of trapezoids, which cover it with no gap and no overlap.
#pragma once

#include "font.h"
#include "words.h"

// In the font's units, with the origin at the bottom left.
enum { CARD_WIDTH = 304, CARD_HEIGHT = 171, MOST_PIECES = 2048 };

// How a piece of the card gets its UVs and its normal.
typedef struct {
    Patch patch;
    vec2s centre;          // the place that lies on its block's spot
    float texels_per_unit; // how fast its UVs change
    vec2s lean;            // as in Word
    bool cancels_texel;    // its vertex normal makes up for its texel
    bool has_slats;        // as in Word
} Finish;

typedef struct {
    float bottom, top;
    Span span;
    Finish finish;
} Piece;

typedef struct {
    Piece pieces[MOST_PIECES];
    int count;
} Layout;

void layout_card(Layout *layout);
