vec3 follow_uv_matrix(vec3 normal_ts, mat2 uv_matrix) {
    return normalize(vec3(normal_ts.xy * uv_matrix, normal_ts.z));
}
