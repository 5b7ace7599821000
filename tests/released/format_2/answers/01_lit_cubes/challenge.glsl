float ring_light(vec3 normal, float elevation) {
    float sum = 0.0;
    for (int i = 0; i < 32; i++) {
        float angle = 6.2831853 * float(i) / 32.0;
        vec3 sun = vec3(cos(elevation) * cos(angle), sin(elevation), cos(elevation) * sin(angle));
        sum += max(dot(normalize(normal), sun), 0.0);
    }
    return sum / 32.0;
}
