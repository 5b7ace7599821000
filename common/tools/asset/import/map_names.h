// Public. Picks a material's maps from among files, by their names. The report gets a line for each
// file that is passed over, with the reason.
#pragma once

#include "asset/doctor/report.h"
#include "asset/import/map_words.h"
#include "base/image_format.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// An empty path is a map that is missing.
typedef struct {
    Path of[ROLE_COUNT];
} MapFiles;

bool map_files_any(const MapFiles *files);
bool map_files_include(const MapFiles *files, const char *path);

// True for a format that this build reads.
bool map_format_is_readable(const ImageFormat *format);

// Replaces all of `files` with the best choices in a folder. False if it has no map at all.
bool map_files_from_folder(const char *folder, MapFiles *files, Report *report, Error *error);

// Replaces those of `files` that the paths name. False if they name none.
bool map_files_from_paths(int count, const char *const *paths, MapFiles *files, Report *report,
                          Error *error);

END_C_DECLARATIONS
