// A mesh in buffers, with what the lab's vertex shader takes beyond a Vertex.
#pragma once

#include "asset/import/part.h"
#include "stage/gpu_shell.h"

// Zeroed, it is not there yet.
typedef struct {
    GpuMesh mesh;
    GLuint paint, curvature; // buffers; 0 if it has none
    bool is_closed;          // it has no open edge; worked out only along with the curvature

    // For corners. Zeroed unless they were asked for.
    GpuShell shell;
    GLuint shell_paint;
    float tile_width; // its mean over the mesh, in the mesh's own units
} GpuPart;

typedef struct {
    bool our_tangents; // which it gets anyway if it has none of its own
    bool curvature;    // for silhouettes
    bool shell;        // for corners
} PartOptions;

bool gpu_part_create(const Part *part, PartOptions options, GpuPart *made, Error *error);

void gpu_part_draw(const GpuPart *part, bool as_shell);

// Leaves it zeroed.
void gpu_part_delete(GpuPart *part);
