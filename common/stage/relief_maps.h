// Internal. The five maps of a material, from images or from the files of `surface-maps pack`.
#pragma once

#include "app/maps.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

// Zeroed, it is not there yet.
typedef struct {
    MapTextures maps;
    GLuint roughness, cones;
} ReliefMaps;

// One of the course's, unless the command line gives maps.
bool relief_maps_load(const char *name, ReliefMaps *material, Error *error);

bool relief_maps_load_packed(const char *folder, ReliefMaps *material, Error *error);

// White and level, with one roughness.
bool relief_maps_make_plain(float roughness, ReliefMaps *material, Error *error);

// Sets the samplers of the program in use. It leaves the units from RELIEF_FREE_UNIT on alone.
enum { RELIEF_FREE_UNIT = MAPS_FREE_UNIT + 2 };
void relief_maps_bind(GLuint program, const ReliefMaps *material);

void relief_maps_delete(ReliefMaps *material);

END_C_DECLARATIONS
