#include "teach/grader/calls.h"

#include "base/path.h"
#include "base/source_text.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { VERTEX, FRAGMENT };

// The rows of common/shaders/tools/call.glsl. A sample is a block of pixels.
enum { ROW_GOT, ROW_EXPECTED, ROW_ABOUT, ROWS, BLOCK = 2 };
enum { FIRST_MAP_UNIT = 7 }; // clear of those that the chapters use

static bool add_file(ShaderText *text, const char *name, Error *error) {
    return shader_text_add_file(text, data_path(name).text, error);
}

static GLuint link_and_free(bool complete, ShaderText stages[2], Error *error) {
    GLuint program = complete ? shader_link(stages, error) : 0;
    free(stages[VERTEX].text);
    free(stages[FRAGMENT].text);
    return program;
}

static void fill(const Caller *caller, const Target *target) {
    target_bind(target);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(caller->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static GLuint build_map_program(const TaskMap *map, Error *error) {
    ShaderText stages[2] = {0};
    bool complete = shader_text_begin(&stages[VERTEX], GLSL_VERSION, error) &&
                    add_file(&stages[VERTEX], "common/shaders/tools/fill.glsl", error) &&
                    shader_text_begin(&stages[FRAGMENT], GLSL_VERSION, error) &&
                    add_file(&stages[FRAGMENT], "common/shaders/views.glsl", error) &&
                    shader_text_define(&stages[FRAGMENT], "MAP_TEXEL", map->texel) &&
                    add_file(&stages[FRAGMENT], "common/shaders/tools/map.glsl", error);
    return link_and_free(complete, stages, error);
}

static bool make_map(const Caller *caller, const TaskMap *map, Target *target, Error *error) {
    glActiveTexture(GL_TEXTURE0 + FIRST_MAP_UNIT);
    if (!target_create_textured(target, map->width, map->height, TARGET_HALF_FLOATS, error))
        return false;
    GLuint program = build_map_program(map, error);
    if (!program)
        return error_set(error, "the grader's map %s: %s", map->name, error->text);
    glUseProgram(program);
    uniform_vec2(program, "map_size", (vec2s){{(float)map->width, (float)map->height}});
    fill(caller, target);
    glDeleteProgram(program);
    glBindTexture(GL_TEXTURE_2D, target->color_texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return true;
}

bool caller_open(Caller *caller, const Grader *grader, Error *error) {
    *caller = (Caller){.grader = grader};
    glGenVertexArrays(1, &caller->vertex_array);
    for (int i = 0; i < grader->task->map_count; i++)
        if (!make_map(caller, &grader->task->maps[i], &caller->maps[i], error))
            return false;
    glActiveTexture(GL_TEXTURE0);
    return target_create(&caller->results, BLOCK * SWEEP_SAMPLES, BLOCK * ROWS, TARGET_FLOATS,
                         error);
}

void caller_close(Caller *caller) {
    glDeleteVertexArrays(1, &caller->vertex_array);
    for (int i = 0; i < MAX_TASK_MAPS; i++)
        target_delete(&caller->maps[i]);
    target_delete(&caller->results);
}

// The text of the chapter's first pair, with the tools that a view would get.
static bool expand(const Grader *grader, Recipe recipe, ShaderText stages[2], Error *error) {
    Experiment any_view = view_of("0");
    recipe.view = &any_view;
    return recipe_expand(grader->sources, grader->sources->pairs[0], recipe, stages, &(bool){false},
                         error);
}

static bool defines(const ShaderText stages[2], const char *name) {
    return source_find_definition(stages[FRAGMENT].text, name) != NULL;
}

bool lacks_helper(const Grader *grader, Recipe recipe, const char *expression,
                  char name[NAME_SIZE]) {
    ShaderText yours[2] = {0}, ours[2] = {0};
    bool expanded = recipe.answer && expand(grader, recipe, yours, &(Error){0}) &&
                    expand(grader, (Recipe){0}, ours, &(Error){0});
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

typedef struct {
    char text[16];
} SamplerName;

static SamplerName sampler_name(int map) {
    SamplerName name;
    snprintf(name.text, sizeof name.text, "call_map_%d", map % MAX_TASK_MAPS);
    return name;
}

static bool define_call(const Task *task, const Call *call, ShaderText *fragment) {
    for (int i = 0; i < task->map_count; i++)
        if (!shader_text_define(fragment, task->maps[i].name, sampler_name(i).text))
            return false;
    return shader_text_define(fragment, "CALL_MADE", call->made) &&
           shader_text_define(fragment, "CALL_EXPECTED", call->expected) &&
           shader_text_define(fragment, "CALL_SWEEP", call->sweep ? call->sweep : "call_sweep") &&
           shader_text_define(fragment, "CALL_FROM", call->sweep ? call->from : "0") &&
           shader_text_define(fragment, "CALL_TO", call->sweep ? call->to : "0");
}

static GLuint build_call_program(const Grader *grader, Recipe recipe, const Call *call,
                                 Error *error) {
    ShaderText stages[2] = {0};
    ShaderText *vertex = &stages[VERTEX], *fragment = &stages[FRAGMENT];
    bool complete = expand(grader, recipe, stages, error) && remove_main(vertex) &&
                    add_file(vertex, "common/shaders/tools/fill.glsl", error) &&
                    remove_main(fragment) && make_roots_strict(fragment) &&
                    experiment_count_fetches(fragment) &&
                    define_call(grader->task, call, fragment) &&
                    add_file(fragment, "common/shaders/tools/call.glsl", error);
    return link_and_free(complete, stages, error);
}

static void read_samples(const Caller *caller, CallResult *result) {
    float pixels[BLOCK * ROWS][BLOCK * SWEEP_SAMPLES][4];
    target_read_floats(&caller->results, pixels[0][0]);
    for (int i = 0; i < result->samples; i++) {
        const float *about = pixels[BLOCK * ROW_ABOUT][BLOCK * i];
        memcpy(result->got[i], pixels[BLOCK * ROW_GOT][BLOCK * i], sizeof result->got[i]);
        memcpy(result->expected[i], pixels[BLOCK * ROW_EXPECTED][BLOCK * i],
               sizeof result->expected[i]);
        result->components = (int)about[0];
        result->swept[i] = about[1];
        if (endless_loop_line(result->got[i]))
            result->endless_line = endless_loop_line(result->got[i]);
    }
}

// The first complaint, without its place in call.glsl, which would mean nothing to the learner.
static void explain(const Error *error, CallResult *result) {
    const char *start = strstr(error->text, ": ");
    start = start ? start + 2 : error->text;
    snprintf(result->remark, sizeof result->remark, "%.*s", (int)strcspn(start, "\n"), start);
}

CallResult caller_run(const Caller *caller, Recipe recipe, const Call *call) {
    const Grader *grader = caller->grader;
    CallResult result = {.state = CALL_RAN, .samples = call->sweep ? SWEEP_SAMPLES : 1};
    Error error = {0};
    GLuint program = build_call_program(grader, recipe, call, &error);
    if (!program) {
        result.state =
            lacks_helper(grader, recipe, call->made, result.remark) ? CALL_SKIPPED : CALL_BROKEN;
        if (result.state == CALL_BROKEN)
            explain(&error, &result);
        return result;
    }
    glUseProgram(program);
    uniform_float(program, "call_samples", SWEEP_SAMPLES);
    for (int i = 0; i < grader->task->map_count; i++)
        uniform_texture(program, sampler_name(i).text, FIRST_MAP_UNIT + i,
                        caller->maps[i].color_texture);
    glActiveTexture(GL_TEXTURE0);
    fill(caller, &caller->results);
    glDeleteProgram(program);
    read_samples(caller, &result);
    return result;
}

bool sample_misses(const Call *call, const CallResult *result, int sample) {
    for (int c = 0; c < result->components; c++) {
        float got = result->got[sample][c], expected = result->expected[sample][c];
        bool right =
            call->is_lower_bound ? got > expected : fabsf(got - expected) <= call->tolerance;
        if (!right)
            return true;
    }
    return false;
}

int call_first_miss(const Call *call, const CallResult *result) {
    for (int i = 0; result->state == CALL_RAN && i < result->samples; i++)
        if (sample_misses(call, result, i))
            return i;
    return -1;
}

bool call_fails(const Call *call, const CallResult *result) {
    if (call->is_preference)
        return false;
    return result->state == CALL_BROKEN || call_first_miss(call, result) >= 0;
}

bool call_results_match(const Call *call, const CallResult *first, const CallResult *second) {
    if (first->state != CALL_RAN || second->state != CALL_RAN)
        return false;
    for (int i = 0; i < first->samples; i++) {
        if (!sample_misses(call, first, i) && !sample_misses(call, second, i))
            continue; // two right results may be as far apart as the call allows
        for (int c = 0; c < first->components; c++)
            if (!numbers_agree(first->got[i][c], second->got[i][c], call->tolerance))
                return false;
    }
    return true;
}
