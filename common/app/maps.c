#include "app/maps.h"

#include "app/queries.h"
#include "base/path.h"

bool maps_are_own(void) {
    return app_map_file(MAP_ALBEDO) || app_map_file(MAP_NORMALS) || app_map_file(MAP_HEIGHTS);
}

MapPaths maps_built_in(const char *material, int wanted) {
    Path folder = path_join(data_path("assets").text, material);
    MapPaths paths = {0};
    if (wanted & MAP_ALBEDO)
        paths.albedo = path_join(folder.text, "albedo.png");
    if (wanted & MAP_NORMALS)
        paths.normals = path_join(folder.text, "normal.png");
    if (wanted & MAP_HEIGHTS)
        paths.heights = path_join(folder.text, "height.png");
    return paths;
}

static Path own_path(int map) {
    return path_from(app_map_file(map) ? app_map_file(map) : "");
}

MapPaths maps_chosen(const char *material, int wanted) {
    if (!maps_are_own())
        return maps_built_in(material, wanted);
    return (MapPaths){.albedo = own_path(MAP_ALBEDO),
                      .normals = own_path(MAP_NORMALS),
                      .heights = own_path(MAP_HEIGHTS)};
}

static bool read_image(const char *path, Image *image, Error *error) {
    return image_load(path, image, error) &&
           texture_check_size(path, image->width, image->height, error);
}

static bool read_heights(const char *path, HeightMap *map, Error *error) {
    return height_map_load(path, map, error) &&
           texture_check_size(path, map->width, map->height, error);
}

bool maps_read(MapPaths paths, Maps *maps, Error *error) {
    *maps = (Maps){0};
    app_progress("Reading maps", 0);
    if (paths.albedo.text[0] && !read_image(paths.albedo.text, &maps->albedo, error))
        return false;
    app_progress("Reading maps", 1.0f / 3);
    if (paths.normals.text[0] && !read_image(paths.normals.text, &maps->normals, error))
        return false;
    app_progress("Reading maps", 2.0f / 3);
    if (paths.heights.text[0] && !read_heights(paths.heights.text, &maps->heights, error))
        return false;
    return maps_complete(maps, app_progress, error);
}

MapTextures maps_upload(const Maps *maps) {
    MapTextures textures = {.aspect = maps_aspect(maps)};
    app_progress("Making textures", 0);
    textures.albedo = texture_from_image(&maps->albedo, TEXTURE_SRGB);
    app_progress("Making textures", 1.0f / 3);
    textures.normals = texture_from_image(&maps->normals, TEXTURE_LINEAR);
    app_progress("Making textures", 2.0f / 3);
    textures.heights = texture_from_heights(&maps->heights);
    return textures;
}

bool maps_read_textures(MapPaths paths, MapTextures *textures, Error *error) {
    Maps maps;
    bool ok = maps_read(paths, &maps, error);
    if (ok)
        *textures = maps_upload(&maps);
    maps_free(&maps);
    return ok;
}

bool maps_load_textures(const char *material, int wanted, MapTextures *textures, Error *error) {
    return maps_read_textures(maps_chosen(material, wanted), textures, error);
}

void maps_bind(GLuint program, const MapTextures *textures) {
    uniform_texture(program, "albedo_map", 0, textures->albedo);
    uniform_texture(program, "normal_map", 1, textures->normals);
    uniform_texture(program, "height_map", MAPS_HEIGHT_UNIT, textures->heights);
    uniform_texture_array(program, "cone_map", 3, textures->cones);
    uniform_float(program, "tile_aspect", textures->aspect);
    uniform_vec2(program, "uv_scale", (vec2s){{1, textures->aspect}}); // keeps texels square
}

void maps_delete(MapTextures *textures) {
    glDeleteTextures(
        4, (GLuint[]){textures->albedo, textures->normals, textures->heights, textures->cones});
    *textures = (MapTextures){0};
}
