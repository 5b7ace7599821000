// Writes files, each whole or not at all, and never over an input.
#pragma once

#include "library.h"

// A whole file in memory. Starts zeroed, and the caller frees the data.
typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool is_out_of_memory;
} Bytes;

// Returns where the new bytes start, or NULL. With `from` NULL, they are left to the caller.
uint8_t *bytes_add(Bytes *bytes, const void *from, size_t size);

bool bytes_read(const char *path, Bytes *bytes, Error *error);

// Lists the files of a folder that is to be turned into another, which may lie inside it. False
// unless it has a material. Release the library either way.
bool output_list_inputs(const char *folder, const char *target, Library *library, Error *error);

typedef struct {
    const Library *inputs;
    bool replaces; // files of the user's that are in the way
} Output;

// False if the path is an input's, or holds something that we did not make.
bool output_check(Output output, const char *path, Error *error);

enum { MOST_OUTPUT_FILES = 5 };

typedef struct {
    Path path; // empty for no file
    Bytes bytes;
} OutputFile;

// Writes all of them or none, and makes any folders that are missing. A file that has these very
// bytes already is left alone.
bool output_write(Output output, const OutputFile *files, int count, Error *error);
