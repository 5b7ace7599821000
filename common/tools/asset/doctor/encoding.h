// Public. What an image that is meant to be a normal map really holds, judged by its texels alone.
#pragma once

#include "asset/doctor/corrections.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef enum {
    HOLDS_X_IN_ALPHA,
    HOLDS_GREY,
    HOLDS_X_LOST,
    HOLDS_PICTURE,
    HOLDS_GAMMA_IN_PART,
    HOLDS_GAMMA_ENCODED,
    HOLDS_GAMMA_DECODED,
    HOLDS_NOT_ENCODED,
    HOLDS_JPEG_BLOCKS,
    HOLDS_DATA_IN_BLUE,
    HOLDS_INWARD_PATCHES,
    HOLDS_OBJECT_SPACE,
    HOLDS_TWO_CHANNELS,
    HOLDS_NORMALS,
    HOLDS_UNNORMALISED,
    HOLDS_OTHER_DATA,
} Content;

typedef struct {
    Content content;
    // The reading under which it gives tangent-space normals. NORMALS_DERIVE if there is none.
    NormalReading reading;
    float length_error;              // of its vectors as they are stored, on average
    float inward_share;              // of its texels, with z clearly below 0
    const char *channels_with_gamma; // such as "green", if only some have it
} NormalEncoding;

NormalEncoding doctor_find_encoding(const Image *image);

END_C_DECLARATIONS
