// What an answer to the exercise may use: the material as far as Hit, and lessons 03, 05 and 07.
#include "chapters/03_tangent_space/tangent_frame.glsl"
#include "chapters/05_parallax/parallax.glsl"
#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "common/shaders/relief/hit.glsl"
