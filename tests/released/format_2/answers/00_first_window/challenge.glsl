#include "chapters/00_first_window/blinn_phong.glsl"

vec3 light_of(vec3 encoded) {
    vec3 curve = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return mix(encoded / 12.92, curve, step(0.04045, encoded));
}

vec3 mix_light(vec3 first, vec3 second, float share) {
    return encode_srgb(mix(light_of(first), light_of(second), share));
}
