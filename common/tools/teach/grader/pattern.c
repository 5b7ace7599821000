#include "teach/grader/pattern.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_FACTOR 1e-4f // any less is a result of 0

static const char component_names[] = "xyzw";

// The results that a pattern predicts: component c is factor[c] * expected[source[c]] + offset.
typedef struct {
    int source[4];
    float factor[4], offset;
} Rule;

static Rule scaled(float factor, float offset) {
    return (Rule){
        .source = {0, 1, 2, 3}, .factor = {factor, factor, factor, factor}, .offset = offset};
}

static bool follows(const Misses *misses, Rule rule) {
    for (int i = 0; i < misses->count; i++) {
        for (int c = 0; c < misses->components; c++) {
            float predicted = rule.factor[c] * misses->expected[i][rule.source[c]] + rule.offset;
            float tolerance = misses->tolerance * fmaxf(fabsf(rule.factor[c]), 1);
            if (!(fabsf(misses->got[i][c] - predicted) <= tolerance))
                return false;
        }
    }
    return true;
}

static float length_of(const float *vector, int components) {
    float sum = 0;
    for (int c = 0; c < components; c++)
        sum += vector[c] * vector[c];
    return sqrtf(sum);
}

// One number fits any factor and any offset. It takes two different ones to show a pattern.
static bool expectations_vary(const Misses *misses) {
    float first = 0;
    for (int i = 0; i < misses->count * misses->components; i++) {
        float value = misses->expected[i / misses->components][i % misses->components];
        if (fabsf(value) <= misses->tolerance)
            continue;
        if (first != 0 && fabsf(value - first) > 2 * misses->tolerance)
            return true;
        first = value;
    }
    return false;
}

// The factor that fits best, by least squares.
static float best_factor(const Misses *misses) {
    float products = 0, squares = 0;
    for (int i = 0; i < misses->count; i++) {
        for (int c = 0; c < misses->components; c++) {
            products += misses->got[i][c] * misses->expected[i][c];
            squares += misses->expected[i][c] * misses->expected[i][c];
        }
    }
    return products / squares;
}

// Each of these writes its sentence and returns true if its pattern holds.
typedef bool Pattern(const Misses *misses, char *sentence, size_t size);

static bool not_finite(const Misses *misses, char *sentence, size_t size) {
    snprintf(
        sentence, size,
        "That is NaN or infinite: look for a division by 0, or a zero vector being normalised.");
    return !isfinite(length_of(misses->got[0], misses->components));
}

static bool never_changes(const Misses *misses, char *sentence, size_t size) {
    bool inputs_matter = false;
    for (int i = 1; i < misses->count; i++) {
        for (int c = 0; c < misses->components; c++) {
            if (misses->got[i][c] != misses->got[0][c])
                return false;
            inputs_matter |=
                fabsf(misses->expected[i][c] - misses->expected[0][c]) > misses->tolerance;
        }
    }
    snprintf(sentence, size, "Every wrong result is this same value, whatever goes in.");
    return inputs_matter;
}

static bool negated(const Misses *misses, char *sentence, size_t size) {
    snprintf(sentence, size, "It is negated.");
    return follows(misses, scaled(-1, 0));
}

static bool partly_negated(const Misses *misses, char *sentence, size_t size) {
    for (int a = 0; a < misses->components; a++) {
        Rule rule = scaled(1, 0);
        rule.factor[a] = -1;
        snprintf(sentence, size, "Its %c is negated.", component_names[a]);
        if (follows(misses, rule))
            return true;
    }
    Rule both = {.source = {0, 1, 2, 3}, .factor = {-1, -1, 1, 1}};
    snprintf(sentence, size, "Its x and y are negated.");
    return follows(misses, both);
}

static bool swapped(const Misses *misses, char *sentence, size_t size) {
    for (int a = 0; a < misses->components; a++) {
        for (int b = a + 1; b < misses->components; b++) {
            Rule rule = scaled(1, 0);
            rule.source[a] = b;
            rule.source[b] = a;
            snprintf(sentence, size, "Its %c and %c are swapped.", component_names[a],
                     component_names[b]);
            if (follows(misses, rule))
                return true;
        }
    }
    return false;
}

static bool not_unit(const Misses *misses, char *sentence, size_t size) {
    for (int i = 0; i < misses->count; i++) {
        float length = length_of(misses->got[i], misses->components);
        for (int c = 0; c < misses->components; c++)
            if (!(fabsf(misses->got[i][c] / length - misses->expected[i][c]) <= misses->tolerance))
                return false;
    }
    snprintf(sentence, size, "It points the right way, but is not of unit length.");
    return misses->components > 1;
}

static bool complement(const Misses *misses, char *sentence, size_t size) {
    snprintf(sentence, size, "It is 1 minus the right value.");
    return expectations_vary(misses) && follows(misses, scaled(-1, 1));
}

static bool constant_factor(const Misses *misses, char *sentence, size_t size) {
    float factor = best_factor(misses);
    snprintf(sentence, size, "It is off by a constant factor of %.3g.", factor);
    return expectations_vary(misses) && fabsf(factor) > SMALLEST_FACTOR &&
           follows(misses, scaled(factor, 0));
}

static bool constant_offset(const Misses *misses, char *sentence, size_t size) {
    float offset = misses->got[0][0] - misses->expected[0][0];
    snprintf(sentence, size, "It is too %s by a constant %.3g.", offset > 0 ? "large" : "small",
             fabsf(offset));
    return expectations_vary(misses) && follows(misses, scaled(1, offset));
}

static bool one_component(const Misses *misses, char *sentence, size_t size) {
    int wrong = -1;
    for (int i = 0; i < misses->count; i++) {
        for (int c = 0; c < misses->components; c++) {
            if (fabsf(misses->got[i][c] - misses->expected[i][c]) <= misses->tolerance)
                continue;
            if (wrong >= 0 && wrong != c)
                return false;
            wrong = c;
        }
    }
    if (wrong < 0 || misses->components == 1)
        return false;
    snprintf(sentence, size, "Only its %c is wrong.", component_names[wrong]);
    return true;
}

void misses_add(Misses *misses, const float got[4], const float expected[4]) {
    if (misses->count == MAX_MISSES)
        return;
    memcpy(misses->got[misses->count], got, sizeof misses->got[0]);
    memcpy(misses->expected[misses->count], expected, sizeof misses->expected[0]);
    misses->count++;
}

void misses_describe(const Misses *misses, char *sentence, size_t size) {
    // The most telling come first.
    static Pattern *const patterns[] = {not_finite,      never_changes, negated,    partly_negated,
                                        swapped,         not_unit,      complement, constant_factor,
                                        constant_offset, one_component};
    for (size_t i = 0; misses->count > 0 && i < sizeof patterns / sizeof *patterns; i++)
        if (patterns[i](misses, sentence, size))
            return;
    sentence[0] = '\0';
}
