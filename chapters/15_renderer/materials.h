// The five maps of a material, from images or from the files of `surface-maps pack`.
#pragma once

#include "app/maps.h"

// Zeroed, it is not there yet.
typedef struct {
    MapTextures maps;
    GLuint roughness, cones;
} Material;

// One of the course's, unless the command line gives maps.
bool material_load(const char *name, Material *material, Error *error);

bool material_load_packed(const char *folder, Material *material, Error *error);

// White and level, with one roughness.
bool material_make_plain(float roughness, Material *material, Error *error);

// Sets the samplers of the program in use. It leaves the units from MATERIAL_FREE_UNIT on alone.
enum { MATERIAL_FREE_UNIT = MAPS_FREE_UNIT + 2 };
void material_bind(GLuint program, const Material *material);

void material_delete(Material *material);
