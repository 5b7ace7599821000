// Internal. Tidies the text of an OBJ file in place, so that tinyobjloader misreads none of it.
#pragma once

#include "asset/import/mtl.h"

// How many corners each face has, in the file's order. tinyobjloader counts only up to 255.
// Starts zeroed. The caller frees `corners`.
typedef struct {
    uint32_t *corners;
    size_t count;
    uint64_t triangles;
} FaceSizes;

// Reads the MTL files that the text names into `materials`. Afterwards the text has one object for
// each `usemtl`, whose name is the material's number in that list, or -1. Faces that come before
// the first are in an object with no name.
bool obj_text_tidy(Import *import, char *text, MtlMaterials *materials, FaceSizes *faces);
