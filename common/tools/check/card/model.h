// The card as triangles. It is centred on the origin and faces +Z, with v up the picture.
#pragma once

#include "surface/mesh.h"
#include "words.h"

enum { MOST_VERTICES = 12000, MOST_INDICES = 3 * 8000 };

typedef struct {
    const char *name;
    vec3s scale; // its model matrix is this diagonal
    Vertex vertices[MOST_VERTICES];
    uint16_t indices[MOST_INDICES];
    int vertex_count, index_count;
} Part;

typedef struct {
    Part parts[NODE_COUNT];
} Card;

// `card` starts zeroed. Slats are for programs that make their own tangents from the triangles:
// those are then at right angles to the normals, with no Gram-Schmidt. They cast thin shadows.
void card_build(Card *card, bool with_slats);

bool part_is_mirrored(const Part *part);
