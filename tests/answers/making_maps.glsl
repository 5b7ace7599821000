const float LEAST_NORMAL_Z = 0.05;

vec2 slope_from_normal(vec3 n) {
    float run = n.z < LEAST_NORMAL_Z ? LEAST_NORMAL_Z : n.z;
    return vec2(-n.x / run, -n.y / run);
}

float agreed_height(vec4 heights, vec4 rises) {
    return dot(heights + rises * vec4(1.0, -1.0, 1.0, -1.0), vec4(0.25));
}

vec3 normal_from_two_channels(vec2 texel) {
    vec2 lean = 2.0 * (texel - 0.5);
    float sine = length(lean);
    if (sine >= 1.0)
        return vec3(lean / sine, 0.0);
    return vec3(lean, sqrt((1.0 - sine) * (1.0 + sine)));
}
