// Public. Start here: loads what a user wants to look at, and has the doctor examine it.
#pragma once

#include "asset/import/loaded_asset.h"
#include "base/linkage.h"
#include "base/progress.h"

BEGIN_C_DECLARATIONS

// Fills an empty asset with a model, or with one material if the paths name no model. It
// reports on the meshes as it reads them; a model's texture that cannot be read is only a finding.
// On failure the asset is empty. `progress` may be NULL.
bool asset_load(const AssetPaths *paths, LoadedAsset *asset, Report *report, Progress *progress,
                Error *error);

// Has the doctor examine each material.
void asset_examine(const LoadedAsset *asset, Report *report, Progress *progress);

// The same for one of them.
void asset_examine_material(const LoadedAsset *asset, int material, Report *report);

END_C_DECLARATIONS
