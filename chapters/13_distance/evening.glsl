// A low sun, its sky and its haze, and how wet stone looks under them.
#ifndef EVENING_GLSL
#define EVENING_GLSL

#include "common/shaders/lighting.glsl"

uniform vec3 to_sun_ws;
uniform float brightness;
uniform float gloss; // the strength of the highlight

const vec3 SUNLIGHT = vec3(3.4, 2.1, 1.05);

// The sky without the sun's disc. Toward the horizon it is also the colour of the haze.
vec3 evening_sky(vec3 direction) {
    const vec3 zenith = vec3(0.015, 0.07, 0.22), horizon = vec3(0.95, 0.4, 0.16);
    float toward_sun = max(dot(direction, to_sun_ws), 0.0);
    vec3 glow = SUNLIGHT * (0.1 * pow(toward_sun, 12.0) + 0.3 * pow(toward_sun, 160.0));
    return mix(zenith, horizon, exp(-9.0 * abs(direction.y))) + brightness * glow;
}

// `highlight` is the density of microfacets that mirror the sun to the eye.
vec3 wet_light(vec3 albedo, vec3 normal_ws, float highlight) {
    const float darkening = 0.55;
    float facing = max(dot(normal_ws, to_sun_ws), 0.0);
    vec3 sun = brightness * SUNLIGHT * facing * (darkening * albedo + gloss * highlight);
    return sun + 1.2 * albedo * sky_light(normal_ws.y);
}

vec3 through_haze(vec3 radiance, vec3 point_ws) {
    const float haze_per_unit = 0.005;
    vec3 from_eye = point_ws - eye_ws;
    float clear = exp(-haze_per_unit * length(from_eye));
    return mix(evening_sky(normalize(from_eye)), radiance, clear);
}

#endif
