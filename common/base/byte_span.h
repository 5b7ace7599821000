// Internal. Reads numbers from a file's bytes without ever running past their end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool is_big_endian;
} ByteSpan;

// The number that is `length` bytes long, or 0 if it would run past the end.
static inline size_t span_number(ByteSpan span, size_t place, size_t length) {
    size_t number = 0;
    for (size_t i = 0; place < span.size && length <= span.size - place && i < length; i++)
        number = number << 8 | span.bytes[place + (span.is_big_endian ? i : length - 1 - i)];
    return number;
}
