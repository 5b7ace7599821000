// Internal. Reads the maps of an OBJ's material. Assimp drops most of their options, and takes one
// that follows the file's name for part of that name.
#pragma once

#include "asset/doctor/report.h"
#include "asset/import/model_material.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Sets the maps and the alpha cutoff of `material`, from the text of MTL files.
void mtl_read_maps(const char *text, const char *material_name, ModelMaterial *material,
                   Report *report);

END_C_DECLARATIONS
