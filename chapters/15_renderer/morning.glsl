// The sky after rain, with a low sun.
#ifndef MORNING_GLSL
#define MORNING_GLSL

#include "common/shaders/lighting.glsl"

uniform vec3 to_sun_ws;
uniform float brightness;

const vec3 SUNLIGHT = vec3(6.4, 4.1, 1.95);

// Without clouds or the sun's disc. Toward the horizon it is also the colour of the haze.
vec3 clear_sky(vec3 direction) {
    const vec3 zenith = vec3(0.025, 0.14, 0.5), horizon = vec3(0.95, 0.8, 0.62);
    float toward_sun = 0.5 + 0.5 * dot(direction, to_sun_ws);
    float low = exp(-9.0 * max(direction.y, 0.0));
    float glow = 0.2 * low * toward_sun * toward_sun + 0.2 * pow(max(toward_sun, 0.0), 40.0);
    return mix(zenith, horizon, low) + brightness * SUNLIGHT * glow;
}

// The sky above and the sunlit ground below, as a matt surface with this normal gathers them.
vec3 ambient_light(vec3 normal_ws) {
    const vec3 sky = vec3(0.24, 0.34, 0.56), ground = vec3(0.5, 0.29, 0.14);
    return mix(ground, sky, 0.5 + 0.5 * normal_ws.y);
}

vec3 through_haze(vec3 radiance, vec3 point_ws) {
    vec3 from_eye = point_ws - eye_ws;
    float far = length(from_eye) / 110.0;
    return mix(clear_sky(normalize(from_eye)), radiance, exp(-far * sqrt(far)));
}

#endif
