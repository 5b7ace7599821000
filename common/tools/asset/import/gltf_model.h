// Internal. Reads glTF 2.0 and GLB files. It is built only where cJSON was found.
#pragma once

#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef enum {
    GLTF_READ,
    GLTF_FAILED,
    GLTF_NEEDS_ASSIMP, // it is glTF 1.0, or packed with Draco; nothing has been imported
} GltfResult;

GltfResult gltf_read_model(Import *import);

END_C_DECLARATIONS
