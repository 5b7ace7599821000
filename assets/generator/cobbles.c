// Worn field stones of mixed sizes, set in earth with grit and moss.
#include "materials.h"

enum { GRID = 7 };

typedef struct {
    int id;
    vec2s from_centre; // in cells
    float inside;      // how far inside its outline
} Stone;

// Each stone owns the ground nearest to its centre, and a heavier one pushes its borders out.
static Stone stone_at(vec2s uv) {
    vec2s at = glms_vec2_scale(uv, GRID), offsets[25];
    float powers[25];
    int ids[25], owner = 0;
    for (int i = 0; i < 25; i++) {
        int column = (int)floorf(at.x) + i % 5 - 2, row = (int)floorf(at.y) + i / 5 - 2;
        int id = ids[i] = wrap_index(row, GRID) * GRID + wrap_index(column, GRID);
        offsets[i] = (vec2s){{at.x - (float)column - 0.1f - 0.8f * random_at(id, 0, 40),
                              at.y - (float)row - 0.1f - 0.8f * random_at(id, 1, 40)}};
        powers[i] = glms_vec2_norm2(offsets[i]) - 0.28f * random_at(id, 2, 40);
        owner = powers[i] < powers[owner] ? i : owner;
    }
    // A soft minimum of the distances to all borders rounds the corners and leaves no creases.
    float sum = 0, sharpness = 13;
    for (int i = 0; i < 25; i++)
        if (i != owner)
            sum += expf(-sharpness * (powers[i] - powers[owner]) /
                        (2 * glms_vec2_distance(offsets[i], offsets[owner])));
    return (Stone){ids[owner], offsets[owner], -logf(sum) / sharpness - 0.012f};
}

static vec3s rock_color(vec2s uv, int id) {
    static const vec3s rocks[] = {
        {{124, 122, 120}}, {{100, 106, 114}}, {{146, 134, 118}}, {{136, 118, 108}},
        {{88, 90, 94}},    {{154, 148, 138}}, {{112, 114, 106}}, {{130, 116, 96}},
    };
    vec3s color =
        tint(rocks[(int)(8 * random_at(id, 0, 41))], rocks[(int)(8 * random_at(id, 1, 41))],
             0.25f + 0.8f * fractal(uv, 10, 5, id));
    color = tint(color, (vec3s){{142, 106, 70}},
                 0.45f * ramp(0.2f, 0.7f, fractal(uv, 13, 6, 42 + id))); // rust
    float vein =
        ramp(0.035f, 0, fabsf(fractal(uv, 5, 5, 43 + id))) * ramp(0.6f, 0.9f, random_at(id, 0, 44));
    color = tint(color, (vec3s){{196, 192, 182}}, 0.5f * vein);
    float crystal = random_at(nearest_spot(uv, 330, 45).id, 0, 46) - 0.5f;
    return glms_vec3_scale(color, 1 + crystal * (0.1f + 0.3f * random_at(id, 0, 47)) +
                                      0.17f * fractal(uv, 36, 4, 48));
}

static Sample rock_at(vec2s uv) {
    Stone stone = stone_at(warp(warp(uv, 0.011f, 7, 2, 49), 0.0016f, 36, 4, 50));
    int id = stone.id;
    float rim = 1 - fminf(stone.inside / 0.3f, 1), dome = 1 - rim * rim * fabsf(rim);
    vec2s tilt = {{random_at(id, 0, 51) - 0.5f, random_at(id, 1, 51) - 0.5f}};
    float top =
        0.76f + 0.14f * random_at(id, 0, 52) + 0.24f * glms_vec2_dot(tilt, stone.from_centre);

    // Feet have polished the tops. The flanks keep their broken facets and their pits.
    Spot facet = nearest_spot(warp(uv, 0.006f, 22, 3, 53), 21, 54 + id),
         pore = nearest_spot(warp(uv, 0.002f, 110, 2, 55), 84, 56);
    float rough = 0.45f + 0.55f * rim,
          pit = ramp(0.36f * ramp(0.72f, 1, random_at(pore.id, 0, 57)) + 0.001f, 0, pore.distance);
    float flake = ramp(0.2f, 0.28f, fractal(uv, 10, 6, 58 + id));
    float height = 0.2f + (top - 0.2f) * dome + 0.04f * fractal(uv, 13, 3, 59 + id) -
                   0.016f * flake - 0.022f * pit;
    height += rough * (0.085f * (facet.distance - 0.4f) + 0.009f * fractal(uv, 70, 3, 60));

    vec3s color = glms_vec3_scale(rock_color(uv, id), 1 - 0.3f * pit - 0.08f * flake +
                                                          0.1f * ramp(0.06f, 0, facet.border));
    color = tint(color, (vec3s){{84, 72, 54}},
                 0.75f * ramp(0.62f, 0.28f, height + 0.16f * fractal(uv, 40, 4, 61))); // mud
    return (Sample){height, color};
}

static Sample ground_at(vec2s uv) {
    float level = 0.26f + 0.09f * fractal(uv, 5, 4, 62), grit = noise(uv, 300, 300, 63);
    Sample earth = {
        level + 0.008f * grit,
        glms_vec3_scale((vec3s){{92, 78, 60}}, 1 + 0.3f * grit + 0.2f * fractal(uv, 30, 3, 64))};
    float moss = ramp(0.02f, 0.3f, fractal(uv, 4, 7, 65));
    earth.height += moss * (0.09f + 0.03f * fractal(uv, 90, 2, 66));
    earth.color =
        tint(earth.color, tint((vec3s){{58, 76, 34}}, (vec3s){{112, 128, 54}}, 0.5f + 0.7f * grit),
             moss);
    for (int count = 46; count < 120; count += 55) {
        Spot spot = nearest_spot(warp(uv, 0.003f, 50, 2, 67), count, 68);
        float radius = 0.15f + 0.3f * random_at(spot.id, count, 69), reach = spot.distance / radius;
        float bulge =
            fminf((1 - reach * reach) * radius, 4 * spot.border - 0.1f) * 11 / (float)count;
        vec3s color =
            tint((vec3s){{96, 92, 88}}, (vec3s){{172, 158, 136}}, random_at(spot.id, count, 70));
        earth = higher_of(earth, (Sample){level + bulge, color});
    }
    return earth;
}

Sample cobbles_at(vec2s uv) {
    return higher_of(ground_at(uv), rock_at(uv));
}

// After rain: the worn tops still shine, in patches, and the earth between them is dull.
float cobbles_roughness(vec2s uv, float height) {
    float dry = ramp(-0.25f, 0.35f, fractal(uv, 6, 4, 71));
    return glm_lerp(0.85f, 0.27f + 0.25f * dry, ramp(0.38f, 0.62f, height));
}
