// Internal. EXR images, through OpenEXR where it was found. The caller frees the pixels.
#pragma once

#include "base/image.h"

typedef enum {
    EXR_COLORS,  // linear light, which is given the sRGB curve that other colour maps have
    EXR_NUMBERS, // kept as they are; if they run from -1 to 1, they are moved to 0 to 1
} ExrContent;

extern const bool exr_is_available;

bool exr_load_image(const char *path, ExrContent content, Image *image, Error *error);

// Heights that reach outside 0 to 1 are stretched or squeezed to just fill that range.
bool exr_load_heights(const char *path, HeightMap *map, Error *error);
