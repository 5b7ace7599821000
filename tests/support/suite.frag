#version 330 core
// The chapters' own techniques on an endless plane, with no lighting.
#include "chapters/05_parallax/parallax.glsl"
#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "chapters/08_self_shadowing/self_shadow.glsl"
#include "chapters/09_cone_stepping/cone_step.glsl"
#include "chapters/09_cone_stepping/quick_cones.glsl"
#include "chapters/15_renderer/compact_cones.glsl"
#include "max_mipmap.glsl"

in vec2 screen;

uniform sampler2D height_map;
uniform sampler2DArray cone_map;
uniform sampler2D compact_cones;
uniform sampler2D maxima;
uniform int top_level;
uniform vec3 eye, forward, right, up; // in tile widths
uniform float height_scale;
uniform int count; // of layers or steps: a uniform, as it is in the chapters

out vec4 frag_color;

void main() {
    vec3 view_ts = -normalize(forward + screen.x * right + screen.y * up);
    vec2 uv = eye.xy - view_ts.xy * eye.z / view_ts.z;
    vec2 ray = parallax_ray(view_ts, height_scale, 1.0);
    frag_color = vec4(uv, ray); // suite.c puts the expression to measure here
}
