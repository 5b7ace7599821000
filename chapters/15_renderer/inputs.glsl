// What this chapter's shaders are given.
#ifndef INPUTS_GLSL
#define INPUTS_GLSL

#include "common/shaders/surface.glsl"
#include "material.glsl"

uniform sampler2D cone_map;
uniform float world_depth;
uniform int layers;
uniform int search;
uniform bool filtering;
uniform bool silhouettes;
uniform vec4 viewer_ws; // the eye, or the sun

Relief relief_settings() {
    return Relief(world_depth, layers, search, filtering);
}

#endif
