// Internal. One picture of the chapter, from the camera and the light as they are now.
#pragma once

#include "app/shaders/programs.h"
#include "base/linkage.h"
#include "gfx/target.h"

BEGIN_C_DECLARATIONS

#define NO_CURSOR ((vec2s){{0.5f, 0.5f}})

typedef struct {
    const Chapter *chapter;
    vec3s target;
    Orbit camera, light;
    float brightness;
    vec2s cursor; // as in Frame
} Scene;

// As the chapter starts.
Scene scene_of(const Chapter *chapter);

// Adds controls for the camera and the light. They point into `scene`, which must not move.
void scene_add_controls(Scene *scene, Controls *controls);

// Clears the target and draws. A target of floats gets a background of zeros. `frame` is filled in.
bool scene_draw(const Scene *scene, const Target *target, const Programs *programs, float time,
                Frame *frame, Error *error);

END_C_DECLARATIONS
