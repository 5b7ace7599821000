// Public. Materials and perhaps a model, as they were in a user's files.
#pragma once

#include "asset/material.h"
#include "asset/part.h"
#include "base/linkage.h"
#include "base/progress.h"
#include "surface/tangent_math.h"

BEGIN_C_DECLARATIONS

enum { MAX_TRIANGLES = 10000000 };

typedef struct {
    Path model;    // glTF, GLB, OBJ or FBX; empty for none
    MapFiles maps; // these stand in for the model's own
} Sources;

// One part may be drawn in several places.
typedef struct {
    int part;
    // Plain floats, because with AVX a mat4s must be aligned to 32 bytes, and malloc does not.
    float transform[16];
} Placement;

// Starts zeroed, and owns all of its arrays. Release it with subject_free.
typedef struct {
    Material *materials;
    Part *parts;
    Placement *placements; // they fit the model into a ball of radius 1
    int material_count, part_count, placement_count;
} Subject;

bool is_model_name(const char *path);

mat4s placement_transform(const Placement *placement);
void placement_set_transform(Placement *placement, mat4s transform);

// Fills an empty subject with a model, or with one material if the sources name no model. It
// reports on the meshes as it reads them; a model's texture that cannot be read is only a warning.
// On failure the subject is empty. `progress` may be NULL.
bool subject_load(const Sources *sources, Subject *subject, Report *report, Progress *progress,
                  Error *error);

// Takes a material over, even on failure, and adds it at the end.
bool subject_add_material(Subject *subject, Material *material, Error *error);

// Has the doctor examine each material. Returns true if all their heights seem to be depths.
bool subject_examine(const Subject *subject, Report *report, Progress *progress);

void subject_free(Subject *subject);

END_C_DECLARATIONS
