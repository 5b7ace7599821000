// Gives a prefix to every name that GLSL text declares outside a function.
#pragma once

#include "base/error.h"

#include <stdio.h>

// Writes `text` with sd_ before functions, Sd before structs, and SD_ before constants and macros.
// Comments stay as they are.
bool write_with_prefixes(FILE *out, const char *text, Error *error);
