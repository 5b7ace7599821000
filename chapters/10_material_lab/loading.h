// From the command line, or from what was dropped on the window, to an asset and its report.
#pragma once

#include "asset/subject.h"

// Starts zeroed. Release it with loaded_free, whether or not loading succeeded.
typedef struct {
    AssetPaths paths;
    LoadedAsset asset;
    Report report; // empty for the course's own materials, until they are examined
    bool is_examined;
    Corrections as_named; // what names such as _depth and _NormalDX say, unless the texels deny it
} Loaded;

// The folder and the model may be NULL. With no files at all, it loads the course's materials, or
// in the challenge the broken one.
bool load_from_flags(const char *folder, const char *model, Loaded *loaded, Error *error);

// `loaded` starts with only its paths, which the drop changes. A model, or a folder with one in
// it, brings its own maps. Another folder replaces all the maps, and files those that they name.
bool load_from_drop(int count, const char *const *dropped, Loaded *loaded, Error *error);

// False if a picture would be saved over one of the user's files, or if a map is too large for the
// driver. It needs an OpenGL context.
bool loaded_check_files(const Loaded *loaded, Error *error);

bool loaded_has_own_files(const Loaded *loaded);

// Adds the doctor's findings to the report, unless they are there already.
void loaded_examine(Loaded *loaded);

void loaded_free(Loaded *loaded);
