// Keeps the GPU's copy of an asset in step with the controls, and draws it.
#pragma once

#include "asset/doctor/corrections.h"
#include "asset/subject.h"
#include "gfx/gl.h"
#include "lab_shapes.h"

// The fields are ints so that controls can point at them.
typedef struct {
    Corrections corrections;
    int shape; // a Shape
    int our_tangents;
    int segments; // of the displaced mesh; 0 if it is not needed
    bool cones;
    int silhouettes, distance_filter, corners;
} Wanted;

// Makes whatever is wanted and not there yet. The asset must last until display_clear.
bool display_update(const LoadedAsset *asset, Wanted wanted, Error *error);
void display_clear(void);

// Only the flat shapes can be displaced, and there are shells only while corners are wanted.
typedef enum { AS_MESH, AS_DISPLACED, AS_SHELL } Form;

// Draws with the program in use.
void display_draw(GLuint program, mat4s pose, Form form, float height_scale);

// A level sheet of water, to show where the depth buffer has the surface. On the stage it lies
// halfway down the floor's relief, and on any other shape it cuts through the middle.
void display_draw_water(GLuint program, mat4s pose, float height_scale);
