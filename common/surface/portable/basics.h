// Public. What the files of this folder share. They are C99 and C++11, need only the C library and
// keep no state, and `./course export` joins them into surface_detail.h. Every name has a prefix,
// since that header is compiled inside other people's programs.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SD_API extern "C"
#else
#define SD_API
#endif

// What the functions that can fail return.
enum {
    SD_OK,
    SD_BAD_ARGUMENT, // a null pointer, a stride that is too short, or a count or size out of range
    SD_BAD_INDEX,    // an index that is not below vertex_count
    SD_NOT_FINITE,   // a NaN or an infinity in a vertex
    SD_NO_MEMORY
};

// What a sampler does past the edge of a map.
typedef enum { SD_REPEAT, SD_CLAMP, SD_MIRROR } SdWrap;

// In texels. Row 0 of every map is at v = 0, and a height of 65535 is the top of the relief.
enum { SD_MAX_SIDE = 16384 };

static inline int sd_is_map_size(int width, int height) {
    return width > 0 && height > 0 && width <= SD_MAX_SIDE && height <= SD_MAX_SIDE;
}

// The length of a side in the next mip level.
static inline int sd_half_side(int side) {
    return side > 1 ? side / 2 : 1;
}
