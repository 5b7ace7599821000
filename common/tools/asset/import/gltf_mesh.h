// Internal. Reads one primitive of a glTF mesh as a part.
#pragma once

#include "asset/import/import.h"
#include "asset/import/tinygltf_adapter.h"

// 0 for lines and points.
uint64_t gltf_count_triangles(GltfPrimitive primitive);

// Adds one part, which for lines and points is empty.
bool gltf_import_primitive(GltfPrimitive primitive, Import *import);
