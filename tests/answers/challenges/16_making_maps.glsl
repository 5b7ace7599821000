float block_value(float high, float low, int code) {
    if (code < 2)
        return code == 0 ? high : low;
    return mix(high, low, float(code - 1) / 7.0);
}

int block_code(float high, float low, float value) {
    float share = clamp((high - value) / max(high - low, 1e-6), 0.0, 1.0);
    int steps = int(7.0 * share + 0.5);
    return steps == 0 ? 0 : steps == 7 ? 1 : steps + 1;
}
