// Small parallax programs, as different people might write them, each with one fault or none.
#pragma once

#include "gfx/gl.h"

#include <stdbool.h>

typedef enum {
    POSITION,
    NORMAL,
    UV,
    TANGENT,
    BITANGENT,
    ALBEDO_MAP,
    NORMAL_MAP,
    HEIGHT_MAP,
    MODEL,
    VIEW,
    PROJECTION,
    EYE,
    LIGHT,
    VARIABLES
} Variable;

typedef enum { INTERLEAVED, BLOCKS, SEPARATE_BUFFERS } Layout;
typedef enum { THREE_MATRICES, VIEW_PROJECTION, CAMERA_BLOCK } Camera;

typedef struct {
    const char *names[VARIABLES];
    Variable order[5]; // of the attributes, in the buffer and by location
    Layout layout;
    int index_size; // 0 for none
    bool has_bitangent, has_byte_normals, v_runs_down, eye_is_at_origin;
    Camera camera;
} Style;

typedef enum {
    NO_FAULT,
    NO_ACTIVE_TEXTURE,
    NO_SAMPLER_UNIT,
    SWAPPED_UNITS,
    NO_MIPMAPS,
    SRGB_NORMALS,
    SRGB_HEIGHTS,
    WORDS_AS_BYTES,
    WIDENED_WORDS_AS_BYTES,
    NOT_ENABLED,
    STRIDE_IN_FLOATS,
    SHORT_STRIDE,
    LONG_STRIDE,
    OFFSET_IN_FLOATS,
    OFFSET_OF_ANOTHER,
    TANGENT_ALONG_V,
    TANGENT_IGNORES_SIGN,
    W_IGNORES_MIRROR,
    MODEL_UNSET,
    VIEW_UNSET,
    EYE_UNSET,
    FAULTS
} Fault;

// Leaves everything bound for a draw. Each variable's name ends in `serial`, so that no message has
// been printed before.
void sample_set_up(const Style *style, Fault fault, int serial);
void sample_delete(void);
