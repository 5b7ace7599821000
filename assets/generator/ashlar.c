// Weathered ashlar: squared blocks of limestone, with worn edges and lichen.
#include "materials.h"

enum { ROWS = 5, PER_ROW = 2 };
#define HALF_JOINT 0.004f

typedef struct {
    int id;
    vec2s from_centre; // in tile widths
    float inside;      // how far inside its outline
} Block;

static float joint_at(int column, int row) {
    float bond = 0.4f * (float)(row * 3 % ROWS) + 0.1f;
    return ((float)column + bond + 0.3f * random_at(wrap_index(column, PER_ROW), row, 100)) /
           PER_ROW;
}

static Block block_at(vec2s uv) {
    int course = (int)floorf(uv.y * ROWS), row = wrap_index(course, ROWS), column = -4;
    while (joint_at(column + 1, row) <= uv.x)
        column++;
    float left = joint_at(column, row), right = joint_at(column + 1, row);
    vec2s at = {{uv.x - (left + right) / 2, uv.y - ((float)course + 0.5f) / ROWS}};
    float inside = smooth_min((right - left) / 2 - fabsf(at.x), 0.5f / ROWS - fabsf(at.y), 0.03f);
    return (Block){row * PER_ROW + wrap_index(column, PER_ROW), at, inside - HALF_JOINT};
}

static vec3s limestone_color(vec2s uv, int id) {
    static const vec3s beds[] = {
        {{206, 190, 160}}, {{188, 176, 154}}, {{212, 188, 146}}, {{176, 168, 152}}};
    vec3s color = tint(beds[(int)(4 * random_at(id, 0, 101))], (vec3s){{190, 152, 104}},
                       0.6f * ramp(0.05f, 0.7f, fractal(uv, 6, 6, 102 + id)));
    float rain = fractal(uv, 4, 6, 103) + 0.35f * noise(uv, 60, 4, 104);
    color = tint(color, (vec3s){{112, 108, 100}}, 0.6f * ramp(0.1f, 0.85f, rain));
    float lichen = fractal(uv, 26, 4, 105) + 0.7f * fractal(uv, 4, 2, 106);
    color = tint(color, (vec3s){{150, 148, 92}}, 0.6f * ramp(0.5f, 0.62f, lichen));
    return glms_vec3_scale(color,
                           1 + 0.1f * fractal(uv, 48, 4, 107) + 0.05f * noise(uv, 400, 400, 108));
}

static Sample limestone_at(vec2s uv) {
    Block block = block_at(warp(uv, 0.003f, 9, 5, 109));
    int id = block.id;

    // The mason's chisel left shallow scoops, and frost has taken flakes from the edges.
    Spot scoop = nearest_spot(warp(uv, 0.008f, 14, 3, 110), 15, 111 + id);
    Spot flake = nearest_spot(warp(uv, 0.005f, 30, 3, 112), 12, 113);
    float reach = 0.05f * ramp(0.4f, 1, random_at(flake.id, 0, 114));
    float chip = fmaxf(fminf((reach - block.inside) * 7, 1.8f * flake.border), 0);
    Spot pore = nearest_spot(warp(uv, 0.003f, 90, 2, 115), 56, 116);
    float pit = ramp(0.36f * ramp(0.7f, 1, random_at(pore.id, 0, 117)) + 0.001f, 0, pore.distance);
    float spall = ramp(0.2f, 0.3f, fractal(uv, 7, 6, 118 + id));

    float face = 0.74f + 0.2f * random_at(id, 0, 119) +
                 block.from_centre.x * 0.3f * (random_at(id, 0, 120) - 0.5f) +
                 block.from_centre.y * 0.6f * (random_at(id, 0, 121) - 0.5f);
    face += 0.07f * (scoop.distance - 0.4f) + 0.03f * fractal(uv, 10, 3, 122) +
            0.006f * fractal(uv, 70, 3, 123);
    face -= 0.04f * pit + 0.035f * spall + chip;

    vec3s color = tint(limestone_color(uv, id), (vec3s){{220, 204, 170}},
                       0.25f * spall + 0.35f * ramp(0, 0.06f, chip));
    return (Sample){smooth_min(face, 0.42f + 34 * block.inside, 0.24f),
                    glms_vec3_scale(color, 1 - 0.35f * pit)};
}

static Sample joint_filling_at(vec2s uv) {
    float moss = ramp(-0.05f, 0.3f, fractal(uv, 5, 6, 124)), grit = noise(uv, 280, 280, 125);
    vec3s color = tint((vec3s){{112, 100, 82}}, (vec3s){{82, 102, 44}}, moss);
    return (Sample){0.3f + 0.14f * moss + 0.05f * fractal(uv, 24, 3, 126) + 0.01f * grit,
                    glms_vec3_scale(color, 1 + 0.25f * grit)};
}

Sample ashlar_at(vec2s uv) {
    return higher_of(joint_filling_at(uv), limestone_at(uv));
}

float ashlar_roughness(vec2s uv, float height) {
    return glm_lerp(0.95f, 0.7f + 0.15f * fractal(uv, 8, 4, 127), ramp(0.45f, 0.7f, height));
}
