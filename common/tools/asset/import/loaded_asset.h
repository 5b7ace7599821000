// Public. Materials and perhaps a model, as they were in a user's files.
#pragma once

#include "asset/import/material.h"
#include "asset/import/part.h"
#include "base/linkage.h"
#include "surface/tangent_math.h"

BEGIN_C_DECLARATIONS

enum { MAX_TRIANGLES = 10000000 };

typedef struct {
    Path model;    // glTF, GLB, OBJ or FBX; empty for none
    MapFiles maps; // these stand in for the model's own
    Path folder;   // that the maps were picked from; empty for none
} AssetPaths;

// One part may be drawn in several places.
typedef struct {
    int part;
    // Plain floats, because with AVX a mat4s must be aligned to 32 bytes, and malloc does not.
    float transform[16];
} Placement;

// Starts zeroed, and owns all of its arrays. Release it with asset_free.
typedef struct {
    Material *materials;
    Part *parts;
    Placement *placements; // they fit the model into a ball of radius 1
    int material_count, part_count, placement_count;
    bool is_gltf;
    // Every file that the model names or the material's folder holds, whether it was read or not.
    // A program must not save over any of them.
    Path *files;
    int file_count;
} LoadedAsset;

bool is_model_name(const char *path);

mat4s placement_transform(const Placement *placement);
void placement_set_transform(Placement *placement, mat4s transform);

// Adds an empty material at the end.
bool asset_add_material(LoadedAsset *asset, Error *error);

bool asset_has_file(const LoadedAsset *asset, const char *path);
bool asset_list_file(LoadedAsset *asset, const char *path, Error *error);

void asset_free(LoadedAsset *asset);

END_C_DECLARATIONS
