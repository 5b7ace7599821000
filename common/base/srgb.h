// Public. The curve that colours are stored with, on values from 0 to 1.
#pragma once

#include "base/linkage.h"

#include <math.h>

BEGIN_C_DECLARATIONS

static inline float srgb_to_linear(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline float linear_to_srgb(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

END_C_DECLARATIONS
