// A material is a function from a place on the tile to a height and a colour.
#pragma once

#include "noise.h"

typedef struct {
    float height; // from 0 to 1
    vec3s color;  // sRGB, from 0 to 255
} Sample;

Sample bricks_at(vec2s uv);
Sample cobbles_at(vec2s uv);
Sample ashlar_at(vec2s uv);
Sample rock_face_at(vec2s uv);
Sample grain_at(vec2s uv);

// From 0 for a mirror to 1, at a place whose height is known.
float bricks_roughness(vec2s uv, float height);
float cobbles_roughness(vec2s uv, float height);
float ashlar_roughness(vec2s uv, float height);

static inline vec3s tint(vec3s color, vec3s toward, float amount) {
    return glms_vec3_lerp(color, toward, glm_clamp_zo(amount));
}

// Whichever is higher shows, with a narrow blend where they meet.
static inline Sample higher_of(Sample a, Sample b) {
    return (Sample){-smooth_min(-a.height, -b.height, 0.02f),
                    tint(a.color, b.color, ramp(-0.012f, 0.012f, b.height - a.height))};
}
