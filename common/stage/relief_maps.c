#include "stage/relief_maps.h"

#include "app/app.h"
#include "base/path.h"
#include "base/text.h"
#include "gfx/dds_texture.h"
#include "surface/vector_map.h"

#include <stdlib.h>

#define USUAL_ROUGHNESS 0.6f

// Each level holds the mean roughness, widened by how far the normals under the texel disagree.
// Both maps are halved in place.
static void upload_widened(VectorMap *roughness, VectorMap *normals, uint8_t *bytes) {
    for (int level = 0;; level++) {
        int width = normals->width, height = normals->height;
        for (size_t i = 0; i < (size_t)width * height; i++) {
            float widened = sd_widened_roughness(roughness->texels[i].x, normals->texels[i].raw);
            bytes[i] = (uint8_t)(255 * widened + 0.5f);
        }
        glTexImage2D(GL_TEXTURE_2D, level, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE,
                     bytes);
        if (width == 1 && height == 1)
            return;
        vector_map_halve(roughness);
        vector_map_halve(normals);
    }
}

// Any grey map will do for `source`. It is stretched to the size of `map`.
static void copy_roughness(const HeightMap *source, VectorMap *map) {
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            uint16_t grey = height_map_texel(source, x * source->width / map->width,
                                             y * source->height / map->height);
            map->texels[(size_t)y * map->width + x].x = (float)grey / UINT16_MAX;
        }
}

static GLuint roughness_texture(const HeightMap *source, const Image *normal_map, Error *error) {
    int width = normal_map->width, height = normal_map->height;
    VectorMap normals = {0}, roughness = {0};
    Image room = {0};
    GLuint texture = 0;
    if (vector_map_from_normals(normal_map, &normals, error) &&
        vector_map_create(width, height, &roughness, error) &&
        image_create(width, height, &room, error)) {
        texture =
            texture_from_image(&(Image){1, 1, room.rgba}, TEXTURE_LINEAR); // for its filtering
        copy_roughness(source, &roughness);
        upload_widened(&roughness, &normals, room.rgba);
    }
    free(normals.texels);
    free(roughness.texels);
    free(room.rgba);
    return texture;
}

static bool upload(const Maps *maps, const HeightMap *roughness, ReliefMaps *material,
                   Error *error) {
    material->maps = maps_upload(maps);
    material->roughness = roughness_texture(roughness, &maps->normals, error);
    if (material->roughness)
        material->cones = texture_bake_compact_cones(&maps->heights, SD_REPEAT, SD_REPEAT, error);
    return material->cones != 0;
}

static bool upload_even(const Maps *maps, float roughness, ReliefMaps *material, Error *error) {
    uint16_t grey = (uint16_t)(roughness * UINT16_MAX);
    return upload(maps, &(HeightMap){1, 1, &grey}, material, error);
}

bool relief_maps_load(const char *name, ReliefMaps *material, Error *error) {
    Maps maps;
    HeightMap roughness = {0};
    Path folder = path_join(data_path("assets").text, name);
    bool ok = maps_read(maps_chosen(name, ALL_MAPS), &maps, error);
    if (ok && maps_are_own())
        ok = upload_even(&maps, USUAL_ROUGHNESS, material, error);
    else if (ok)
        ok = height_map_load(path_join(folder.text, "roughness.png").text, &roughness, error) &&
             upload(&maps, &roughness, material, error);
    maps_free(&maps);
    free(roughness.texels);
    return ok;
}

bool relief_maps_make_plain(float roughness, ReliefMaps *material, Error *error) {
    Maps maps = {0};
    bool ok = maps_complete(&maps, NULL, error) && upload_even(&maps, roughness, material, error);
    maps_free(&maps);
    return ok;
}

static void note_albedo(const char *name, void *found) {
    if (text_starts_with(name, "albedo."))
        *(Path *)found = path_from(name);
}

static bool read_dds(const char *folder, const char *name, GLuint *texture, Error *error) {
    Path path = path_join(folder, name);
    *texture = app_check_input(path.text, error) ? texture_from_dds(path.text, error) : 0;
    return *texture != 0;
}

// Nothing is baked here: the files hold what the shader reads.
bool relief_maps_load_packed(const char *folder, ReliefMaps *material, Error *error) {
    Path albedo = {0};
    platform_list_folder(folder, note_albedo, &albedo);
    MapPaths paths = {.albedo = albedo.text[0] ? path_join(folder, albedo.text) : albedo};
    MapTextures *maps = &material->maps;
    if ((albedo.text[0] && !app_check_input(paths.albedo.text, error)) ||
        !maps_read_textures(paths, maps, error))
        return false;
    glDeleteTextures(2, (GLuint[]){maps->normals, maps->heights}); // the stand-ins
    maps->normals = maps->heights = 0;
    if (!read_dds(folder, "normal.dds", &maps->normals, error) ||
        !read_dds(folder, "height.dds", &maps->heights, error) ||
        !read_dds(folder, "roughness.dds", &material->roughness, error) ||
        !read_dds(folder, "cones.dds", &material->cones, error))
        return false;
    texture_filter_nearest();
    return true;
}

void relief_maps_bind(GLuint program, const ReliefMaps *material) {
    uniform_texture(program, "albedo_map", 0, material->maps.albedo);
    uniform_texture(program, "normal_map", 1, material->maps.normals);
    uniform_texture(program, "height_map", MAPS_HEIGHT_UNIT, material->maps.heights);
    uniform_texture(program, "roughness_map", MAPS_FREE_UNIT, material->roughness);
    uniform_texture(program, "cone_map", MAPS_FREE_UNIT + 1, material->cones);
}

void relief_maps_delete(ReliefMaps *material) {
    maps_delete(&material->maps);
    glDeleteTextures(2, (GLuint[]){material->roughness, material->cones});
    *material = (ReliefMaps){0};
}
