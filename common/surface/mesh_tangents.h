// Public. Tangents for a whole mesh that agree with MikkTSpace, the basis that Blender, Substance
// and glTF bake normal maps in. portable/tangents.c does the work.
//
// Every tangent is finite, of unit length and perpendicular to its vertex's normal, with w = +1 or
// -1. It does not depend on the mesh's scale, or on whether equal vertices share an index.
// Tangents that come in are ignored, and normals need not be of unit length. An empty mesh is fine.
// Time and memory are proportional to the number of vertices and faces.
#pragma once

#include "base/linkage.h"
#include "surface/mesh.h"

BEGIN_C_DECLARATIONS

typedef enum {
    TANGENTS_OK,
    TANGENTS_BAD_COUNT,
    TANGENTS_BAD_INDEX,
    TANGENTS_BAD_POSITION,
    TANGENTS_BAD_NORMAL,
    TANGENTS_BAD_UV,
    TANGENTS_NO_MEMORY,
} TangentStatus;

typedef struct {
    TangentStatus status;
    char message[96]; // names the corner or vertex at fault
} TangentResult;

// Writes one tangent for each of the mesh's indices. On failure they are undefined.
TangentResult mesh_corner_tangents(const Mesh *mesh, vec4s *tangents);

// Makes a new mesh with the same faces in the same order and with tangents in its vertices. Equal
// vertices are merged, and split only where their tangents differ. Release it with mesh_free.
// On failure it is empty.
TangentResult mesh_with_tangents(const Mesh *mesh, Mesh *result);

END_C_DECLARATIONS
