float screen_widened_exponent(float exponent, vec3 normal) {
    vec3 across = dFdx(normal), up = dFdy(normal);
    float variance = min(0.25 * (dot(across, across) + dot(up, up)), 0.2);
    return exponent / (1.0 + exponent * variance);
}
