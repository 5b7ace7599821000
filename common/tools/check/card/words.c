#include "words.h"

// Each patch gets the vertex normal that its texel bends to the word's `lean`. Every fault then
// tips the letters along y, or else along x, so a light from a top corner shows it.
#define SLIGHT 22.0f

// With a vertex normal that leans this far, the eye is on a known side of it from anywhere in front
// of the card, and so the ray's sign is known. The wrong sign runs into ink.
#define STEEP 50.0f

const Word title = {"MAP ON", .ground = {FLAT}, .letters = {FAR_BACK_Y}, .is_engraved = true};

const Word words[ROWS * COLUMNS] = {
    // A flat texel that is decoded wrongly leans, and its lean is mirrored with the UVs.
    {"DECODE", .ground = {FLAT}, .letters = {FLAT, UV_MIRRORED_V}, .is_engraved = true},
    {"UPSIDE DOWN", .ground = {FLAT}, .letters = {UPRIGHT}},
    // Transposed, a flat texel gives the z of T, B and N, and T changes with the UVs.
    {"TRANSPOSED", .ground = {FLAT}, .letters = {FLAT, UV_MIRRORED_U}, .lean = {{-SLIGHT, 0}}},

    // It comes before GREEN and RED, since swapping T and B shows all three, and this one best.
    {"MIRROR", .ground = {FAR_BACK_Y}, .letters = {FAR_BACK_Y, UV_MIRRORED_U},
     .lean = {{0, -FAR_DEGREES}}},
    // The texel undoes the vertex normal's lean, or if it is flipped, doubles it.
    {"GREEN", .ground = {BACK_Y}, .letters = {LEAN_Y}, .has_slats = true},
    {"RED", .ground = {BACK_X, UV_QUARTER_TURN}, .letters = {LEAN_X, UV_QUARTER_TURN},
     .has_slats = true},

    // The same in the world, by way of another model matrix.
    {"NORMAL MATRIX", .ground = {FLAT}, .letters = {FLAT, .node = STRETCHED},
     .lean = {{0, -SLIGHT / 2}}},
    {"TURN TANGENT", .ground = {FAR_X}, .letters = {FAR_X, .node = TURNED}, .is_engraved = true},
    {"NEG SCALE", .ground = {FAR_BACK_Y}, .letters = {FAR_BACK_Y, .node = REFLECTED},
     .is_engraved = true},

    // A pit's ground lies in a pit too, so that any shadow in it falls on both.
    {"DEPTH", .ground = {FLAT, UV_QUARTER_TURN}, .letters = {PEAK, UV_QUARTER_TURN},
     .lean = {{0, STEEP}}, .has_slats = true},
    {"RAY X", .ground = {PIT_X, UV_QUARTER_TURN}, .letters = {PIT_X_INKY, UV_QUARTER_TURN},
     .lean = {{0, STEEP}}, .has_slats = true},
    {"RAY Y", .ground = {PIT_Y}, .letters = {PIT_Y_INKY}, .lean = {{0, STEEP}}, .has_slats = true},
};
