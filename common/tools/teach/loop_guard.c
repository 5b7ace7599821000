#include "teach/loop_guard.h"

#include "base/source_text.h"
#include "base/text.h"
#include "teach/answer.h"

#include <math.h>
#include <string.h>

static bool is_word(const char *at, const char *word) {
    return source_word_length(at) == strlen(word) && text_starts_with(at, word);
}

// If a loop starts at `word`, the ( or ; that its condition follows. Otherwise NULL.
static const char *before_condition(const char *word) {
    if (is_word(word, "while"))
        return strchr(word, '(');
    if (is_word(word, "for"))
        return strchr(word, ';');
    return NULL;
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
    bool is_empty = condition[strspn(condition, " \t\n")] == ';';
    // ?: binds more loosely than anything in a condition, so the condition needs no brackets.
    char text[64];
    snprintf(text, sizeof text, "loop_must_stop(%d) ? false : %s",
             answer_owns(answer, shader, line) ? number : -number, is_empty ? "true" : "");
    return number <= MAX_LOOPS && shader_text_replace(shader, condition, 0, text);
}

bool loop_guard_add(ShaderText *shader, const char *answer, LoopList *loops, Error *error) {
    int count = 0;
    for (const char *at = shader->text; *at;) {
        const char *opening = before_condition(at);
        if (opening && (++count > MAX_LOOPS || !guard(shader, opening + 1, answer, loops)))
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
