// Be the GPU, and then the encoder. A BC4 block has two end values, `high` and `low`, and a code from
// 0 to 7 for each texel. The codes are not in order:
//
//   code    0      2   3   4   5   6   7      1
//   value   high   ...evenly spaced...        low

// The value that a code stands for.
float block_value(float high, float low, int code) {
    // TODO
    return high;
}

// The code whose value is nearest to `value`, which may lie outside the two ends. If the ends are
// equal, any code will do.
int block_code(float high, float low, float value) {
    // TODO
    return 0;
}
