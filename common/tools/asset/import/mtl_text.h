// Internal. Rewrites an MTL file in the one spelling that tinyobjloader reads rightly.
#pragma once

#include "asset/import/import.h"

// Of a material that gives no colour.
#define MTL_GREY 0.6f

// The tidy text, which the caller frees, or NULL. Every map that the file names is added to the
// asset's files, and what will not be drawn to the report.
char *mtl_text_read(Import *import, const char *path);
