// Public. What an image file holds besides its pixels.
#pragma once

#include "base/bytes.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// True for a JPEG that asks viewers to turn or mirror it, which base/image.h does not do.
bool image_has_rotation_tag(const void *bytes, size_t size);

// Copies the text, Exif, colour profile and the like of a PNG or JPEG into a newly encoded file of
// the same format. Other formats are left as they are.
void image_copy_metadata(const Bytes *from, Bytes *to);

END_C_DECLARATIONS
