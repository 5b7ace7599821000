#include "teach/grader/call_program.h"

#include "base/path.h"
#include "base/source_text.h"

#include <stdlib.h>
#include <string.h>

enum { VERTEX, FRAGMENT };

static bool add_file(ShaderText *text, const char *name, Error *error) {
    return shader_text_add_file(text, data_path(name).text, error);
}

static GLuint link_and_free(bool complete, ShaderText stages[2], Error *error) {
    GLuint program = complete ? shader_link(stages, error) : 0;
    free(stages[VERTEX].text);
    free(stages[FRAGMENT].text);
    return program;
}

GLuint map_program_build(const TaskMap *map, Error *error) {
    ShaderText stages[2] = {0};
    bool complete = shader_text_begin(&stages[VERTEX], GLSL_VERSION, error) &&
                    shader_text_add_line(&stages[VERTEX], "void chapter_main() {}") &&
                    add_file(&stages[VERTEX], "common/shaders/tools/fill.glsl", error) &&
                    shader_text_begin(&stages[FRAGMENT], GLSL_VERSION, error) &&
                    add_file(&stages[FRAGMENT], "common/shaders/views.glsl", error) &&
                    shader_text_define(&stages[FRAGMENT], "MAP_TEXEL", map->texel) &&
                    add_file(&stages[FRAGMENT], "common/shaders/tools/map.glsl", error);
    return link_and_free(complete, stages, error);
}

// The text of the chapter's first pair, with the tools that a view would get.
static bool expand(const Grader *grader, Variant variant, ShaderText stages[2], Error *error) {
    Experiment any_view = view_of("0");
    variant.view = &any_view;
    return variant_expand(grader->files, grader->files->pairs[0], variant, stages, &(EditsMade){0},
                          error);
}

static bool defines(const ShaderText stages[2], const char *name) {
    return source_find_definition(stages[FRAGMENT].text, name) != NULL;
}

bool lacks_helper(const Grader *grader, Variant variant, const char *expression,
                  char name[NAME_SIZE]) {
    ShaderText yours[2] = {0}, ours[2] = {0};
    bool expanded = variant.replaces && expand(grader, variant, yours, &(Error){0}) &&
                    expand(grader, (Variant){0}, ours, &(Error){0});
    bool lacks = false;
    for (const char *at = expression; expanded && *at && !lacks;) {
        size_t length = source_word_length(at);
        snprintf(name, NAME_SIZE, "%.*s", (int)length, at);
        lacks = length > 0 && defines(ours, name) && !defines(yours, name);
        at += length > 0 ? length : 1;
    }
    for (int stage = 0; stage < 2; stage++) {
        free(yours[stage].text);
        free(ours[stage].text);
    }
    return lacks;
}

