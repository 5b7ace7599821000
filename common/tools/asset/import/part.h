// Public. One mesh of a model, and how its material is laid on it.
#pragma once

#include "base/error.h"
#include "base/linkage.h"
#include "surface/mesh.h"

BEGIN_C_DECLARATIONS

typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } Wrap;

// Zeroed, a map repeats and is filtered smoothly.
typedef struct {
    Wrap wrap_u, wrap_v;
    bool is_blocky; // magnified texels stay squares
} Sampling;

typedef struct {
    vec3s tint;         // multiplies the colour map
    float opacity;      // multiplies its alpha
    float alpha_cutoff; // below this alpha there is a hole; 0 for none
    float normal_scale; // multiplies the normal map's slopes
    float depth_scale;  // multiplies the height map's depth
    Sampling albedo_sampling, relief_sampling;
    bool is_one_sided;
    bool has_albedo_uvs; // the colour map lies otherwise than the relief, at Paint.albedo_uv
} Look;

// A look that changes nothing.
#define PLAIN_LOOK ((Look){.tint = {{1, 1, 1}}, .opacity = 1, .normal_scale = 1, .depth_scale = 1})

// What a vertex may have beyond a Vertex.
typedef struct {
    float color[4]; // linear, with alpha; it multiplies the colour map
    float albedo_uv[2];
} Paint;

// Owns its mesh and paint. Release it with part_free.
typedef struct {
    Mesh mesh;    // its UVs are those of the normal and height maps, with any transform applied
    Paint *paint; // one for each vertex, or NULL
    bool has_tangents;
    int material;
    Look look;
} Part;

// Room for a part's vertices, with white paint if it is asked for. On failure it is empty.
bool part_allocate(Part *part, size_t vertex_count, size_t index_count, bool is_painted,
                   Error *error);

// Makes a copy whose tangents are those of surface/mesh_tangents.h. On failure it is empty.
bool part_with_our_tangents(const Part *part, Part *copy, Error *error);

// Gives each corner that has no normal its face's, and adds their number to *filled.
bool part_fill_normals(Part *part, size_t *filled, Error *error);

void part_free(Part *part);

END_C_DECLARATIONS
