// Public. How a mesh bends: the first and second derivatives of position with respect to its UVs,
// estimated at each vertex. They are what a ray needs in order to follow a curved surface.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "surface/mesh.h"

BEGIN_C_DECLARATIONS

// portable/curvature.h says what these are, and how they are fitted.
typedef struct {
    vec3s du, dv;
    vec3s duu, duv, dvv;
} Curvature;

// Returns one for each vertex, which the caller frees, or NULL.
Curvature *curvature_estimate(const Mesh *mesh, Error *error);

END_C_DECLARATIONS
