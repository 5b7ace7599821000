// Internal. Reads a glTF accessor: an array of vectors of any type of number, perhaps sparse.
#pragma once

#include "asset/import/tinygltf_adapter.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef struct {
    const uint8_t *data; // NULL for all zeros
    size_t stride;
    int type; // of each number, as OpenGL names it
} NumberArray;

// It points into the file's buffers. Zeroed, it is an attribute that is missing.
typedef struct {
    size_t count;
    int width; // numbers in each element
    bool is_normalised;
    NumberArray elements;
    size_t sparse_count; // of the elements that are replaced
    NumberArray sparse_indices, sparse_elements;
} Accessor;

// An index below 0 gives a zeroed accessor. Checks that all of it lies inside its buffers.
bool accessor_open(const Gltf *gltf, int index, Accessor *accessor, Error *error);

// Copies up to `wanted` numbers of an element, and leaves the rest of `values` alone.
void accessor_read(const Accessor *accessor, size_t element, float *values, int wanted);

uint32_t accessor_read_index(const Accessor *accessor, size_t element);

END_C_DECLARATIONS
