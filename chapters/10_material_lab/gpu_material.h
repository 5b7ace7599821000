// A material in textures, with the corrections made.
#pragma once

#include "app/maps.h"
#include "asset/doctor/corrections.h"
#include "asset/import/part.h"

// Zeroed, it is not there yet.
typedef struct {
    MapTextures textures;
    GLuint mean_normals;      // for distance filtering, or 0
    Corrections corrections;  // that they were made with
    bool has_derived_normals; // made from the heights, for a depth of MAPS_HEIGHT_SCALE
} GpuMaterial;

// Textures that are slow or large, and so are made only when they are wanted.
typedef struct {
    bool cones, mean_normals;
} Extras;

// Remakes whatever the corrections have put out of date.
bool gpu_material_update(GpuMaterial *material, const Maps *source, Corrections corrections,
                         Extras extras, Error *error);

// Sets the samplers and the material's uniforms of the program in use.
void gpu_material_bind(const GpuMaterial *material, const Look *look, float height_scale,
                       GLuint program);

// Leaves it zeroed.
void gpu_material_delete(GpuMaterial *material);
