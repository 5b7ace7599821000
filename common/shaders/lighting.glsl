// One warm point light under a cool sky.
#ifndef LIGHTING_GLSL
#define LIGHTING_GLSL

#include "scene.glsl"
#include "srgb.glsl"

const float SHININESS = 40.0;
const float SPECULAR = 0.06;

// Ambient light for a normal that points straight down (-1), straight up (1), or between.
vec3 sky_light(float upness) {
    const vec3 ground = vec3(0.07, 0.055, 0.045), sky = vec3(0.17, 0.22, 0.32);
    return mix(ground, sky, 0.5 + 0.5 * upness);
}

// Blinn-Phong. The vectors may be in any one space, and only the normal must be of unit length.
vec3 point_light(vec3 albedo, vec3 normal, vec3 to_light, vec3 to_eye) {
    vec3 light = normalize(to_light);
    vec3 halfway = normalize(light + normalize(to_eye));
    float diffuse = max(dot(normal, light), 0.0);
    float highlight = SPECULAR * pow(max(dot(normal, halfway), 0.0), SHININESS);
    return (albedo + highlight) * diffuse * light_strength / dot(to_light, to_light);
}

// Tone mapping: rolls bright light off toward white. Then encodes it as sRGB for the screen.
vec4 display(vec3 color) {
    return vec4(to_srgb(1.0 - exp(-color)), 1.0);
}

#endif
