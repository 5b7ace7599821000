#include "teach/grader/task.h"

#include "base/file.h"
#include "base/path.h"
#include "base/source_text.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_TOLERANCE 0.002f
enum { LARGEST_MAP_SIDE = 1024 };

typedef struct {
    Task *task;
    const char **expression; // where the next `=` line goes
    float *tolerance;        // and the next `within`
    Call *call;              // the last one begun
    Slip *slip;              // the last one of that call
    int cameras;
} Parser;

// Each of these reads the rest of one kind of line. It returns what is wrong with it, or NULL.
typedef const char *Reader(Parser *parser, char *rest);

static const char *read_replaces(Parser *parser, char *rest) {
    parser->task->replaces = rest;
    return NULL;
}

static const char *read_picture(Parser *parser, char *rest) {
    parser->task->quantity = rest;
    parser->expression = &parser->task->graded;
    parser->tolerance = &parser->task->tolerance;
    return NULL;
}

static const char *read_camera(Parser *parser, char *rest) {
    if (parser->cameras == CAMERAS)
        return "there are only four cameras";
    parser->task->settings[parser->cameras++] = *rest ? rest : NULL;
    return NULL;
}

static const char *read_without(Parser *parser, char *rest) {
    parser->task->flat_heights = true;
    return strcmp(rest, "height mipmaps") == 0 ? NULL : "expected `without height mipmaps`";
}

static const char *read_map(Parser *parser, char *rest) {
    if (parser->task->map_count == MAX_TASK_MAPS)
        return "more than 8 maps";
    TaskMap *map = &parser->task->maps[parser->task->map_count++];
    char *after_name = rest + source_word_length(rest), *end = NULL;
    long width = strtol(after_name, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_MAP_SIDE || height > LARGEST_MAP_SIDE)
        return "expected `map name WIDTHxHEIGHT`, each from 1 to 1024";
    *after_name = '\0';
    *map = (TaskMap){.name = rest, .width = (int)width, .height = (int)height};
    parser->expression = &map->texel;
    return NULL;
}

static const char *read_call(Parser *parser, char *rest) {
    if (parser->task->call_count == MAX_CALLS)
        return "more than 48 calls";
    parser->call = &parser->task->calls[parser->task->call_count++];
    *parser->call = (Call){.label = rest, .tolerance = USUAL_TOLERANCE};
    parser->slip = NULL;
    parser->expression = &parser->call->made;
    parser->tolerance = &parser->call->tolerance;
    return NULL;
}

static const char *read_expression(Parser *parser, char *rest) {
    if (!parser->expression || *parser->expression)
        return "one `= expression` follows each picture, map or call";
    *parser->expression = source_code_of_line(rest);
    return NULL;
}

static const char *read_within(Parser *parser, char *rest) {
    char *end = NULL;
    float tolerance = strtof(rest, &end);
    if (!parser->tolerance || end == rest || *end || !(tolerance >= 0))
        return "`within` takes a number, and follows a picture or a call";
    *parser->tolerance = tolerance;
    return NULL;
}

// `VALUE` or `above VALUE`.
static const char *read_value(char *rest, bool *is_lower_bound) {
    char *bound = text_after_keyword(rest, "above");
    *is_lower_bound = bound != NULL;
    return source_code_of_line(bound ? bound : rest);
}

static const char *read_expect(Parser *parser, char *rest) {
    parser->call->expected = read_value(rest, &parser->call->is_lower_bound);
    return NULL;
}

static const char *read_prefer(Parser *parser, char *rest) {
    parser->call->is_preference = true;
    return read_expect(parser, rest);
}

static const char *read_why(Parser *parser, char *rest) {
    parser->call->why = rest;
    return NULL;
}

static const char *read_for(Parser *parser, char *rest) {
    char *from = strstr(rest, " from "), *to = strstr(rest, " to ");
    if (!from || !to || to < from + strlen(" from "))
        return "expected `for name from START to END`";
    *from = *to = '\0';
    parser->call->sweep = rest;
    parser->call->from = from + strlen(" from ");
    parser->call->to = source_code_of_line(to + strlen(" to "));
    return NULL;
}

static const char *read_slip(Parser *parser, char *rest) {
    Task *task = parser->task;
    char *colon = rest + source_word_length(rest);
    if (colon == rest || *colon != ':')
        return "expected `slip name: what went wrong`";
    if (task->slip_count == MAX_SLIPS)
        return "more than 48 slips";
    *colon = '\0';
    parser->slip = &task->slips[task->slip_count++];
    *parser->slip =
        (Slip){.name = rest, .summary = text_trim(colon + 1), .call = task->call_count - 1};
    return NULL;
}

