#include "base/bytes.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 2047 * MEGABYTE };

uint8_t *bytes_add(Bytes *bytes, const void *from, size_t size) {
    if (bytes->size + size > bytes->capacity) {
        size_t capacity = bytes->size + size + bytes->capacity / 2;
        uint8_t *larger = realloc(bytes->data, capacity);
        bytes->is_out_of_memory |= !larger;
        if (!larger)
            return NULL;
        bytes->data = larger;
        bytes->capacity = capacity;
    }
    uint8_t *start = bytes->data + bytes->size;
    if (from && size > 0)
        memcpy(start, from, size);
    bytes->size += size;
    return start;
}

bool bytes_read(const char *path, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    bytes->data = (uint8_t *)file_read(path, MAX_FILE_SIZE, &bytes->size, error);
    bytes->capacity = bytes->size;
    return bytes->data;
}
