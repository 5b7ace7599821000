#include "base/block_compression.h"

#include <string.h>

#ifdef __GNUC__ // stb's encoder of colour blocks is not called
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#define STB_DXT_STATIC
#ifndef __clang_analyzer__
#define STB_DXT_IMPLEMENTATION
#endif
#include <stb_dxt.h>

void bc4_encode(const uint8_t texels[BLOCK_TEXELS], uint8_t block[BC4_BYTES]) {
    stb_compress_bc4_block(block, texels);
}

// Three bits for each texel, the first in the lowest.
static uint64_t codes_of(const uint8_t block[BC4_BYTES]) {
    uint64_t codes = 0;
    for (int i = BC4_BYTES - 1; i >= 2; i--)
        codes = codes << 8 | block[i];
    return codes;
}

static float end_value(uint8_t byte, bool is_signed) {
    if (!is_signed)
        return (float)byte / 255;
    int number = byte < 128 ? byte : byte - 256;
    return number == -128 ? 0 : (float)(number + 127) / 254;
}

float bc4_decode(const uint8_t block[BC4_BYTES], int texel, bool is_signed) {
    float first = end_value(block[0], is_signed), second = end_value(block[1], is_signed);
    int code = (int)(codes_of(block) >> 3 * texel & 7);
    if (code < 2)
        return code == 0 ? first : second;
    if (first > second)
        return first + (second - first) * (float)(code - 1) / 7;
    // With its ends in the other order, a block has two steps fewer, and gains black and white.
    return code < 6 ? first + (second - first) * (float)(code - 1) / 5 : (float)(code - 6);
}

void bc4_flip(uint8_t block[BC4_BYTES], int rows) {
    enum { ROW_BITS = 3 * BLOCK_SIDE, ROW_MASK = (1 << ROW_BITS) - 1 };
    uint64_t codes = codes_of(block), flipped = 0;
    for (int row = 0; row < rows; row++)
        flipped |= (codes >> ROW_BITS * row & ROW_MASK) << ROW_BITS * (rows - 1 - row);
    for (int i = 2; i < BC4_BYTES; i++, flipped >>= 8)
        block[i] = (uint8_t)flipped;
}
