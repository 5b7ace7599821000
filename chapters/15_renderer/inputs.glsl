// What this chapter's shaders are given.
#ifndef INPUTS_GLSL
#define INPUTS_GLSL

#include "common/shaders/relief/passes.glsl"
#include "common/shaders/surface.glsl"

uniform sampler2D cone_map;
uniform float world_depth;
uniform float lift;
uniform int layers;
uniform int search;
uniform bool filtering;
uniform bool silhouettes;
uniform vec4 viewer_ws; // the eye, or the sun

Relief relief_settings() {
    return Relief(world_depth, layers, search, filtering);
}

#endif
