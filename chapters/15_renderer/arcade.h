// The scene: a row of stone rings beside a brick wall, on wet cobbles.
#pragma once

#include "gfx/shader.h"

typedef struct {
    float height_scale, lift, detail;
    int bays;
    int cells; // across a tile of the nearest displaced triangles, or 0 for smooth meshes
} Arcade;

// `packed` is a folder that `surface-maps pack` wrote, or NULL.
bool arcade_init(const char *packed, Error *error);
void arcade_cleanup(void);

// Makes the displaced meshes, if they are wanted and not there yet.
bool arcade_update(Arcade arcade, Error *error);

// The lowest and highest corners of all that casts a shadow.
void arcade_bounds(Arcade arcade, vec3s box[2]);

// What one pass needs.
typedef struct {
    vec3s eye_ws;         // displaced triangles grow coarser away from it
    bool with_back_faces; // of the rings, for a curved trace
    bool with_far_floor;  // beyond the arcade itself
} Drawing;

// All that has relief, with the program in use.
void arcade_draw_relief(GLuint program, Arcade arcade, Drawing drawing);

// The coping of the wall, and the water, with a program that has geometry.vert.
void arcade_draw_plain(GLuint program, Arcade arcade);
