// Internal. Gets a file through Assimp, and past the things that it lets by in silence.
#pragma once

#include "asset/import/import.h"
#include "base/linkage.h"

#include <assimp/scene.h>

BEGIN_C_DECLARATIONS

// Release it with assimp_close, whether or not assimp_open succeeded.
typedef struct {
    const struct aiScene *scene; // of triangles, lines and points
    Report libraries;            // the text of an OBJ's MTL files
} AssimpFile;

bool assimp_open(Import *import, AssimpFile *file);
void assimp_close(AssimpFile *file);

END_C_DECLARATIONS
