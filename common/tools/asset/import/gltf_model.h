// Internal. Reads glTF 2.0 and GLB files. It is built only where tinygltf was found.
#pragma once

#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef enum {
    GLTF_READ,
    GLTF_FAILED,
    // These two are for Assimp to read, and nothing has been imported.
    GLTF_IS_DRACO,
    GLTF_IS_VERSION_1,
} GltfResult;

GltfResult gltf_read_model(Import *import);

END_C_DECLARATIONS
