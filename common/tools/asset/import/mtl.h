// Internal. The materials of an OBJ file.
#pragma once

#include "asset/import/import.h"
#include "asset/import/tinyobj_adapter.h"

// Adds the materials of the files that an `mtllib` line names. A file that is missing is a finding.
bool mtl_read_files(Import *import, const char *names, MtlMaterials *materials);

// The number of the material that a `usemtl` line means, or -1.
int mtl_find(const MtlMaterials *materials, const char *written, Report *report);

// A number below 0 gives a plain grey.
bool mtl_import_material(Import *import, const MtlMaterials *materials, int number,
                         ImportedMaterial *material);
