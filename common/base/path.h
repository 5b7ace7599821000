// Public. Paths, and where the course's shaders and assets are.
#pragma once

#include "base/linkage.h"
#include "base/platform.h"

BEGIN_C_DECLARATIONS

// Here and in path_join, a result over the limit becomes a path to nothing that says so.
Path path_from(const char *text);
bool path_is_too_long(const char *path);

// `name` inside `folder`; an absolute name is returned as it is.
Path path_join(const char *folder, const char *name);

// "a/b/c.png" has the folder "a/b" and the name "c.png".
Path path_folder(const char *path);
const char *path_name(const char *path);

bool path_exists(const char *path);
bool path_same_file(const char *first, const char *second);

// Where a path will lead once its folders are made: "new/../old" is "old" if there is no "new" yet.
// As it is spelled, that path seems to name nothing, so a check for files in the way would pass.
Path path_without_detours(const char *path);

// Chooses the data folder: share/surface-detail beside an installed program, else `fallback`.
void data_locate(const char *fallback);

// A file in the data folder, such as "assets/bricks/albedo.png".
Path data_path(const char *name);

// `name` in `folder` if it is there, else in the data folder. Empty if it is in neither.
Path data_find(const char *folder, const char *name);

END_C_DECLARATIONS
