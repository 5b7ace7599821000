// Internal. Reads one primitive of a glTF mesh as a part.
#pragma once

#include "asset/import/gltf_file.h"
#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// From the JSON alone. 0 for lines and points.
uint64_t gltf_count_triangles(const Gltf *gltf, const cJSON *primitive);

// Adds one part, which for lines and points is empty.
bool gltf_import_primitive(Gltf *gltf, const cJSON *primitive, Import *import);

END_C_DECLARATIONS
