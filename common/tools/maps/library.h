// Finds the models and materials under some paths.
#pragma once

#include "asset/import/material.h"

typedef struct {
    char *path;
    char *group;    // the same for the images of one material, and NULL for any other file
    bool was_named; // on the command line, or is to be reported as if it had been
} LibraryFile;

// Some files in a row: the images of one material, or any other file alone.
typedef struct {
    const LibraryFile *files;
    int count;
} Group;

// Starts zeroed. Release it with library_free.
typedef struct {
    LibraryFile *files;
    int count;
    Group *groups;
    int group_count;
    bool is_out_of_memory;
} Library;

// Adds a file, or all that are in a folder and the folders within it, hidden ones aside. What
// cannot be listed is added as a file, which will then fail to be read. `skipped` is a folder, or
// NULL.
void library_add(Library *library, const char *path, const char *skipped);

void library_add_file(Library *library, const char *path, bool was_named);

// Call it once, when all files have been added.
void library_make_groups(Library *library);

void library_free(Library *library);

// What a name says, unless the group shows that its word is only part of the material's name.
NameMeaning meaning_among(Group group, const char *path);

// True if one of the files is the same map in the same folder, baked for a finer LOD of the mesh.
bool has_finer_lod(Group among, const char *path);

// Picks the group's maps by their names. The report is told of any that cannot be used.
MapFiles group_choose_maps(Group group, Report *report);

// Reads and examines those maps. One that cannot be read is a finding, and makes this return false.
// Release the material with material_free either way.
bool examine_files(const MapFiles *files, MapContext context, Material *material, Report *report);

// The same, but it also fails if the maps could only be used by guessing how to read them.
bool examine_for_use(const MapFiles *files, bool clamps, Material *material, Report *report,
                     Error *error);

// The file that a material goes by: its normal map, or else its heights, or else its colours.
const char *material_name(const MapFiles *files);

// All the fixes in a report that the texels have shown or the names state.
Corrections certain_fixes(const Report *report);
