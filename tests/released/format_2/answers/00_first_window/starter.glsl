// How bright the middle of a highlight is, beside a white surface.
const float GLOSS = 0.12;

// 1 where the surface would mirror the light into the eye, and less as it tilts away from that.
// All three vectors are of unit length.
float blinn_highlight(vec3 normal, vec3 to_light, vec3 to_eye, float shininess) {
    // TODO: find the unit vector halfway between the light and the eye.
    // TODO: take its cosine with the normal, never below 0, to the power of the shininess.
    return 0.0;
}

// The share of a light's red, green and blue that reaches the eye.
vec3 blinn_phong(vec3 albedo, vec3 normal, vec3 to_light, vec3 to_eye, float shininess) {
    float facing = max(dot(normal, to_light), 0.0);
    float shine = GLOSS * blinn_highlight(normal, to_light, to_eye, shininess);
    return (albedo + shine) * facing;
}

// From an amount of light to the number that makes a screen give off that amount.
float encode_channel(float light) {
    // TODO: keep the light between 0 and 1, and put it through the sRGB curve.
    return light;
}

vec3 encode_srgb(vec3 light) {
    return vec3(encode_channel(light.r), encode_channel(light.g), encode_channel(light.b));
}
