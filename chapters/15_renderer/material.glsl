// The whole material. `./course export all` writes this file and all that it includes as one.
#ifndef MATERIAL_GLSL
#define MATERIAL_GLSL

#include "chapters/09_cone_stepping/quick_cones.glsl"
#include "chapters/15_renderer/at_the_hit.glsl"
#include "chapters/15_renderer/ggx.glsl"
#include "chapters/15_renderer/passes.glsl"

#endif
