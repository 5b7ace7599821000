// Each word's letters and ground, which differ in ways that a right renderer cancels.
#pragma once

#include "maps.h"

// Which way u and v run across the card.
typedef enum { UV_UPRIGHT, UV_QUARTER_TURN, UV_MIRRORED_U, UV_MIRRORED_V } Orientation;

// The model matrix that a patch is drawn with.
typedef enum { PLAIN, STRETCHED, TURNED, REFLECTED, NODE_COUNT } Node;

typedef struct {
    Block block;
    Orientation orientation;
    Node node;
} Patch;

typedef struct {
    const char *text;
    Patch ground, letters;
    vec2s lean;       // of the normal that both are lit with, toward +x and +y, in degrees
    bool is_engraved; // `lean` is that of the vertex normals, which do not make up for the texels
    bool has_slats;   // its vertex normals lean along y, and its triangles may be tilted to match
} Word;

enum { COLUMNS = 3, ROWS = 4 };

extern const Word title;
extern const Word words[ROWS * COLUMNS]; // in reading order
