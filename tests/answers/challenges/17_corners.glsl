vec3 uneven_mitre(vec3 a, vec3 b, float out_a, float out_b) {
    float cosine = dot(a, b);
    vec2 amounts = vec2(out_a - cosine * out_b, out_b - cosine * out_a) / (1.0 - cosine * cosine);
    return a * amounts.x + b * amounts.y;
}

float distance_to_edge(vec4 plane_a, vec4 plane_b, vec3 point) {
    vec4 place = vec4(point, 1.0);
    vec2 heights = vec2(dot(plane_a, place), dot(plane_b, place));
    return length(uneven_mitre(plane_a.xyz, plane_b.xyz, heights.x, heights.y));
}
