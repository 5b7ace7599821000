// Internal. Says what a function's wrong results have in common, such as a missing minus sign.
#pragma once

#include "surface/direction.h"

enum { MAX_MISSES = 256 };

// Results of one function that are wrong. Starts zeroed but for the first two fields.
typedef struct {
    int components;
    float tolerance;
    float got[MAX_MISSES][4], expected[MAX_MISSES][4];
    int count;
} Misses;

// Any past MAX_MISSES are left out.
void misses_add(Misses *misses, const float got[4], const float expected[4]);

// Writes a sentence that is true of every miss, or "" if there is no pattern.
void misses_describe(const Misses *misses, char *sentence, size_t size);
