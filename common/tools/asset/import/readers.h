// Internal. The reader of each model format. Each is built only where its library was found.
#pragma once

#include "asset/import/import.h"

// OBJ, through tinyobjloader.
bool obj_read_model(Import *import);

typedef enum {
    GLTF_READ,
    GLTF_FAILED,
    // These two are for Assimp to read, and nothing has been imported.
    GLTF_IS_DRACO,
    GLTF_IS_VERSION_1,
} GltfResult;

// glTF 2.0 and GLB, through tinygltf.
GltfResult gltf_read_model(Import *import);

// FBX, glTF 1.0 and glTF packed with Draco, through Assimp.
bool assimp_read_model(Import *import);
