#version 330 core
#include "morning.glsl"

in vec3 gaze_ws;

out vec4 frag_color;

float random_at(vec2 corner) {
    uvec2 bits = uvec2(ivec2(corner) + 4096) * uvec2(1597334673u, 3812015801u);
    return float(((bits.x ^ bits.y) * 1597334673u) >> 8) / 16777216.0;
}

float noise(vec2 place) {
    vec2 corner = floor(place), share = smoothstep(0.0, 1.0, fract(place));
    float below = mix(random_at(corner), random_at(corner + vec2(1.0, 0.0)), share.x);
    float above = mix(random_at(corner + vec2(0.0, 1.0)), random_at(corner + 1.0), share.x);
    return mix(below, above, share.y);
}

float cloud_at(vec2 place) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5) {
        sum += weight * noise(place);
        place = mat2(1.7, 1.2, -1.2, 1.7) * place;
    }
    return sum;
}

void main() {
    vec3 direction = normalize(gaze_ws);
    vec2 overhead = 1.6 * direction.xz / (max(direction.y, 0.0) + 0.12);
    float cloud = cloud_at(overhead);
    float cover = smoothstep(0.5, 0.72, cloud) * smoothstep(0.0, 0.15, direction.y);

    // A cloud is bright where it thins toward the sun.
    float sunny = smoothstep(-0.08, 0.14, cloud - cloud_at(overhead + 0.25 * to_sun_ws.xz));
    vec3 cloud_light = vec3(0.5, 0.5, 0.62) + 0.3 * sunny * brightness * SUNLIGHT;
    float disc = smoothstep(0.99975, 0.99985, dot(direction, to_sun_ws));
    vec3 sky = clear_sky(direction) + 4.0 * disc * brightness * SUNLIGHT;
    frag_color = display(mix(sky, cloud_light, 0.85 * cover));
}
