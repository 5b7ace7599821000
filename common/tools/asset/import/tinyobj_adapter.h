// Internal. tinyobjloader, behind a C interface. It gets text that obj_text.h or mtl.h has tidied.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>

BEGIN_C_DECLARATIONS

// Indices from 0, not yet checked. One that is missing is negative.
typedef struct {
    int position, normal, uv;
} ObjCorner;

// The corners of its faces, one face after another.
typedef struct {
    const char *name;
    const ObjCorner *corners;
    size_t face_count;
} ObjObject;

// Release it with tinyobj_free_geometry, whether or not reading succeeded.
typedef struct {
    const float *positions, *normals, *uvs; // three, three and two numbers each
    const float *colors;                    // three for each position, or NULL
    size_t position_count, normal_count, uv_count;
    const ObjObject *objects;
    size_t object_count;
    void *storage;
} ObjGeometry;

bool tinyobj_read_geometry(char *text, ObjGeometry *geometry, Error *error);
void tinyobj_free_geometry(ObjGeometry *geometry);

typedef struct {
    const char *name; // empty for no map
    float offset[2], scale[2], multiplier;
    bool is_clamped;
} MtlMap;

typedef struct {
    const char *name;
    float color[3], opacity;
    MtlMap albedo, normal, height, bump, mask;
} MtlMaterial;

// Starts zeroed. Release it with tinyobj_free_materials.
typedef struct {
    const MtlMaterial *items;
    int count;
    void *storage;
} MtlMaterials;

// The statement that gives a material its name. Some versions of tinyobjloader keep only the first
// word after `newmtl`, but all keep the whole of a statement that they do not know.
#define MTL_WHOLE_NAME "whole_name"

// Adds the materials of one file to the list.
bool tinyobj_read_materials(char *text, MtlMaterials *materials, Error *error);
void tinyobj_free_materials(MtlMaterials *materials);

END_C_DECLARATIONS
