#include "base/psd.h"

#include "base/byte_span.h"
#include "base/image_size.h"

#include <stdlib.h>
#include <string.h>

// Places in the header.
enum { CHANNELS = 12, HEIGHT = 14, WIDTH = 18, BITS = 22, HEADER_SIZE = 26 };

// Three sections follow the header, each led by its length. Then comes the merged picture, led by
// its kind of compression.
static size_t find_picture(ByteSpan file) {
    size_t at = HEADER_SIZE;
    for (int section = 0; section < 3; section++) {
        size_t length = span_number(file, at, 4);
        at += 4 + (length < file.size ? length : file.size);
    }
    return at;
}

bool psd_needs_expanding(const void *bytes, size_t size) {
    enum { RUN_LENGTH = 1 };
    ByteSpan file = {bytes, size, .is_big_endian = true};
    return size > HEADER_SIZE && memcmp(bytes, "8BPS", 4) == 0 &&
           span_number(file, BITS, 2) == 16 &&
           span_number(file, find_picture(file), 2) == RUN_LENGTH;
}

// PackBits: a code under 128 leads code + 1 plain bytes, and one over 128 leads a byte that is
// repeated 257 - code times. False if the runs do not fill `size` bytes exactly.
static bool unpack_runs(ByteSpan file, size_t at, uint8_t *into, size_t size) {
    enum { NO_RUN = 128 };
    while (size > 0 && at < file.size) {
        size_t code = file.bytes[at++];
        if (code == NO_RUN)
            continue;
        size_t count = code < NO_RUN ? code + 1 : 257 - code;
        size_t stored = code < NO_RUN ? count : 1;
        if (count > size || stored > file.size - at)
            return false;
        if (code < NO_RUN)
            memcpy(into, file.bytes + at, count);
        else
            memset(into, file.bytes[at], count);
        at += stored;
        into += count;
        size -= count;
    }
    return size == 0;
}

uint8_t *psd_expand(const char *name, const void *bytes, size_t *size, Error *error) {
    enum { MOST_CHANNELS_READ = 4, BEST_RATIO = 64, START = HEADER_SIZE + 3 * 4 + 2 };
    ByteSpan file = {bytes, *size, .is_big_endian = true};
    size_t width = span_number(file, WIDTH, 4), height = span_number(file, HEIGHT, 4);
    size_t channels = span_number(file, CHANNELS, 2);
    if (!image_check_size(name, (int64_t)width, (int64_t)height, error))
        return NULL;
    size_t runs = find_picture(file) + 2 + 2 * height * channels; // past the rows' lengths
    size_t planes =
        2 * width * height * (channels < MOST_CHANNELS_READ ? channels : MOST_CHANNELS_READ);
    if (planes / BEST_RATIO > file.size) {
        error_set(error, "%s: damaged image (the file ends early)", name);
        return NULL;
    }
    uint8_t *expanded = calloc(START + planes, 1); // zeros mean empty sections and no compression
    if (expanded && unpack_runs(file, runs, expanded + START, planes)) {
        *size = START + planes;
        return memcpy(expanded, bytes, HEADER_SIZE);
    }
    error_set(error, "%s: %s", name,
              expanded ? "damaged image (its runs do not fit its size)" : "out of memory");
    free(expanded);
    return NULL;
}
