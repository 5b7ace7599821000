// Internal. Whether a normal map can be laid beside copies of itself without showing a grid.
#pragma once

#include "base/image.h"

typedef enum {
    BORDER_TILES,
    BORDER_LEFT_FLAT, // the baker had no neighbours for the outermost texels, and gave up on them
    BORDER_JUMPS,     // opposite edges do not carry on into each other
} Border;

Border doctor_find_border(const Image *normals);
