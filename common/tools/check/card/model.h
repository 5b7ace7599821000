// The card as triangles. It is centred on the origin and faces +Z, with v up the picture.
#pragma once

#include "words.h"

enum { MOST_VERTICES = 8192, MOST_INDICES = 3 * 5000 };

typedef struct {
    float position[3], normal[3], uv[2], tangent[4];
} CardVertex;

typedef struct {
    const char *name;
    vec3s scale; // its model matrix is this diagonal
    CardVertex vertices[MOST_VERTICES];
    uint16_t indices[MOST_INDICES];
    int vertex_count, index_count;
} Part;

typedef struct {
    Part parts[NODE_COUNT];
} Card;

// `card` starts zeroed.
void card_build(Card *card);

bool part_is_mirrored(const Part *part);
