vec3 position_from_depth(mat4 world_to_clip, vec2 screen, float depth) {
    vec4 point = inverse(world_to_clip) * vec4(vec3(screen, depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

float distance_from_depth(float depth, float near, float far) {
    return 1.0 / mix(1.0 / near, 1.0 / far, depth);
}
