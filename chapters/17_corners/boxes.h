// What the scenes are built from.
#pragma once

#include "surface/shapes.h"

#define TILE 1.5f // its width in the world, for every material

typedef enum { BRICKS, ASHLAR, COBBLES, MATERIALS } MaterialName;
enum { SCENE_RUIN, SCENE_CUBE, SCENE_STEPS };

// From its lowest corner to its highest, with relief of the default depth on it. It is then
// turned about its centre, by these degrees round X, Y and Z.
typedef struct {
    MaterialName material;
    vec3s low, high;
    vec3s turn;
} Box;

// Returns how many boxes the scene has.
int scene_boxes(int scene, const Box **boxes);

// The six faces of the box's mesh, which is smaller by that depth.
void box_panels(Box box, Panel panels[6]);

// The scene of steps as one mesh, which has inner corners as well as outer ones. Returns how many.
enum { STEPS = 3, MOST_STEP_PANELS = 6 * STEPS * STEPS };
int steps_panels(Panel panels[MOST_STEP_PANELS]);
