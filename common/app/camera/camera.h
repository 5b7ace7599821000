// Public. The camera and the light both sit on spheres around a target.
#pragma once

#include "base/input.h"
#include "base/linkage.h"
#include "surface/tangent_math.h"

BEGIN_C_DECLARATIONS

// How far beyond its target the camera sees, unless the chapter says otherwise.
#define CAMERA_REACH 300.0f
#define CAMERA_MIN_DISTANCE 0.05f
#define CAMERA_MAX_DISTANCE 500.0f

// A place on a sphere. Yaw 0 is toward +Z and pitch 90 is straight up; both are in degrees.
typedef struct {
    float yaw, pitch, distance;
} Orbit;

// The unit vector from the target to the orbit's place.
vec3s orbit_direction(Orbit orbit);

// The place itself.
vec3s orbit_position(Orbit orbit, vec3s target);

// Turns by a drag of so many window units, as if the scene had been grabbed.
void orbit_drag(Orbit *orbit, float dx, float dy);

// Zooms with the wheel, and moves the target with WASD.
void camera_steer(Orbit *camera, vec3s *target, const Input *input, float seconds);

// From the world to the camera's own space, in which it looks down -Z.
mat4s camera_view(Orbit camera, vec3s target);

// From there to clip space, out to `reach` beyond the target. Finite for any size, even none.
mat4s camera_projection(Orbit camera, float reach, int width, int height);

END_C_DECLARATIONS
