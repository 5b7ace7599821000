// What a trace finds.
#ifndef HIT_GLSL
#define HIT_GLSL

#include "chapters/15_renderer/relief_march.glsl"

struct Hit {
    bool missed; // if so, discard the pixel, and trust nothing below
    vec2 uv;
    float depth; // from 0 on the polygon to 1
    vec3 position;
    mat3 frame; // for the normal map, turned to where the hit is
    mat3 axes;  // du, dv and the unit normal of the smooth surface there

    // What maps and shadows need, to be read as sharply as the heights were.
    mat2 footprint;
    vec2 travel;
    Focus focus;
};

// How the smooth surface turns between the entry and a point `offset` away in UV.
mat3 turn_between(Curvature shape, vec2 offset) {
    return curved_frame(shape, offset) * transpose(curved_frame(shape, vec2(0.0)));
}

#endif
