// Internal. Reads a glTF accessor: an array of vectors of any type of number, perhaps sparse.
#pragma once

#include "asset/import/tinygltf_adapter.h"

// An index below 0 gives a zeroed accessor. Checks that all of it lies inside its buffers.
bool accessor_open(const Gltf *gltf, int index, GltfAccessor *accessor, Error *error);

// Copies up to `wanted` numbers of an element, and leaves the rest of `values` alone.
void accessor_read(const GltfAccessor *accessor, size_t element, float *values, int wanted);

uint32_t accessor_read_index(const GltfAccessor *accessor, size_t element);
