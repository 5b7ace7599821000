// Public. Writes pictures whose rows run from the bottom up. Alpha is left out.
#pragma once

#include "base/image.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Each PNG says, in a text chunk, which of these it is.
typedef enum { SAVED_MAP, SAVED_HEIGHTS, SAVED_SCREENSHOT } SavedKind;

bool image_save_png(const char *path, const Image *image, Error *error); // as a map
bool image_save_screenshot(const char *path, const Image *image, Error *error);

// True if the file holds anything other than a PNG that the course saved as that kind.
bool image_is_foreign(const char *path, SavedKind kind);

// Portable float map: a text header, then three 32-bit floats a pixel, bottom row first.
bool image_save_pfm(const char *path, int width, int height, const float *rgba, Error *error);

END_C_DECLARATIONS
