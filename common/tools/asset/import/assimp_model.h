// Internal. Reads FBX, glTF 1.0 and glTF packed with Draco. It is built only where Assimp was
// found.
#pragma once

#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

bool assimp_read_model(Import *import);

END_C_DECLARATIONS
