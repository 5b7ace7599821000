// A material in textures, with the corrections made.
#pragma once

#include "app/maps.h"
#include "asset/doctor/corrections.h"
#include "asset/subject.h"

// Zeroed, it is not there yet.
typedef struct {
    MapTextures textures;
    GLuint cones;             // the compact ones, or 0
    GLuint mean_normals;      // for distance filtering, or 0
    Corrections corrections;  // that they were made with
    bool is_atlas;            // its heights rise at the rims of its UV islands
    bool has_derived_normals; // made from the heights, for a depth of MAPS_HEIGHT_SCALE
} GpuMaterial;

// Textures that are slow or large, and so are made only when they are wanted.
typedef struct {
    bool cones, mean_normals;
} Extras;

// How a material is worn. Zeroed, it tiles.
typedef struct {
    Sampling sampling;        // of the relief
    const LoadedAsset *model; // whose UVs may be an atlas, or NULL
    int material;             // its number in that model
} Wearing;

// Remakes whatever the corrections have put out of date.
bool gpu_material_update(GpuMaterial *material, const Maps *source, Corrections corrections,
                         Extras extras, Wearing wearing, Error *error);

// Sets the samplers and the material's uniforms of the program in use.
void gpu_material_bind(const GpuMaterial *material, const Look *look, float height_scale,
                       GLuint program);

// Leaves it zeroed.
void gpu_material_delete(GpuMaterial *material);
