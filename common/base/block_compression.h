// Public. BC4 keeps one channel of a 4x4 block of texels in 8 bytes: two end values, and for each
// texel three bits that pick one of eight values between them. BC5 is two such blocks, for two
// channels. Lesson 16 shows what is lost.
#pragma once

#include "base/linkage.h"

#include <stdbool.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

enum { BLOCK_SIDE = 4, BLOCK_TEXELS = 16, BC4_BYTES = 8 };

// Texels are numbered row by row.
void bc4_encode(const uint8_t texels[BLOCK_TEXELS], uint8_t block[BC4_BYTES]);

// From 0 to 1. A signed block's -1 to 1 is moved to that range too.
float bc4_decode(const uint8_t block[BC4_BYTES], int texel, bool is_signed);

// Reverses the order of the first `rows` rows, and loses nothing.
void bc4_flip(uint8_t block[BC4_BYTES], int rows);

END_C_DECLARATIONS
