#include "common/shaders/height_field.glsl"

// The share of the ray, from depth 0 to depth 1, that is inside the stone. The ray does not stop at
// its first hit: it may come out of one ridge and go into the next. Take about `layers` samples.
float buried_share(sampler2D height_map, vec2 uv, vec2 ray, int layers) {
    // TODO
    return 0.0;
}
