// Public. A mesh's shell in buffers, for the material of common/shaders/relief.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "gfx/gpu_mesh.h"
#include "surface/portable/shell.h"

BEGIN_C_DECLARATIONS

enum { SHELL_TAGS_LOCATION = 11 };

// Zeroed, it is not there yet. Its vertex array has a Vertex at locations 0 to 3, the curvature at
// 4 to 8, and the tags.
typedef struct {
    GpuMesh mesh;
    GLuint curvatures, tags; // buffers
    GLuint map;              // the texture for `shell_map`
} GpuShell;

// sd_build_shell for a Mesh. Call sd_free_shell whether or not it succeeds.
bool shell_build(const Mesh *mesh, SdShell *shell, Error *error);

// Uploads the shell that was built from `mesh`, and leaves its vertex array bound.
bool gpu_shell_upload(const Mesh *mesh, const SdShell *shell, GpuShell *made, Error *error);

// Both of those in one.
bool gpu_shell_create(const Mesh *mesh, GpuShell *made, Error *error);

// For any further attribute: a buffer, left bound, with a copy of the mesh's value for each vertex
// of the shell. Each value has `size` bytes. 0 when out of memory.
GLuint shell_buffer_create(const SdShell *shell, const void *values, size_t size, Error *error);

// Leaves it zeroed.
void gpu_shell_delete(GpuShell *shell);

END_C_DECLARATIONS
