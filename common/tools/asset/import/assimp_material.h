// Internal. Reads one of the materials of a scene from Assimp.
#pragma once

#include "asset/import/assimp_scene.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

bool assimp_import_material(const struct aiScene *scene, unsigned index, Import *import,
                            ImportedMaterial *material);

END_C_DECLARATIONS
