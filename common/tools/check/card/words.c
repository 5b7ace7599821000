#include "words.h"

// Each patch gets the vertex normal that its texel bends to the word's `lean`. Every fault then
// tips the letters along x or along y, so a light from any corner shows it.
#define SLIGHT 12.0f

// With a vertex normal that leans this far, the eye is on a known side of it from anywhere in front
// of the card, and so the ray's sign is known. The wrong sign runs into ink.
#define STEEP 50.0f

const Word title = {"MAP ON", .ground = {FLAT}, .letters = {TITLE}, .is_engraved = true};

const Word words[ROWS * COLUMNS] = {
    // A flat texel that is decoded wrongly leans, and its lean is mirrored with the UVs. Only u is
    // mirrored, so that a flipped green does the same to the rounding in both, and leaves no ghost.
    {"DECODE", .ground = {FLAT}, .letters = {FLAT, UV_MIRRORED}},
    {"UPSIDE DOWN", .ground = {FLAT}, .letters = {UPRIGHT}},
    // Transposed, a flat texel gives the z of T, B and N, and the first of those changes with the
    // UVs.
    {"TRANSPOSED", .ground = {FLAT}, .letters = {FLAT, UV_MIRRORED}, .lean = {{-SLIGHT, 0}}},

    // The texel undoes the vertex normal's lean, or if it is flipped, doubles it.
    {"GREEN", .ground = {FLAT}, .letters = {LEAN_Y}},
    // Swapping T and B tips these two along a diagonal. With RED turned, no light hides both.
    {"RED", .ground = {FLAT}, .letters = {LEAN_X, UV_QUARTER_TURN}},
    {"MIRROR", .ground = {LEAN_Y}, .letters = {LEAN_Y, UV_MIRRORED}},

    // The same in the world, by way of another model matrix.
    {"NORMAL MATRIX", .ground = {FLAT}, .letters = {FLAT, .node = STRETCHED},
     .lean = {{0, -SLIGHT}}},
    {"TURN TANGENT", .ground = {LEAN_X}, .letters = {LEAN_X, .node = TURNED}},
    {"NEG SCALE", .ground = {LEAN_Y}, .letters = {LEAN_Y, .node = REFLECTED}},

    // A pit's ground lies in a pit too, so that any shadow in it falls on both.
    {"DEPTH", .ground = {FLAT}, .letters = {PEAK}, .lean = {{STEEP, 0}}},
    {"RAY X", .ground = {PIT_X}, .letters = {PIT_X_INKY}, .lean = {{STEEP, 0}}},
    {"RAY Y", .ground = {PIT_Y}, .letters = {PIT_Y_INKY}, .lean = {{0, STEEP}}},
};
