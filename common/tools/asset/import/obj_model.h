// Internal. Reads OBJ files. It is built only where tinyobjloader was found.
#pragma once

#include "asset/import/import.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

bool obj_read_model(Import *import);

END_C_DECLARATIONS
