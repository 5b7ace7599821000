// Internal. A material as a model's file describes it, in terms that all formats share.
#pragma once

#include "asset/import/map_words.h"
#include "asset/import/part.h"

// uv' = u * along_u + v * along_v + offset, with v growing upward.
typedef struct {
    vec2s along_u, along_v, offset;
} UvTransform;

typedef struct {
    Path name;         // as the model spells it; empty for no map
    const void *bytes; // of an image inside the model, or NULL. The reader owns them
    size_t size;
    int uv_set;
    UvTransform transform;
    Sampling sampling;
    float scale; // of its slopes or depths
} MapReference;

// A reference to no map, with nothing turned or scaled.
#define NO_MAP ((MapReference){.transform = {.along_u = {{1, 0}}, .along_v = {{0, 1}}}, .scale = 1})

typedef struct {
    MapReference maps[ROLE_COUNT];
    MapReference bump; // which may hold normals or heights
    vec3s color;
    bool color_multiplies; // the colour map, as in glTF. In other formats a map replaces it
    float opacity, alpha_cutoff;
    bool is_one_sided;
} ModelMaterial;

#define PLAIN_MODEL_MATERIAL                                                                       \
    ((ModelMaterial){                                                                              \
        .maps = {NO_MAP, NO_MAP, NO_MAP}, .bump = NO_MAP, .color = {{1, 1, 1}}, .opacity = 1})
