// Internal. Finds and reads the files that a model names.
#pragma once

#include "base/file.h"
#include "base/linkage.h"
#include "base/path.h"

BEGIN_C_DECLARATIONS

enum { MAX_MODEL_SIZE = 2047 * MEGABYTE };

// A name from inside a model, which may have been written on Windows, with slashes for backslashes.
Path model_path(const char *name);

// The file that a model means by `name`, which may come from another computer: with backslashes,
// a drive, quotes, %20 or other capitals. Empty if there is none.
Path model_find_file(const char *model, const char *name);

// False if these first bytes of a file, which end with a zero, are those of UTF-16 text.
bool model_check_encoding(const char *path, const char *start, Error *error);

// UTF-8 text with any byte-order mark turned into spaces, which the caller frees. NULL on failure.
char *model_read_text(const char *path, size_t limit, Error *error);

bool same_but_for_case(const char *first, const char *second);

END_C_DECLARATIONS
