// The light that a surface sends to the eye, and its encoding for a screen.
// James Blinn, "Models of Light Reflection for Computer Synthesized Pictures", 1977.
#ifndef BLINN_PHONG_GLSL
#define BLINN_PHONG_GLSL

// How bright the middle of a highlight is, beside a white surface.
const float GLOSS = 0.12;

// 1 where the surface would mirror the light into the eye, and less as it tilts away from that.
// All three vectors are of unit length.
float blinn_highlight(vec3 normal, vec3 to_light, vec3 to_eye, float shininess) {
    vec3 halfway = normalize(to_light + to_eye);
    float alignment = max(dot(normal, halfway), 0.0);
    return pow(alignment, shininess);
}

// The share of a light's red, green and blue that reaches the eye.
vec3 blinn_phong(vec3 albedo, vec3 normal, vec3 to_light, vec3 to_eye, float shininess) {
    float facing = max(dot(normal, to_light), 0.0);
    float shine = GLOSS * blinn_highlight(normal, to_light, to_eye, shininess);
    return (albedo + shine) * facing;
}

// From an amount of light to the number that makes a screen give off that amount.
float encode_channel(float light) {
    float shown = clamp(light, 0.0, 1.0);
    if (shown <= 0.0031308)
        return 12.92 * shown;
    return 1.055 * pow(shown, 1.0 / 2.4) - 0.055;
}

vec3 encode_srgb(vec3 light) {
    return vec3(encode_channel(light.r), encode_channel(light.g), encode_channel(light.b));
}

#endif
