// Public. Finds what is wrong with maps and meshes from their numbers. Nothing is changed here.
#pragma once

#include "asset/doctor/padding.h"
#include "asset/doctor/report.h"
#include "base/linkage.h"
#include "surface/map_set.h"

BEGIN_C_DECLARATIONS

// What is known about maps apart from their texels. Zeroed, nothing is.
typedef struct {
    bool named_depth, named_green_down; // which is believed unless the texels show otherwise
    bool needs_green_up;                // as a glTF does, whatever its maps are named
    EdgeCount edges;
    bool is_used_once;      // nothing repeats the maps, so they need not tile
    bool has_part_of_range; // by design, as one tile of a terrain has
} MapContext;

// Maps that are missing are passed over.
void doctor_examine_maps(const Maps *maps, MapContext context, Report *report);

// Starts zeroed, and adds up over a model's meshes.
typedef struct {
    size_t triangles, not_triangles, missing_normals, without_uvs;
    size_t degenerate, degenerate_uvs, mirrored;
    size_t corners_compared, corners_close, corners_flipped;
    double worst_degrees;
    size_t repaired_tangents;
} MeshFindings;

// `our_tangents` has one for each corner, to compare the mesh's own with. It may be NULL.
void doctor_examine_mesh(const Mesh *mesh, bool has_uvs, const vec4s *our_tangents,
                         MeshFindings *findings);
void doctor_report_meshes(const MeshFindings *found, Report *report);

END_C_DECLARATIONS
