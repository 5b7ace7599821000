#include "base/psd.h"

#include "base/byte_span.h"
#include "base/image_size.h"

#include <stdlib.h>
#include <string.h>

// Places in the header.
enum { CHANNELS = 12, HEIGHT = 14, WIDTH = 18, BITS = 22, MODE = 24, HEADER_SIZE = 26 };

enum { GREY_MODE = 1, RGB_MODE = 3 };
enum { UNCOMPRESSED, RUN_LENGTH };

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
    if (size <= HEADER_SIZE || memcmp(bytes, "8BPS\0\1", 6) != 0)
        return false;
    ByteSpan file = {bytes, size, .is_big_endian = true};
    size_t mode = span_number(file, MODE, 2), bits = span_number(file, BITS, 2);
    size_t compression = span_number(file, find_picture(file), 2);
    if (mode == GREY_MODE)
        return (bits == 8 || bits == 16) && compression <= RUN_LENGTH;
    return mode == RGB_MODE && bits == 16 && compression == RUN_LENGTH;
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

// The channels lie one after another, each as a whole plane.
static bool read_planes(ByteSpan file, uint8_t *into, size_t size) {
    size_t picture = find_picture(file), start = picture + 2;
    if (span_number(file, picture, 2) == RUN_LENGTH) { // the length of each row comes first
        size_t rows = span_number(file, HEIGHT, 4) * span_number(file, CHANNELS, 2);
        return unpack_runs(file, start + 2 * rows, into, size);
    }
    if (start > file.size || size > file.size - start)
        return false;
    memcpy(into, file.bytes + start, size);
    return true;
}

uint8_t *psd_expand(const char *name, const void *bytes, size_t *size, Error *error) {
    enum { BEST_RATIO = 64, START = HEADER_SIZE + 3 * 4 + 2 };
    ByteSpan file = {bytes, *size, .is_big_endian = true};
    size_t width = span_number(file, WIDTH, 4), height = span_number(file, HEIGHT, 4);
    if (!image_check_size(name, (int64_t)width, (int64_t)height, error))
        return NULL;
    bool is_grey = span_number(file, MODE, 2) == GREY_MODE;
    size_t channels = !is_grey && span_number(file, CHANNELS, 2) > 3 ? 4 : 3;
    size_t plane = width * height * (span_number(file, BITS, 2) / 8);
    size_t stored = is_grey ? plane : channels * plane;

    // Zeros after the header mean empty sections and no compression.
    bool could_fit = stored / BEST_RATIO <= file.size;
    uint8_t *expanded = could_fit ? calloc(START + channels * plane, 1) : NULL;
    if (!expanded || !read_planes(file, expanded + START, stored)) {
        error_set(error, "%s: %s", name,
                  could_fit && !expanded ? "out of memory"
                                         : "damaged image (its data does not fit its size)");
        free(expanded);
        return NULL;
    }
    for (size_t channel = 1; is_grey && channel < channels; channel++)
        memcpy(expanded + START + channel * plane, expanded + START, plane);
    memcpy(expanded, bytes, HEADER_SIZE);
    expanded[CHANNELS] = 0;
    expanded[CHANNELS + 1] = (uint8_t)channels;
    expanded[MODE + 1] = RGB_MODE;
    *size = START + channels * plane;
    return expanded;
}
