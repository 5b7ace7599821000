// Public. The limit that every image reader holds a file's header to, before it allocates.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stdint.h>

BEGIN_C_DECLARATIONS

enum { MAX_IMAGE_SIDE = 16384 };

// False if an image of this size is empty, or over MAX_IMAGE_SIDE.
bool image_check_size(const char *name, int64_t width, int64_t height, Error *error);

END_C_DECLARATIONS
