// The light on a matte surface, by the cosine law of Lambert's Photometria (1760).
#ifndef LAMBERT_GLSL
#define LAMBERT_GLSL

// How much light a matte surface catches, from `ambient` (facing away) to 1 (facing the light).
// `normal` may have any length. `light_direction` is the unit direction the light travels in.
float lambert(vec3 normal, vec3 light_direction, float ambient) {
    float diffuse = max(dot(normalize(normal), -light_direction), 0.0);
    return ambient + diffuse * (1.0 - ambient);
}

#endif
