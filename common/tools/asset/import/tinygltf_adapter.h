// Internal. tinygltf, behind a C interface. Every index is -1 for none, and one that is out of
// range gives an item with nothing in it. Pointers last until gltf_close.
#pragma once

#include "base/error.h"
#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

typedef struct Gltf Gltf;

// Returns NULL only when out of memory. Otherwise, *ok says whether all of it could be read; what
// gltf_summary and gltf_extension tell is known even if not. Images in other files are not read.
Gltf *gltf_open(const char *path, const char *bytes, size_t size, bool *ok, Error *error);
void gltf_close(Gltf *gltf);

typedef struct {
    bool is_version_1, has_skins, has_animations;
    int meshes, scenes;
} GltfSummary;

GltfSummary gltf_summary(const Gltf *gltf);

// These two return NULL past the end of their lists. The files are the buffers and the images.
const char *gltf_extension(const Gltf *gltf, int index, bool is_required);
const char *gltf_file_name(const Gltf *gltf, int index);

// Each array of numbers is NULL if the node has none of the right length.
typedef struct {
    const double *matrix, *translation, *rotation, *scale;
    const int *children;
    int child_count, mesh;
} GltfNode;

GltfNode gltf_node(const Gltf *gltf, int index);

// A node whose children are the roots of the default scene.
GltfNode gltf_scene(const Gltf *gltf);

typedef struct {
    const Gltf *gltf;
    int mesh, number; // which one it is
    int mode, material, indices;
    bool has_morph_targets;
} GltfPrimitive;

int gltf_primitive_count(const Gltf *gltf, int mesh);
GltfPrimitive gltf_primitive(const Gltf *gltf, int mesh, int number);

// The accessor of an attribute such as "NORMAL".
int gltf_attribute(GltfPrimitive primitive, const char *name);

// Its data is NULL unless all of it lies inside its buffer.
typedef struct {
    const uint8_t *data;
    size_t size, stride;
} GltfView;

GltfView gltf_view(const Gltf *gltf, int index);

typedef struct {
    int view_index; // with none, the array is all zeros
    GltfView view;
    size_t offset;
    int type; // of each number, as OpenGL names it
} GltfArray;

// Zeroed, it is an attribute that is missing.
typedef struct {
    size_t count;
    size_t sparse_count; // of the elements that are replaced
    int width;           // numbers in each element
    bool is_normalised;
    GltfArray elements, sparse_indices, sparse_elements;
} GltfAccessor;

GltfAccessor gltf_accessor(const Gltf *gltf, int index);

typedef struct {
    bool is_named; // by the material, though its image may be missing
    int image;
    const char *uri;
    GltfView bytes; // of an image inside the model
    int uv_set, wrap_s, wrap_t, mag_filter;
    bool has_transform;
    float offset[2], scale[2], rotation;
} GltfMap;

typedef struct {
    bool exists, is_double_sided;
    float color[4], alpha_cutoff, normal_scale;
    const char *alpha_mode;
    GltfMap albedo, normal;
    bool has_roughness_map, has_occlusion_map, has_emission_map;
} GltfMaterial;

GltfMaterial gltf_material(const Gltf *gltf, int index);

END_C_DECLARATIONS
