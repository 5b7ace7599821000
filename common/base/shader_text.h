// Internal. GLSL on its way to the compiler: #include expanded, comments blanked, and a record of
// where each line came from. The record stands in for #line, whose file number some drivers lose.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "base/watch.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

#define GLSL_330 "#version 330 core\n"
#define GLSL_ES_300                                                                                \
    "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D; "     \
    "precision highp sampler2DArray;\n"

enum { MAX_SHADER_FILES = 64 };

// From `first_line` of the text on, lines come from `file`, starting at its `file_line`.
typedef struct {
    int first_line, file, file_line;
} LineRun;

typedef struct {
    // Set by the caller, and all optional.
    const char *replaced, *replacement; // a file to read in place of another
    Watch *watch;                       // is told of every file that is read
    char *(*read)(const char *path, void *context, Error *error); // stands in for file_read_text
    void *context;

    char *text;
    size_t length;
    int line_count;
    Path main_file; // the last one that was added whole, and not by #include
    Path files[MAX_SHADER_FILES];
    bool being_read[MAX_SHADER_FILES];
    int file_count;
    LineRun runs[2 * MAX_SHADER_FILES];
    int run_count;
} ShaderText;

// Starts the text with GLSL_330 or GLSL_ES_300. Whatever happens next, the caller frees ->text.
bool shader_text_begin(ShaderText *shader, const char *version, Error *error);

// Appends a file, less its #version. #include "name" is looked for beside the including file and
// then in the data folder, and each file is included once. Errors read `file:line: cause`.
bool shader_text_add_file(ShaderText *shader, const char *path, Error *error);

// Appends one line. False if there is no room.
bool shader_text_add_line(ShaderText *shader, const char *line);

// Appends `#define name value`. False if there is no room.
bool shader_text_define(ShaderText *shader, const char *name, const char *value);

// Replaces a whole word wherever it stands at or after `from`. False if there is no room.
bool shader_text_rename(ShaderText *shader, const char *from, const char *word,
                        const char *new_word);

// How many times `wanted` occurs.
int shader_text_count(const ShaderText *shader, const char *wanted);

// Replaces `length` characters at `start` with text that has no line break. Later lines keep
// their numbers. False when out of memory.
bool shader_text_replace(ShaderText *shader, const char *start, size_t length, const char *text);

// The index of the run that holds a line of the text, or -1 for the lines before the first file.
int shader_text_run_of(const ShaderText *shader, int line);

// Rewrites a driver's compile log with each line as `file:line: message`.
void shader_text_explain(const ShaderText *shader, char *log, Error *error);

END_C_DECLARATIONS
