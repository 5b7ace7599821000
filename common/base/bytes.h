// Public. A run of bytes that grows.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

// A whole file in memory. Starts zeroed, and the caller frees the data.
typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool is_out_of_memory;
} Bytes;

// Returns where the new bytes start, or NULL. With `from` NULL, they are left to the caller.
uint8_t *bytes_add(Bytes *bytes, const void *from, size_t size);

bool bytes_read(const char *path, Bytes *bytes, Error *error);

END_C_DECLARATIONS
