#include "common/shaders/height_field.glsl"

// Where a march stopped. A gap is how far the ray is above the surface: negative once under it.
struct Crossing {
    float depth;  // of the first sample that is not above the surface
    float before; // the gap one layer earlier
    float after;  // the gap at `depth`
};

// All of `layers` when the view skims the surface, and a quarter of them head-on.
int layer_count(vec3 view_ts, int layers) {
    float share = mix(1.0, 0.25, abs(view_ts.z));
    return max(int(float(layers) * share + 0.5), 1);
}

// Samples the ray at depths 0, 1 / layers, 2 / layers ... 1, until it is not above the surface.
Crossing march(sampler2D height_map, vec2 uv, vec2 ray, int layers) {
    Crossing crossing = Crossing(0.0, 1.0, depth_at(height_map, uv));
    for (int layer = 1; layer <= layers && crossing.after > 0.0; layer++) {
        crossing.depth = float(layer) / float(layers);
        crossing.before = crossing.after;
        crossing.after = depth_at(height_map, uv + ray * crossing.depth) - crossing.depth;
    }
    return crossing;
}

// The depth at which the ray hits, rounded up to a whole layer.
float steep_parallax(sampler2D height_map, vec2 uv, vec2 ray, int layers) {
    return march(height_map, uv, ray, layers).depth;
}
