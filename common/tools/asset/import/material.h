// Public. A set of maps, with the files that they came from.
#pragma once

#include "asset/doctor/doctor.h"
#include "asset/import/map_names.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Starts zeroed. Release it with material_free.
typedef struct {
    MapFiles files;
    Maps maps;               // what is missing is still missing
    bool heights_are_packed; // their file holds other things too
    Report notes;            // on files that held something other than they were given as
} Material;

// Reads an image as one of the maps: the file `name`, or `bytes` in its place unless they are NULL.
// A normal map that is given as heights becomes the normal map, if there is none yet.
bool material_read(Material *material, Role role, const char *name, const void *bytes, size_t size,
                   Error *error);

// Call it once all maps are read. It takes x or heights out of a channel that has been shown to
// hold them, and rebuilds z if blue holds something else. False when out of memory.
bool material_unpack(Material *material, Error *error);

// Reads and unpacks the files that are given.
bool material_load(const MapFiles *files, Material *material, Error *error);

// Lists the files, and has the doctor examine them. What their names say is added to the context.
void material_examine(const Material *material, MapContext context, Report *report);

void material_free(Material *material);

END_C_DECLARATIONS
