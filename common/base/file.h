// Public. Whole files. Every error names the file.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdio.h>

BEGIN_C_DECLARATIONS

enum { MEGABYTE = 1 << 20, TEXT_LIMIT = MEGABYTE };

// The file's bytes and a closing zero, which the caller frees. A file over `limit` is not read.
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

// UTF-8 text of at most TEXT_LIMIT bytes, without a byte-order mark and with \n for every kind of
// line ending. The caller frees it.
char *file_read_text(const char *path, Error *error);

// A file appears whole or not at all. Writes go to a draft beside `path`, and file_finish puts it
// in that place only if they all succeeded. file_abandon deletes the draft. Both close the stream.
FILE *file_create(const char *path, Error *error);
bool file_finish(FILE *file, const char *path, Error *error);
void file_abandon(FILE *file, const char *path);

// Makes whichever folders are missing above a file.
bool file_make_folders(const char *path, Error *error);

typedef struct {
    const char *path;
    const void *bytes;
    size_t size;
} FileContents;

// Files that belong together. If any cannot be written, all the old ones stay as they were.
bool file_write_all(const FileContents *files, int count, Error *error);

END_C_DECLARATIONS
