// Public. Reads PNG, JPEG, TGA, BMP, GIF, PSD, 8-bit PGM or PPM, and the formats of dds.h. Rows run
// from the bottom up, as OpenGL and UVs do: a file is flipped once, here. No gamma is applied. The
// caller owns the pixels and releases them with free().
#pragma once

#include "base/error.h"
#include "base/image_size.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

// Grey and palette files are expanded, so there are always four bytes a pixel.
typedef struct {
    int width, height;
    uint8_t *rgba;
} Image;

// 0 is the lowest point and 65535 the highest. An 8-bit file is scaled up to that range.
typedef struct {
    int width, height;
    uint16_t *texels;
} HeightMap;

bool image_load(const char *path, Image *image, Error *error);
bool height_map_load(const char *path, HeightMap *map, Error *error);

// The same for a file that is already in memory. `name` is for messages.
bool image_decode(const char *name, const void *bytes, size_t size, Image *image, Error *error);
bool height_map_decode(const char *name, const void *bytes, size_t size, HeightMap *map,
                       Error *error);

// All that a file has, to be changed and saved again. `channels` and `bits` are the file's, and
// there are always four 16-bit numbers a pixel here.
typedef struct {
    int width, height, channels, bits;
    uint16_t *rgba;
} WideImage;

bool wide_image_decode(const char *name, const void *bytes, size_t size, WideImage *image,
                       Error *error);

// One channel alone, with all the bits that the file has. 0 is red and 3 is alpha.
bool height_map_decode_channel(const char *name, const void *bytes, size_t size, int channel,
                               HeightMap *map, Error *error);

// An image file's bytes, not yet decoded, which the caller frees. NULL on failure.
char *image_read_file(const char *path, size_t *size, Error *error);

// How many channels those bytes hold, from 1 for grey to 4 for RGBA. 0 if they are no image.
int image_channel_count(const void *bytes, size_t size);

// All zero: black, or the lowest height.
bool image_create(int width, int height, Image *image, Error *error);
bool height_map_create(int width, int height, HeightMap *map, Error *error);

// The texel at (x, y) of a tiling map, for any x and y.
uint16_t height_map_texel(const HeightMap *map, int x, int y);

END_C_DECLARATIONS
