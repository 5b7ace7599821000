// Old hand-made bricks in running bond, with sandy lime mortar.
#include "materials.h"

enum { ROWS = 10, PER_ROW = 4 };
#define HALF_JOINT 0.0068f

typedef struct {
    int id;
    vec2s from_centre; // in tile widths
    float inside;      // how far inside its outline
} Brick;

static float joint_at(int column, int row) {
    float bond = row % 2 ? 0.5f : 0, drift = 0.2f * random_at(row, 0, 1);
    return ((float)column + bond + drift + 0.14f * random_at(wrap_index(column, PER_ROW), row, 2)) /
           PER_ROW;
}

static Brick brick_at(vec2s uv) {
    int course = (int)floorf(uv.y * ROWS), row = wrap_index(course, ROWS), column = -3;
    while (joint_at(column + 1, row) <= uv.x)
        column++;
    int id = row * PER_ROW + wrap_index(column, PER_ROW);
    float left = joint_at(column, row), right = joint_at(column + 1, row);
    vec2s at = {{uv.x - (left + right) / 2, uv.y - ((float)course + 0.5f) / ROWS}};
    at.y += at.x * 0.025f * (random_at(id, 0, 3) - 0.5f); // laid a little crooked
    float joint = HALF_JOINT * (0.75f + 0.5f * random_at(id, 0, 4));
    float inside = smooth_min((right - left) / 2 - fabsf(at.x), 0.5f / ROWS - fabsf(at.y), 0.012f);
    return (Brick){id, at, inside - joint};
}

// Flakes have broken off along the edges, each leaving a tilted facet. Returns how deep.
static float chips_at(vec2s uv, float inside) {
    float deepest = 0;
    for (int size = 0; size < 2; size++) {
        Spot flake = nearest_spot(warp(uv, 0.004f, 48, 2, 5), size ? 47 : 19, 6 + size);
        float luck = random_at(flake.id, size, 8),
              reach = (size ? 0.009f : 0.024f) * ramp(0.45f, 1, luck);
        float depth = (reach - inside + 0.005f * flake.offset.x) * 11;
        deepest = fmaxf(deepest, fminf(depth, flake.border * (size ? 0.8f : 1.6f)));
    }
    return deepest;
}

static vec3s clay_color(vec2s uv, const Brick *brick) {
    static const vec3s clays[] = {
        {{152, 74, 52}}, {{168, 88, 58}}, {{134, 62, 48}},  {{178, 106, 70}}, {{146, 80, 60}},
        {{108, 62, 54}}, {{160, 78, 54}}, {{184, 128, 90}}, {{124, 70, 56}},
    };
    int id = brick->id;
    vec3s color = tint(clays[(int)(9 * random_at(id, 0, 9))], clays[(int)(9 * random_at(id, 1, 9))],
                       0.3f + 0.7f * fractal(uv, 9, 4, id));
    float scorch =
        random_at(id, 0, 10) - 0.55f + 5 * brick->from_centre.x * (random_at(id, 0, 11) - 0.5f);
    color = tint(color, (vec3s){{66, 50, 50}},
                 0.65f * ramp(0, 0.8f, scorch + 0.45f * fractal(uv, 14, 5, 12)));
    return glms_vec3_scale(color,
                           1 + 0.13f * fractal(uv, 44, 4, 13) + 0.1f * noise(uv, 420, 420, 14));
}

static Sample clay_at(vec2s uv) {
    Brick brick = brick_at(warp(uv, 0.0019f, 14, 5, 15));
    int id = brick.id;
    float chip = chips_at(uv, brick.inside);
    Spot pore = nearest_spot(warp(uv, 0.002f, 120, 2, 16), 70, 17);
    float pit = ramp(0.34f * ramp(0.62f, 1, random_at(pore.id, 0, 18)) + 0.001f, 0, pore.distance);
    float spall = ramp(0.26f, 0.36f, fractal(uv, 11, 6, 19 + id));
    float crease = ramp(0.07f, 0, fabsf(noise(warp(uv, 0.004f, 30, 3, 20), 9, 42, id))) *
                   ramp(0.1f, 0.5f, noise(uv, 12, 12, 21));

    float face = 0.78f + 0.15f * random_at(id, 0, 22) +
                 brick.from_centre.x * 0.5f * (random_at(id, 0, 23) - 0.5f) +
                 brick.from_centre.y * 0.9f * (random_at(id, 0, 24) - 0.5f);
    face += 0.02f * fractal(uv, 14, 3, 25) + 0.0065f * fractal(uv, 90, 3, 26) +
            0.003f * noise(uv, 24, 210, 27);
    face -= 0.04f * pit + 0.028f * spall + 0.018f * crease + chip;
    float height = smooth_min(face, 0.55f + 62 * brick.inside, 0.16f);

    vec3s color = clay_color(uv, &brick);
    color = tint(color, (vec3s){{190, 116, 80}},
                 0.3f * spall + 0.5f * ramp(0, 0.05f, chip)); // fresh clay
    color = glms_vec3_scale(color, 1 - 0.4f * pit - 0.25f * crease);
    float lime = fractal(uv, 5, 7, 28) + 0.35f * ramp(0.014f, 0, brick.inside) +
                 0.25f * noise(uv, 260, 260, 29);
    color = tint(color, (vec3s){{200, 188, 170}}, 0.5f * ramp(0.3f, 0.95f, lime));
    return (Sample){height, color};
}

static Sample mortar_at(vec2s uv) {
    Spot grain = nearest_spot(uv, 210, 30);
    float sand = ramp(0.6f, 0.1f, grain.distance),
          decay = ramp(0.05f, 0.55f, fractal(uv, 7, 5, 31));
    float height = 0.5f - 0.2f * decay + 0.035f * fractal(uv, 30, 3, 32) + 0.012f * sand;
    vec3s color = tint((vec3s){{186, 176, 156}}, (vec3s){{128, 120, 102}},
                       decay + 0.3f * fractal(uv, 40, 3, 33));
    return (Sample){height,
                    glms_vec3_scale(color, 1 + 0.5f * sand * (random_at(grain.id, 0, 34) - 0.55f))};
}

Sample bricks_at(vec2s uv) {
    return higher_of(mortar_at(uv), clay_at(uv));
}

// Fired faces are a little smoother than the mortar.
float bricks_roughness(vec2s uv, float height) {
    return glm_lerp(0.92f, 0.62f + 0.2f * fractal(uv, 8, 4, 72), ramp(0.45f, 0.7f, height));
}
