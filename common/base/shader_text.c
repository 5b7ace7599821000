#include "base/shader_text.h"

#include "base/file.h"
#include "base/path.h"
#include "base/source_text.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// Room for the longest text that is accepted, and for edits to it.
enum { CAPACITY = 2 * TEXT_LIMIT };

bool shader_text_begin(ShaderText *shader, const char *version, Error *error) {
    shader->text = malloc(CAPACITY);
    if (!shader->text)
        return error_set(error, "out of memory for a shader");
    shader->length = strlen(version);
    memcpy(shader->text, version, shader->length + 1);
    shader->line_count = text_line_number(version, version + shader->length) - 1;
    return true;
}

// What follows `#name` on this line, or NULL if it is not that directive.
static char *directive(char *line, const char *name) {
    if (*line != '#')
        return NULL;
    line += 1 + strspn(line + 1, " \t");
    return text_starts_with(line, name) ? text_trim(line + strlen(name)) : NULL;
}

static void begin_run(ShaderText *shader, int file, int file_line) {
    shader->runs[shader->run_count++] = (LineRun){shader->line_count + 1, file, file_line};
}

bool shader_text_add_line(ShaderText *shader, const char *line) {
    size_t length = strlen(line);
    if (shader->length + length >= TEXT_LIMIT)
        return false;
    memcpy(shader->text + shader->length, line, length + 1);
    memcpy(shader->text + shader->length + length, "\n", 2);
    shader->length += length + 1;
    shader->line_count++;
    return true;
}

// The file that a path stands for, once the replacement is taken into account.
static const char *stand_in(const ShaderText *shader, const char *path) {
    return shader->replacement && path_same_file(path, shader->replaced) ? shader->replacement
                                                                         : path;
}

// Handles an #include on `line` of `file`. `quoted` is what follows the word.
static bool include(ShaderText *shader, int file, int line, char *quoted, Error *error) {
    const char *from = shader->files[file].text;
    size_t length = strlen(quoted);
    if (length < 3 || quoted[0] != '"' || quoted[length - 1] != '"')
        return error_set(error, "%s:%d: expected #include \"file\"", from, line);
    quoted[length - 1] = '\0';
    const char *name = quoted + 1;
    Path path = data_find(path_folder(from).text, name);
    if (!path.text[0] || platform_is_folder(path.text)) {
        watch_add(shader->watch, path_join(path_folder(from).text, name).text);
        return error_set(error, "%s:%d: cannot find the include \"%s\"", from, line, name);
    }
    for (int i = 0; i < shader->file_count; i++)
        if (path_same_file(shader->files[i].text, stand_in(shader, path.text)))
            return !shader->being_read[i] ||
                   error_set(error, "%s:%d: include cycle: \"%s\" is already being read", from,
                             line, name);
    if (shader->file_count == MAX_SHADER_FILES)
        return error_set(error, "%s:%d: more than %d files in one shader", from, line,
                         MAX_SHADER_FILES);
    if (!shader_text_add_file(shader, path.text, error))
        return false;
    begin_run(shader, file, line);
    return true;
}

static bool add_lines(ShaderText *shader, int file, char *text, Error *error) {
    const char *path = shader->files[file].text;
    begin_run(shader, file, 1);
    int number = 1;
    for (char *line; (line = text_next_line(&text)); number++) {
        line = text_trim(line);
        char *included = directive(line, "include");
        if (included && !include(shader, file, number, included, error))
            return false;
        if (!shader_text_add_line(shader, included || directive(line, "version") ? "" : line))
            return error_set(
                error, "%s:%d: with its includes, the shader is larger than the limit of 1 MB",
                path, number);
    }
    return true;
}

// Comments become spaces, so that nothing in them is included, edited, or seen by a driver that
// takes only ASCII. The caller frees the text.
static char *read_source(const ShaderText *shader, const char *path, Error *error) {
    char *text =
        shader->read ? shader->read(path, shader->context, error) : file_read_text(path, error);
    if (text && !source_strip_comments(path, text, error)) {
        free(text);
        return NULL;
    }
    return text;
}

bool shader_text_add_file(ShaderText *shader, const char *path, Error *error) {
    path = stand_in(shader, path);
    if (shader->file_count == MAX_SHADER_FILES)
        return error_set(error, "%s:1: more than %d files in one shader", path, MAX_SHADER_FILES);
    watch_add(shader->watch, path);
    char *text = read_source(shader, path, error);
    if (!text)
        return false;
    int file = shader->file_count++;
    shader->files[file] = path_from(path);
    shader->being_read[file] = true;
    bool ok = add_lines(shader, file, text, error);
    shader->being_read[file] = false;
    shader->main_file = shader->files[file];
    free(text);
    return ok;
}

bool shader_text_define(ShaderText *shader, const char *name, const char *value) {
    char line[1024];
    int length = snprintf(line, sizeof line, "#define %s %s", name, value);
    return length < (int)sizeof line && shader_text_add_line(shader, line);
}

bool shader_text_rename(ShaderText *shader, const char *from, const char *word,
                        const char *new_word) {
    // The text never moves, so pointers into it stay good.
    for (const char *at = from; (at = source_find_word(shader->text, at, word));) {
        if (!shader_text_replace(shader, at, strlen(word), new_word))
            return false;
        at += strlen(new_word);
    }
    return true;
}

int shader_text_count(const ShaderText *shader, const char *wanted) {
    int count = 0;
    for (const char *at = shader->text; *wanted && (at = strstr(at, wanted)); at++)
        count++;
    return count;
}

bool shader_text_replace(ShaderText *shader, const char *start, size_t length, const char *text) {
    size_t breaks = (size_t)text_line_number(start, start + length) - 1;
    size_t offset = (size_t)(start - shader->text), added = strlen(text) + breaks;
    if (shader->length - length + added >= CAPACITY)
        return false;
    char *at = shader->text + offset;
    memmove(at + added, at + length, shader->length - offset - length + 1);
    memcpy(at, text, added - breaks);
    memset(at + added - breaks, '\n', breaks);
    shader->length += added - length;
    return true;
}

int shader_text_run_of(const ShaderText *shader, int line) {
    int run = shader->run_count - 1;
    while (run >= 0 && shader->runs[run].first_line > line)
        run--;
    return run;
}

// Each vendor has its own way to say where: Mesa; NVIDIA; AMD, Apple, Intel and browsers.
static int read_location(const char *message, int *line) {
    int length = 0;
    if (sscanf(message, "%*9d:%9d(%*9d): %n", line, &length) < 1 || !length)
        if (sscanf(message, "%*9d(%9d) : %n", line, &length) < 1 || !length)
            if (sscanf(message, "%*[A-Z]: %*9d:%9d: %n", line, &length) < 1)
                return 0;
    return length;
}

void shader_text_explain(const ShaderText *shader, char *log, Error *error) {
    *error = (Error){0};
    for (char *message; (message = text_next_line(&log));) {
        int line = 0, skipped = read_location(message, &line);
        int run = shader_text_run_of(shader, line);
        text_append(error->text, sizeof error->text, "%s", error->text[0] ? "\n" : "");
        if (skipped && run >= 0) {
            LineRun from = shader->runs[run];
            text_append(error->text, sizeof error->text, "%s:%d: ", shader->files[from.file].text,
                        from.file_line + line - from.first_line);
            message += skipped;
        }
        text_append(error->text, sizeof error->text, "%s", message);
    }
}