// `functions_left` bounds the search, and when it runs out a loop is assumed.
static bool reaches_loop(const char *shader, const char *from, const char *to,
                         int *functions_left) {
    for (const char *at = from; at < to;) {
        size_t length = source_word_length(at);
        char word[NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        at += length > 0 ? length : 1;
        if (strcmp(word, "for") == 0 || strcmp(word, "while") == 0)
            return true;
        const char *callee = length > 0 && *at == '(' ? source_find_definition(shader, word) : NULL;
        const char *body = callee ? strchr(callee, '{') : NULL;
        const char *end = body ? source_closing_bracket(body) : NULL;
        if (end && (--*functions_left < 0 || reaches_loop(shader, body, end, functions_left)))
            return true;
    }
    return false;
}

void find_loops(const Grader *grader, Variant variant, const Question *questions, int count,
                bool *has_loop) {
    ShaderText stages[2] = {0};
    bool expanded = expand(grader, variant, stages, &(Error){0});
    for (int i = 0; i < count; i++) {
        const char *start = questions[i].expression;
        has_loop[i] = !expanded ||
                      reaches_loop(stages[FRAGMENT].text, start, start + strlen(start), &(int){64});
    }
    free(stages[VERTEX].text);
    free(stages[FRAGMENT].text);
}

// Leaves `void main` as the prototype of a function that is never called.
static bool remove_main(ShaderText *shader) {
    const char *name = source_find_definition(shader->text, "main");
    const char *end = source_end_of_main(shader->text);
    return end && shader_text_replace(shader, name, (size_t)(end + 1 - name), "removed_main();");
}

static bool make_roots_strict(ShaderText *shader) {
    const char *macro = source_find_word(shader->text, shader->text, "ROOT_OF_ANYTHING");
    return macro && shader_text_rename(shader, strchr(macro, '\n'), "sqrt", "ROOT_OF_ANYTHING");
}

// The vertex shader's own main() still runs. Some linkers refuse a program in which nothing writes
// an input of the fragment shader.
static bool fill_the_screen(ShaderText *vertex, Error *error) {
    return shader_text_rename(vertex, vertex->text, "main", "chapter_main") &&
           add_file(vertex, "common/shaders/tools/fill.glsl", error);
}

static bool reads_a_texture(const char *word) {
    static const char *const names[] = {
        "texture",        "textureOffset",        "textureLod",      "textureLodOffset",
        "textureGrad",    "textureGradOffset",    "textureProj",     "textureProjOffset",
        "textureProjLod", "textureProjLodOffset", "textureProjGrad", "textureProjGradOffset",
        "texelFetch",     "texelFetchOffset"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (source_is_word(word, names[i]))
            return true;
    return false;
}

// Turns each read(...) after views.glsl into (debug_fetches++, read(...)).
static bool count_reads(ShaderText *fragment) {
    static const char counter[] = "(debug_fetches++, ";
    const char *at = source_find_word(fragment->text, fragment->text, "ROOT_OF_ANYTHING");
    while (at && *at) {
        size_t length = source_word_length(at);
        const char *opening = at + length + strspn(at + length, " \t\n");
        const char *closing =
            *opening == '(' && reads_a_texture(at) ? source_closing_bracket(opening) : NULL;
        if (closing) {
            if (!shader_text_replace(fragment, closing, 0, ")") ||
                !shader_text_replace(fragment, at, 0, counter))
                return false;
            at += strlen(counter);
        }
        at += length > 0 ? length : 1;
    }
    return true;
}

static bool add_question(ShaderText *fragment, int index, Question question) {
    const Call *call = question.call;
    char line[4096];
    int length =
        snprintf(line, sizeof line,
                 "if (call_index == %d) { float %s = call_sweep(float(%s), float(%s)); "
                 "return call_value((%s)); }",
                 index, call->sweep ? call->sweep : "call_unused", call->sweep ? call->from : "0",
                 call->sweep ? call->to : "0", question.expression);
    return length < (int)sizeof line && shader_text_add_line(fragment, line);
}

// Writes the body of call_chosen, which call.glsl declares.
static bool add_questions(ShaderText *fragment, const Task *task, const Question *questions,
                          int count) {
    bool ok = true;
    for (int i = 0; ok && i < task->map_count; i++) {
        char sampler[32];
        snprintf(sampler, sizeof sampler, "call_map_%d", i);
        ok = shader_text_define(fragment, task->maps[i].name, sampler);
    }
    ok = ok && shader_text_add_line(fragment, "vec4 call_chosen(vec2 pixel) {");
    for (int i = 0; ok && i < count; i++)
        ok = add_question(fragment, i, questions[i]);
    return ok && shader_text_add_line(fragment, "return vec4(0.0); }");
}

GLuint call_program_build(const Grader *grader, Variant variant, const Question *questions,
                          int count, Error *error) {
    ShaderText stages[2] = {0};
    ShaderText *fragment = &stages[FRAGMENT];
    error_set(error, "the shader has no main(), or is too long");
    bool complete = expand(grader, variant, stages, error) &&
                    fill_the_screen(&stages[VERTEX], error) && remove_main(fragment) &&
                    make_roots_strict(fragment) && count_reads(fragment) &&
                    add_file(fragment, "common/shaders/tools/call.glsl", error) &&
                    add_questions(fragment, grader->task, questions, count);
    GLuint program = link_and_free(complete, stages, error);
    if (program)
        *error = (Error){0};
    return program;
}
