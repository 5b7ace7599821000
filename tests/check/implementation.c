// The draw check's code, as a user would compile it.
#include <glad/gl.h>

#define SURFACE_DETAIL_CHECK_IMPLEMENTATION
#include "surface_detail_check.h"
