// Internal. A shadow map for the sun: a framebuffer with only a depth texture in it.
#pragma once

#include "base/linkage.h"
#include "gfx/shader.h"

BEGIN_C_DECLARATIONS

// Zeroed, it is not there yet.
typedef struct {
    GLuint framebuffer, depths;
    int side; // in texels
} ShadowTarget;

// Makes it, or makes it again if its size has changed.
void shadow_target_resize(ShadowTarget *target, int side);
void shadow_target_delete(ShadowTarget *target);

// The sun's camera.
typedef struct {
    mat4s world_to_light;
    float width; // of what it sees, along the longer side
} SunView;

// The smallest view that holds a box, which is given by its lowest and highest corners.
SunView sun_view_of(vec3s box[2], vec3s to_sun);

END_C_DECLARATIONS
