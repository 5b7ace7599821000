// Internal. Finds the files that a model names.
#pragma once

#include "base/linkage.h"
#include "base/path.h"

BEGIN_C_DECLARATIONS

// The file that a model means by `name`, which may come from another computer: with backslashes,
// a drive, quotes, %20 or other capitals. Empty if there is none.
Path model_find_file(const char *model, const char *name);

END_C_DECLARATIONS
