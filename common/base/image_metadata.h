// Public. What an image file holds besides its pixels.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

// True for a JPEG that asks viewers to turn or mirror it, which base/image.h does not do.
bool image_has_rotation_tag(const void *bytes, size_t size);

// Copies the text, Exif and the like of a PNG or JPEG into a newly encoded file of the same format,
// which is reallocated. Other formats are left as they are. False when out of memory.
bool image_copy_metadata(const void *from, size_t from_size, uint8_t **to, size_t *to_size);

END_C_DECLARATIONS
