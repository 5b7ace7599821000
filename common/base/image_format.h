// Public. Tells image formats apart, so that a file that cannot be read is at least named.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>
#include <stddef.h>

BEGIN_C_DECLARATIONS

typedef struct {
    const char *name; // such as "TIFF"
    // How to make a PNG of it, or NULL for the formats that base/image.h reads.
    const char *conversion;
} ImageFormat;

// By a file's first bytes. NULL for an unknown format, and for TGA, which has no signature.
const ImageFormat *image_format_of_bytes(const void *bytes, size_t size);

// By the ending of a file's name, in any letter case. NULL if it is not an image's.
const ImageFormat *image_format_of_name(const char *name);

// The same, but a DDS is opened, since its name does not say whether it is a kind that can be read.
const ImageFormat *image_format_of_file(const char *path);

END_C_DECLARATIONS
