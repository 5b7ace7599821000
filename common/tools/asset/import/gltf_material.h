// Internal. Reads a glTF material.
#pragma once

#include "asset/import/import.h"
#include "asset/import/tinygltf_adapter.h"

// An index below 0 gives glTF's default material.
bool gltf_import_material(const Gltf *gltf, int index, Import *import, ImportedMaterial *material);
