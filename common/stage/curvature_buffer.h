// Public. A mesh's curvature, as five more attributes of its vertex array.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "gfx/gpu_mesh.h"

BEGIN_C_DECLARATIONS

// Estimates the curvature of `mesh`, from which `buffers` was made, and attaches du, dv, duu, duv
// and dvv at locations 4 to 8. Returns their buffer, which the caller deletes with glDeleteBuffers,
// or 0 when out of memory.
GLuint curvature_buffer_attach(const Mesh *mesh, const GpuMesh *buffers, Error *error);

// Points those locations of the bound vertex array at the bound buffer, which holds Curvatures.
void curvature_attributes_enable(void);

END_C_DECLARATIONS
