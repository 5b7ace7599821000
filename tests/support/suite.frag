#version 330 core
// The chapters' own techniques on an endless plane, with no lighting.
#include "chapters/05_parallax/parallax.glsl"
#include "chapters/07_parallax_occlusion/parallax_occlusion.glsl"
#include "chapters/08_self_shadowing/self_shadow.glsl"
#include "chapters/09_cone_stepping/cone_step.glsl"
#include "chapters/09_cone_stepping/quick_cones.glsl"
#include "common/shaders/relief/passes.glsl"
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

// The depth that the whole material finds.
float material_depth(vec2 uv, vec3 view_ts, int search, bool is_filtered) {
    vec3 up_ws = vec3(0.0, 0.0, 1.0);
    Surface surface = flat_surface(vec3(uv, 0.0), uv, up_ws, vec4(1.0, 0.0, 0.0, 1.0));
    Relief relief = Relief(height_scale, count, search, is_filtered);
    return trace(height_map, compact_cones, relief, surface, -view_ts, true).depth;
}

void main() {
    vec3 view_ts = -normalize(forward + screen.x * right + screen.y * up);
    vec2 uv = eye.xy - view_ts.xy * eye.z / view_ts.z;
    vec2 ray = parallax_ray(view_ts, height_scale, 1.0);
    frag_color = vec4(uv, ray); // suite.c puts the expression to measure here
}
