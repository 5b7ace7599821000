// The meshes that the arcade is built from, at their size in the world.
#pragma once

#include "base/error.h"
#include "surface/mesh.h"

#define BAY 4.0f // from one ring to the next
#define WALL_HEIGHT 3.0f
#define WALL_THICKNESS 0.8f
#define FLOOR_TILE 2.0f
#define WALL_TILE 2.0f
#define RING_TILE 1.5f

typedef enum {
    PAVING, // a square of floor, a bay wide, from the origin toward +X and -Z
    WALL,   // the face of a bay of wall, from the origin toward -Z. It faces -X
    RING,   // standing across the Z axis, with its foot in the ground
    PLAZA,  // the floor, out to the horizon
    BOX,    // of side 2, round the origin
    PUDDLE, // a dome of radius 1, from y = 0 down to -1, with normals that point straight up
    PIECES
} Piece;

// The first three are cut into `cells` along each tile, to be displaced, or as few as will do if
// that is 0. The caller frees the mesh.
bool piece_make(Piece piece, int cells, Mesh *mesh, Error *error);
