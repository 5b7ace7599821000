// Internal. Looks at C and GLSL as text: comments, whole words and brackets.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

// Turns comments into spaces, in place, and keeps the line breaks. Fails on a comment that never
// ends, or on a character outside ASCII anywhere else, such as a minus sign pasted from a web page.
// Errors read `path:line: cause`.
bool source_strip_comments(const char *path, char *text, Error *error);

// Strips the comments from one line in place, trims it, and returns its new start.
char *source_code_of_line(char *line);

// The functions below expect text without comments.

// The length of the name, keyword or number at the start of `text`; 0 if there is none.
size_t source_word_length(const char *text);

// True if `text` starts with the whole of this word, and not with a longer one.
bool source_is_word(const char *text, const char *word);

// The first place at or after `from` where `word` stands as a whole word of `text`, or NULL.
const char *source_find_word(const char *text, const char *from, const char *word);

// The bracket that closes the ( or { at `opening`, or NULL.
const char *source_closing_bracket(const char *opening);

// Where the name stands in the definition of a function or a struct, or NULL.
const char *source_find_definition(const char *text, const char *name);

// The brace that ends main(), or NULL.
const char *source_end_of_main(const char *text);

END_C_DECLARATIONS
