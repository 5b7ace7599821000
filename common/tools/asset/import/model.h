// Internal. Hands a model to the reader for its format.
#pragma once

#include "asset/import/loaded_asset.h"
#include "base/progress.h"

// Fills in an empty asset, which the caller frees whether or not this succeeds.
bool model_load(const AssetPaths *paths, LoadedAsset *asset, Report *report, Progress *progress,
                Error *error);
