// Public. Whether a baked normal map goes on for a few texels past its UV islands. If it does not,
// filtering and mipmaps blend the background into every seam.
#pragma once

#include "base/image.h"
#include "base/linkage.h"
#include "surface/mesh.h"

BEGIN_C_DECLARATIONS

typedef enum {
    PADDING_NOT_NEEDED, // the map has no background
    PADDING_PRESENT,
    PADDING_MISSING,
    PADDING_UNKNOWN,
} Padding;

// Starts zeroed, and adds up over the meshes that wear one map.
typedef struct {
    size_t edges, beside_background;
} EdgeCount;

void doctor_count_edges(const Image *normals, const Mesh *mesh, EdgeCount *count);

// With no edges counted, it judges by the image alone.
Padding doctor_find_padding(const Image *normals, EdgeCount count);

END_C_DECLARATIONS
