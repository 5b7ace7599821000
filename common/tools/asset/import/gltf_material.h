// Internal. Reads a glTF material.
#pragma once

#include "asset/import/gltf_file.h"
#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// An index below 0 gives glTF's default material.
bool gltf_import_material(Gltf *gltf, int index, Import *import, ImportedMaterial *material);

END_C_DECLARATIONS
