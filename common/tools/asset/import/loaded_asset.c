#include "asset/import/loaded_asset.h"

#include "base/array.h"
#include "base/text.h"

bool is_model_name(const char *path) {
    return text_ends_with(path, ".gltf") || text_ends_with(path, ".glb") ||
           text_ends_with(path, ".obj") || text_ends_with(path, ".fbx");
}

mat4s placement_transform(const Placement *placement) {
    mat4s transform;
    memcpy(transform.raw, placement->transform, sizeof placement->transform);
    return transform;
}

void placement_set_transform(Placement *placement, mat4s transform) {
    memcpy(placement->transform, transform.raw, sizeof placement->transform);
}

bool asset_add_material(LoadedAsset *asset, Error *error) {
    Material *larger = array_make_room(asset->materials, asset->material_count, sizeof *larger);
    if (!larger)
        return error_set(error, "out of memory");
    asset->materials = larger;
    asset->materials[asset->material_count++] = (Material){0};
    return true;
}

bool asset_has_file(const LoadedAsset *asset, const char *path) {
    for (int i = 0; i < asset->file_count; i++)
        if (strcmp(asset->files[i].text, path) == 0)
            return true;
    return false;
}

bool asset_list_file(LoadedAsset *asset, const char *path, Error *error) {
    if (!*path || asset_has_file(asset, path))
        return true;
    Path *larger = array_make_room(asset->files, asset->file_count, sizeof *larger);
    if (!larger)
        return error_set(error, "out of memory");
    asset->files = larger;
    asset->files[asset->file_count++] = path_from(path);
    return true;
}

void asset_free(LoadedAsset *asset) {
    for (int i = 0; i < asset->material_count; i++)
        material_free(&asset->materials[i]);
    for (int i = 0; i < asset->part_count; i++)
        part_free(&asset->parts[i]);
    free(asset->materials);
    free(asset->files);
    free(asset->parts);
    free(asset->placements);
    *asset = (LoadedAsset){0};
}
