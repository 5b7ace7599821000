// The scene on the GPU: each box's shell, the ground, and their maps.
#pragma once

#include "boxes.h"
#include "gfx/shader.h"

typedef struct {
    int scene;
    float height_scale, lift;
    int cells; // across a tile, for real triangles
} Ruin;

bool ruin_init(Error *error);
void ruin_cleanup(void);

// Builds the shells, if the scene is another than last time.
bool ruin_update(Ruin ruin, Error *error);

// The lowest and highest corners of all that casts a shadow.
void ruin_bounds(Ruin ruin, vec3s bounds[2]);

// With a program that has common/stage/shell.vert.
void ruin_draw_boxes(GLuint program, Ruin ruin);
void ruin_draw_ground(GLuint program, Ruin ruin);

// The boxes again, with a program that has triangles.vert.
void ruin_draw_triangles(GLuint program, Ruin ruin);
