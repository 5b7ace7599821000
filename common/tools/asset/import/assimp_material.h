// Internal. Reads one of the materials of a scene from Assimp.
#pragma once

#include "asset/import/assimp_scene.h"

bool assimp_import_material(const struct aiScene *scene, unsigned index, Import *import,
                            ImportedMaterial *material);
