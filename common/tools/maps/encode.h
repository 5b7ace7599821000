// Turns pixels into the bytes of an image file. Check the bytes' is_out_of_memory afterwards.
#pragma once

#include "output.h"

// 16-bit grey, and marked as a map that we made.
void encode_heights_png(const HeightMap *map, Bytes *bytes);

// In the format of the file `original`, with its channels, bits and metadata. False for a format
// that cannot be written.
bool encode_like(const char *name, const Bytes *original, const WideImage *image, Bytes *bytes);
