// Public. DDS files, which hold a texture's mip levels just as a GPU wants them. Their rows run
// from the top down.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

typedef enum { DDS_BC4, DDS_BC5, DDS_R8, DDS_R16, DDS_RGBA8 } DdsFormat;

enum { DDS_LONGEST_HEADER = 148 };

// One mip level. It points into the file's bytes.
typedef struct {
    DdsFormat format;
    bool is_signed; // only BC4 and BC5 can be
    int width, height;
    const uint8_t *data;
    int levels_left;               // in the file, counting this one
    bool is_blue_first, is_opaque; // only RGBA8 can be; its fourth byte is then unused
} DdsLevel;

// True if these first bytes of a file are those of a DDS in one of the formats above.
bool dds_is_readable(const void *bytes, size_t size);

// Finds the largest level, and checks that all of them are there. `name` is for messages.
bool dds_open(const char *name, const void *bytes, size_t size, DdsLevel *level, Error *error);

DdsLevel dds_next_level(DdsLevel level);

bool dds_is_compressed(DdsFormat format);

// Of a texel, or of a 4x4 block in a compressed format.
size_t dds_unit_size(DdsFormat format);
size_t dds_level_size(DdsLevel level);

// From 0 to 1, with y counted from the bottom. One channel comes out as grey. BC5 is taken to hold
// the x and y of a normal, and z is worked out from them.
void dds_read_texel(const DdsLevel *level, int x, int y, float rgba[4]);

// Returns the header's length. Each level's bytes follow it in the file, the largest first.
size_t dds_make_header(DdsLevel largest, uint8_t header[DDS_LONGEST_HEADER]);

// True if these first bytes of a file came from dds_make_header.
bool dds_is_ours(const void *bytes, size_t size);

END_C_DECLARATIONS
