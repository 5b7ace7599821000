// Internal. A glTF 2.0 file: its JSON, and the bytes that the JSON points at.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "base/path.h"

#include <cjson/cJSON.h>
#include <stdint.h>

BEGIN_C_DECLARATIONS

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

// The members of one of the file's top-level arrays, to be found by number in one step.
typedef struct {
    const cJSON **items;
    int count;
} Table;

// Release it with gltf_close, whether or not gltf_open succeeded.
typedef struct {
    const char *path;
    cJSON *json;
    Table accessors, views, buffers, images, materials, meshes, nodes, samplers, scenes, textures;
    bool is_version_1;
    size_t binary_start, binary_size;  // a GLB's own buffer, within the file
    Bytes *buffer_bytes, *image_bytes; // each is read when it is first asked for
} Gltf;

// Reads the JSON alone, so that a model can be refused before its buffers are read.
bool gltf_open(const char *path, Gltf *gltf, Error *error);
void gltf_close(Gltf *gltf);

// These bytes last until gltf_close.
bool gltf_view_bytes(Gltf *gltf, int view, Bytes *bytes, Error *error);

// The same for an image. They are empty if it is in a file of its own.
bool gltf_image_bytes(Gltf *gltf, int image, Bytes *bytes, Error *error);

// All of these take NULL for an object. What is missing gives NULL, "", -1 or the fallback.
const cJSON *table_item(Table table, int index);
const cJSON *json_member(const cJSON *object, const char *name);
const cJSON *json_extension(const cJSON *object, const char *name);
const char *json_text(const cJSON *object, const char *name);
float json_float(const cJSON *object, const char *name, float fallback);
int json_as_index(const cJSON *number);
int json_index(const cJSON *object, const char *name);

// A count of bytes or elements, which is 0 if it is missing.
uint64_t json_size(const cJSON *object, const char *name);

// Leaves `values` as they are unless the member is an array of `count` numbers.
void json_floats(const cJSON *object, const char *name, float *values, int count);

END_C_DECLARATIONS
