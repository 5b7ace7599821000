#include "teach/loop_guard.h"

#include "base/source_text.h"
#include "base/text.h"
#include "teach/answer.h"

#include <math.h>
#include <string.h>

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\n");
}

// If a loop starts at `word`, where its condition does. Otherwise NULL, as for the prose that a
// learner may keep under #if 0.
static const char *find_condition(const char *word) {
    bool is_for = source_is_word(word, "for");
    if (!is_for && !source_is_word(word, "while"))
        return NULL;
    const char *opening = skip_space(word + source_word_length(word));
    const char *closing = *opening == '(' ? source_closing_bracket(opening) : NULL;
    const char *before = closing && is_for ? strchr(opening, ';') : opening;
    if (!closing || !before || before > closing)
        return NULL;
    // A condition may declare a variable, as in while (bool go = ...).
    const char *first = skip_space(before + 1), *stop = first + strcspn(first, "=(");
    return source_is_word(first, "bool") && *stop == '=' ? stop + 1 : before + 1;
}

// The loop's place in the list, counted from 1.
static int enrol(LoopList *loops, const ShaderText *shader, int line) {
    const LineRun *run = &shader->runs[shader_text_run_of(shader, line)];
    Path place = {0};
    text_append(place.text, sizeof place.text, "%s:%d", shader->files[run->file].text,
                run->file_line + line - run->first_line);
    int index = 0;
    while (index < loops->count && strcmp(loops->places[index].text, place.text) != 0)
        index++;
    if (index == loops->count && loops->count < MAX_LOOPS)
        loops->places[loops->count++] = place;
    return index + 1;
}

static bool guard(ShaderText *shader, const char *condition, const char *answer, LoopList *loops) {
    int line = text_line_number(shader->text, condition);
    int number = loops ? enrol(loops, shader, line) : 1;
    bool is_empty = *skip_space(condition) == ';';
    // ?: binds more loosely than anything in a condition, so the condition needs no brackets.
    char text[64];
    snprintf(text, sizeof text, "loop_must_stop(%d) ? false : %s",
             answer_owns(answer, shader, line) ? number : -number, is_empty ? "true" : "");
    return number <= MAX_LOOPS && shader_text_replace(shader, condition, 0, text);
}

bool loop_guard_add(ShaderText *shader, const char *answer, LoopList *loops, Error *error) {
    int count = 0;
    for (const char *at = shader->text; *at;) {
        const char *condition = find_condition(at);
        if (condition && (++count > MAX_LOOPS || !guard(shader, condition, answer, loops)))
            return error_set(error, "%s:1: the shader has more than %d loops", answer, MAX_LOOPS);
        size_t length = source_word_length(at);
        at += length > 0 ? length : 1;
    }
    return true;
}

const char *loop_guard_stopped(const LoopList *loops, const float pixel[4]) {
    float number = fabsf(pixel[0]);
    bool is_marked = pixel[3] == -(float)LOOP_LIMIT && number >= 1 && number <= (float)loops->count;
    return is_marked ? loops->places[(int)number - 1].text : NULL;
}
