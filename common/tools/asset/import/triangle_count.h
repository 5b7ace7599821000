// Internal. Assimp takes minutes and gigabytes over a model that is past the limit. Counting its
// faces as the file streams by takes a second.
#pragma once

#include "base/linkage.h"

#include <stdint.h>
#include <stdio.h>

BEGIN_C_DECLARATIONS

// These stop counting soon after `enough`.
uint64_t count_obj_triangles(FILE *file, uint64_t enough);

// At least this many: it goes by the lengths of the lists of corners, as if no face had over three.
uint64_t count_fbx_triangles(FILE *file, uint64_t enough);

END_C_DECLARATIONS
