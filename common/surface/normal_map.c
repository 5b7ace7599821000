#include "surface/normal_map.h"

#include "surface/tangent_math.h"

// The rise per texel at (x, y) along (dx, dy), from the texels on either side.
static float central_difference(const HeightMap *map, int x, int y, int dx, int dy) {
    int rise = height_map_texel(map, x + dx, y + dy) - height_map_texel(map, x - dx, y - dy);
    return (float)rise / (2 * 65535.0f);
}

// Sobel's filter averages three such differences, side by side, with weights 1, 2, 1.
static float rise_per_texel(const HeightMap *map, int x, int y, int dx, int dy,
                            SlopeFilter filter) {
    float middle = central_difference(map, x, y, dx, dy);
    if (filter == CENTRAL_DIFFERENCES)
        return middle;
    return (central_difference(map, x - dy, y - dx, dx, dy) + 2 * middle +
            central_difference(map, x + dy, y + dx, dx, dy)) /
           4;
}

vec3s normal_from_height(const HeightMap *map, int x, int y, float height_scale,
                         SlopeFilter filter) {
    float relief_in_texels = height_scale * (float)map->width;
    float slope_x = relief_in_texels * rise_per_texel(map, x, y, 1, 0, filter);
    float slope_y = relief_in_texels * rise_per_texel(map, x, y, 0, 1, filter);
    return direction_of((vec3s){{-slope_x, -slope_y, 1}});
}

static void put_normal(Image *image, int x, int y, vec3s normal) {
    uint8_t *texel = image->rgba + 4 * ((size_t)y * image->width + x);
    normal_encode(normal, texel);
    texel[3] = 255;
}

bool normal_map_bake(const HeightMap *map, float height_scale, SlopeFilter filter, Image *normals,
                     Progress *progress, Error *error) {
    if (!image_create(map->width, map->height, normals, error))
        return false;
    for (int y = 0; y < map->height; y++) {
        if (progress)
            progress("Baking normals", (float)y / (float)map->height);
        for (int x = 0; x < map->width; x++)
            put_normal(normals, x, y, normal_from_height(map, x, y, height_scale, filter));
    }
    return true;
}

bool normal_map_from_height(const HeightMap *map, float height_scale, SlopeFilter filter,
                            Image *normals, Error *error) {
    return normal_map_bake(map, height_scale, filter, normals, NULL, error);
}

// As central_difference, but at an edge that does not repeat, from the texel itself to the next.
static float difference_within(const HeightMap *map, int x, int y, int dx, int dy, bool repeats) {
    int back = repeats || (x - dx >= 0 && y - dy >= 0) ? 1 : 0;
    int ahead = repeats || (x + dx < map->width && y + dy < map->height) ? 1 : 0;
    int rise = height_map_texel(map, x + ahead * dx, y + ahead * dy) -
               height_map_texel(map, x - back * dx, y - back * dy);
    return back + ahead > 0 ? (float)rise / ((float)(back + ahead) * 65535.0f) : 0;
}

void normal_map_mend_edges(const HeightMap *map, float height_scale, bool repeats_u, bool repeats_v,
                           Image *normals) {
    float relief_in_texels = height_scale * (float)map->width;
    for (int y = 0; y < map->height; y++) {
        bool is_whole_row = y == 0 || y == map->height - 1 || map->width == 1;
        for (int x = 0; x < map->width; x += is_whole_row ? 1 : map->width - 1) {
            float slope_x = relief_in_texels * difference_within(map, x, y, 1, 0, repeats_u);
            float slope_y = relief_in_texels * difference_within(map, x, y, 0, 1, repeats_v);
            put_normal(normals, x, y, direction_of((vec3s){{-slope_x, -slope_y, 1}}));
        }
    }
}

// On a sphere of radius 1, the point above (x, y) is its own normal.
static vec3s hemisphere_normal(float x, float y) {
    float z_squared = 1 - x * x - y * y;
    return z_squared > 0 ? (vec3s){{x, y, sqrtf(z_squared)}} : (vec3s){{0, 0, 1}};
}

void normal_map_draw_hemispheres(Image *normals, int count, float radius) {
    float cells_per_texel = (float)count / (float)normals->width;
    for (int y = 0; y < normals->height; y++)
        for (int x = 0; x < normals->width; x++) {
            float from_centre_x = fmodf(((float)x + 0.5f) * cells_per_texel, 1) - 0.5f;
            float from_centre_y = fmodf(((float)y + 0.5f) * cells_per_texel, 1) - 0.5f;
            put_normal(normals, x, y,
                       hemisphere_normal(from_centre_x / radius, from_centre_y / radius));
        }
}
