// Internal. stb reads no grey PSD, and takes the runs of a run-length encoded one for 8-bit samples
// whatever its depth. Such files are expanded first.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

bool psd_needs_expanding(const void *bytes, size_t size);

// The same picture as an uncompressed RGB PSD, which the caller frees, or NULL. Updates *size.
uint8_t *psd_expand(const char *name, const void *bytes, size_t *size, Error *error);

END_C_DECLARATIONS
