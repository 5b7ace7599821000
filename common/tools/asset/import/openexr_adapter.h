// Internal. OpenEXR, behind a C interface. Its own C interface gives only half floats.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// As in the file, the top row comes first. A file of one channel, by any name, has one here too.
// Any other has four: red, green, blue and alpha.
typedef struct {
    int width, height, channels;
    float *values;
} FloatImage;

// The caller frees the values, whether or not this succeeds.
bool openexr_read(const char *path, FloatImage *image, Error *error);

END_C_DECLARATIONS