static const char *read_gives(Parser *parser, char *rest) {
    Task *task = parser->task;
    if (!parser->slip)
        return "`gives` follows a slip";
    if (parser->slip->gives) { // another value of the same slip
        if (task->slip_count == MAX_SLIPS)
            return "more than 48 slips";
        task->slips[task->slip_count] = *parser->slip;
        parser->slip = &task->slips[task->slip_count++];
    }
    parser->slip->gives = read_value(rest, &parser->slip->is_lower_bound);
    return NULL;
}

static const struct {
    const char *keyword;
    Reader *read;
    bool needs_call;
} readers[] = {
    {.keyword = "replaces", .read = read_replaces},
    {.keyword = "picture", .read = read_picture},
    {.keyword = "camera", .read = read_camera},
    {.keyword = "without", .read = read_without},
    {.keyword = "map", .read = read_map},
    {.keyword = "call", .read = read_call},
    {.keyword = "=", .read = read_expression},
    {.keyword = "within", .read = read_within},
    {.keyword = "expect", .read = read_expect, .needs_call = true},
    {.keyword = "prefer", .read = read_prefer, .needs_call = true},
    {.keyword = "why", .read = read_why, .needs_call = true},
    {.keyword = "for", .read = read_for, .needs_call = true},
    {.keyword = "slip", .read = read_slip, .needs_call = true},
    {.keyword = "gives", .read = read_gives, .needs_call = true},
};

static const char *read_line(Parser *parser, char *line) {
    if (!line[0] || line[0] == '#')
        return NULL;
    Edits *edits = &parser->task->edits;
    if (line[0] == '-' || line[0] == '+' || edits->awaits_after)
        return edits_read_line(edits, line);
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        char *rest = text_after_keyword(line, readers[i].keyword);
        if (rest && readers[i].needs_call && !parser->call)
            return "this line must follow a `call`";
        if (rest)
            return readers[i].read(parser, rest);
    }
    return "the line does not start with a word that docs/grading.md lists";
}

static bool check_complete(const char *path, const Task *task, Error *error) {
    for (int i = 0; i < task->map_count; i++)
        if (!task->maps[i].texel)
            return error_set(error, "%s: the map %s needs `= expression`", path,
                             task->maps[i].name);
    for (int i = 0; i < task->call_count; i++)
        if (!task->calls[i].made || !task->calls[i].expected)
            return error_set(error, "%s: %s needs an `=` line and an `expect` line", path,
                             task->calls[i].label);
    if (!task->graded && task->call_count == 0)
        return error_set(error, "%s: there is no picture and no call to grade", path);
    bool is_exercise = strcmp(path_name(path), "exercise.txt") == 0;
    if (is_exercise != (task->replaces != NULL) || (!is_exercise && task->graded))
        return error_set(
            error, "%s: an exercise needs `replaces`, and only an exercise has that or a picture",
            path);
    return true;
}

bool task_load(const char *path, Task *task, Error *error) {
    if (!path_exists(path))
        return true;
    char *text = file_read_text(path, error);
    if (!text)
        return false;
    int length = snprintf(task->text, sizeof task->text, "%s", text);
    free(text);
    if (length >= TASK_TEXT_SIZE)
        return error_set(error, "%s: larger than the limit of %d bytes", path, TASK_TEXT_SIZE - 1);
    task->exists = true;
    task->tolerance = USUAL_TOLERANCE;
    Parser parser = {.task = task};
    char *rest = task->text;
    int number = 1;
    for (char *line; (line = text_next_line(&rest)); number++) {
        const char *fault = read_line(&parser, text_trim(line));
        if (fault)
            return error_set(error, "%s:%d: %s", path, number, fault);
    }
    if (task->edits.awaits_after)
        return error_set(error, "%s:%d: expected `+ new text`", path, number);
    task->starter =
        path_join(path_folder(path).text, task->replaces ? "exercise.glsl" : "challenge.glsl");
    return check_complete(path, task, error);
}

Variant task_variant(const Task *task, const char *answer) {
    return (Variant){.answer = answer, .replaces = task->replaces, .edits = &task->edits};
}

bool calls_share_function(const Call *first, const Call *second) {
    size_t length = source_word_length(first->label);
    return length == source_word_length(second->label) &&
           strncmp(first->label, second->label, length) == 0;
}
