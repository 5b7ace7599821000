// The card's maps: blocks of constant texels. Each patch of the card lies inside one.
#pragma once

#include "base/image.h"

#include <cglm/struct.h>

enum { MAP_SIDE = 512 };

#define FAR_DEGREES 35.0f

typedef enum {
    FLAT,       // paper, and a flat texel
    LEAN_X,     // paper, and a texel that leans toward +u
    LEAN_Y,     // paper, and one that leans toward +v
    BACK_X,     // toward -u
    BACK_Y,     // toward -v
    FAR_X,      // far toward +u
    FAR_BACK_Y, // far toward -v
    UPRIGHT,    // like FLAT, but FRAME takes its place in a map that is upside down
    FRAME,      // slate
    STUD,       // a brass dome on slate
    PEAK,       // as high as can be, with ink toward +u
    PIT_X,      // as deep as can be
    PIT_X_INKY, // the same, with ink toward -u
    PIT_Y,
    PIT_Y_INKY, // with ink toward -v
    BLOCK_COUNT
} Block;

// The UV round which a patch lies.
vec2s block_spot(Block block);

// The normal that a renderer decodes there, after the rounding to bytes.
vec3s block_normal(Block block);

// Writes albedo.png, normal.png, height.png and its opposite, depth.png.
bool maps_save(const char *folder, Error *error);
