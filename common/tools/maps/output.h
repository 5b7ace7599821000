// Writes files, each whole or not at all, and never over an input.
#pragma once

#include "base/bytes.h"
#include "library.h"

// Lists the files of a folder that is to be turned into another, which may lie inside it. False
// unless it has a material. Release the library either way.
bool output_list_inputs(const char *folder, const char *target, Library *library, Error *error);

typedef struct {
    const Library *inputs;
    bool replaces; // files of the user's that are in the way
} Output;

// False if the path is too long, is an input's, or holds something that we did not make.
bool output_check(Output output, const char *path, Error *error);

enum { MOST_OUTPUT_FILES = 5 };

typedef struct {
    Path path; // empty for no file
    Bytes bytes;
} OutputFile;

// Writes all of them or none, and makes any folders that are missing. A file that has these very
// bytes already is left alone.
bool output_write(Output output, const OutputFile *files, int count, Error *error);
