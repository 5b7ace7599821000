// Internal. Small things that C's strings lack.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

// Appends to the string in `buffer`, cutting off what does not fit.
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);

// The caller frees it. NULL when out of memory.
char *text_copy(const char *text);

bool text_starts_with(const char *text, const char *prefix);

// What follows `keyword` and any spaces or tabs after it. NULL unless the line starts with it as a
// word of its own.
char *text_after_keyword(char *line, const char *keyword);

// Ignores the case of ASCII letters, as file endings need.
bool text_ends_with(const char *text, const char *ending);

// Cuts white space off both ends, in place, and returns the new start.
char *text_trim(char *text);

// Ends the next line in place, moves *rest past it and returns it. NULL when none is left.
char *text_next_line(char **rest);

// The number, from 1, of the line that holds `position`.
int text_line_number(const char *text, const char *position);

// Differs, all but certainly, for any two different runs of bytes.
uint64_t text_hash(const char *bytes, size_t size);

// Replaces each byte that is no part of a UTF-8 character with a question mark.
void text_make_utf8(char *text);

END_C_DECLARATIONS
