// Internal. Gets a file through Assimp, and past the things that it lets by in silence.
#pragma once

#include "asset/import/import.h"

#include <assimp/scene.h>

// A scene of triangles, lines and points, or NULL. Release it with aiReleaseImport.
const struct aiScene *assimp_open(Import *import);
