// This file gives the challenge away. Do that first.
#include "broken_material.h"

#include "base/srgb.h"
#include "surface/normal_map.h"

enum { SIDE = 256, TILES_ACROSS = 4 };
#define TRUE_HEIGHT_SCALE 0.045f

// From 0 in the joints, up a bevel, to 1 on the face of an eight-sided tile. A small diamond fills
// each gap where four tiles meet. x and y run from -0.5 to 0.5 across a tile.
static float tile_profile(float x, float y, bool *is_diamond) {
    const float joint = 0.02f, bevel = 0.09f, corner_cut = 0.72f;
    float to_side = 0.5f - fmaxf(fabsf(x), fabsf(y));
    float to_cut = (corner_cut - fabsf(x) - fabsf(y)) / sqrtf(2);
    *is_diamond = to_cut < 0;
    float to_edge = *is_diamond ? -to_cut : fminf(to_side, to_cut);
    return glm_smoothstep(joint, joint + bevel, to_edge);
}

static void draw_texel(int column, int row, uint8_t albedo[4], uint16_t *height) {
    const vec3s grout = {{96, 90, 82}}, glaze = {{70, 150, 156}}, diamond = {{214, 160, 84}};
    float x = fmodf(((float)column + 0.5f) * TILES_ACROSS / SIDE, 1) - 0.5f;
    float y = fmodf(((float)row + 0.5f) * TILES_ACROSS / SIDE, 1) - 0.5f;
    bool is_diamond;
    float profile = tile_profile(x, y, &is_diamond);
    float dome = glm_smoothstep(0.3f, 0, hypotf(x, y));
    *height = (uint16_t)(UINT16_MAX * (0.6f * profile + 0.4f * dome));
    vec3s color = glms_vec3_lerp(grout, is_diamond ? diamond : glaze, fminf(8 * profile, 1));
    for (int channel = 0; channel < 3; channel++)
        albedo[channel] = (uint8_t)color.raw[channel];
    albedo[3] = 255;
}

static void spoil(Maps *maps) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint8_t *rgb = maps->normals.rgba + 4 * i;
        rgb[1] = 255 - rgb[1];
        for (int channel = 0; channel < 3; channel++)
            rgb[channel] = (uint8_t)lroundf(255 * linear_to_srgb((float)rgb[channel] / 255));
        maps->heights.texels[i] = UINT16_MAX - maps->heights.texels[i];
    }
}

bool broken_material_make(Material *material, Error *error) {
    Maps *maps = &material->maps;
    material->files = (MapFiles){
        {path_from("tiles_color.png"), path_from("tiles_normal.png"), path_from("tiles_disp.png")}};
    if (!image_create(SIDE, SIDE, &maps->albedo, error) ||
        !height_map_create(SIDE, SIDE, &maps->heights, error))
        return false;
    for (int i = 0; i < SIDE * SIDE; i++)
        draw_texel(i % SIDE, i / SIDE, maps->albedo.rgba + 4 * i, &maps->heights.texels[i]);
    if (!normal_map_from_height(&maps->heights, TRUE_HEIGHT_SCALE, CENTRAL_DIFFERENCES,
                                &maps->normals, error))
        return false;
    spoil(maps);
    return true;
}
