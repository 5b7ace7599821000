// Capitals that are cut into five level bands, so that a line of them is a few rows of trapezoids.
#pragma once

enum { FONT_BANDS = 5, MOST_SPANS = 4 };

// The heights at which the bands meet, from the foot of a letter to its top.
extern const float font_levels[FONT_BANDS + 1];

// The ink across one band: where it starts and ends on the band's bottom, and on its top.
typedef struct {
    float bottom_left, bottom_right, top_left, top_right;
} Span;

// With the gap that follows the letter.
float font_advance(char letter);
float font_width(const char *text);

// From left to right. Neighbours may overlap. Returns how many there are.
int font_spans(char letter, int band, Span spans[MOST_SPANS]);
