// Internal. Builds an asset from what a format's reader finds. A reader calls import_reserve once,
// then import_material and import_part for each part, and import_place for each place of a part.
// Transforms stay matrices, so that tangents are made in the space in which the maps were baked.
#pragma once

#include "asset/import/loaded_asset.h"
#include "asset/import/model_material.h"
#include "base/progress.h"

// The names that a material was loaded from, so that it is loaded only once.
typedef struct {
    MapFiles names;
    Path bump;
    Role bump_role;
} MaterialKey;

typedef struct {
    const AssetPaths *paths;
    LoadedAsset *asset;
    Report *report;
    Progress *progress;
    Error *error; // set by each function here that returns false
    // The rest starts zeroed.
    MeshFindings findings;
    MaterialKey *keys; // one for each of the asset's materials; the caller frees them
    int part_room, placement_room;
} Import;

// A material, ready for the parts that wear it.
typedef struct {
    int index;
    Look look;
    int relief_uv_set, albedo_uv_set;
    UvTransform relief_transform, albedo_transform;
    bool has_albedo_map;
} ImportedMaterial;

// False if a model with this many triangles is over the limit.
bool import_check_size(Import *import, uint64_t triangles);

// The same, and then makes room. `triangles` counts a part once for each of its places.
bool import_reserve(Import *import, uint64_t triangles, size_t parts, size_t placements);

// Adds a file to the asset's list, by the name that the model has for it, if it can be found.
bool import_list_file(Import *import, const char *name);

// Whether to draw the vertex colours of a format that does not say what they are for.
bool import_uses_scan_colors(Import *import, const ImportedMaterial *material);

// The alpha under which a material with this glTF alphaMode has a hole.
float import_alpha_cutoff(Import *import, const char *mode, float mask_cutoff);

// Loads the material's maps, unless an earlier one had the same.
bool import_material(Import *import, const ModelMaterial *from, ImportedMaterial *material);

// Takes a part over, even on failure, and adds it at the end. Its UVs are the material's sets as
// the file has them. A normal or tangent that is missing is zero.
bool import_part(Import *import, Part *part, bool has_uvs, const ImportedMaterial *material);

void import_place(Import *import, int part, mat4s transform);

// Reports on the meshes, and fits the model into a ball of radius 1.
bool import_finish(Import *import);
