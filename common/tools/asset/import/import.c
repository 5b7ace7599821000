#include "asset/import/import.h"

#include "asset/import/model_files.h"
#include "surface/mesh_tangents.h"

#include <assert.h>
#include <cglm/struct/affine.h>

bool import_check_size(Import *import, uint64_t triangles) {
    return triangles <= MAX_TRIANGLES ||
           error_set(import->error, "over the limit of %d triangles", MAX_TRIANGLES);
}

bool import_reserve(Import *import, uint64_t triangles, size_t parts, size_t placements) {
    if (triangles == 0)
        return error_set(import->error, "it has no triangles");
    if (!import_check_size(import, triangles))
        return false;
    LoadedAsset *asset = import->asset;
    asset->parts = calloc(parts + 1, sizeof *asset->parts);
    asset->placements = calloc(placements + 1, sizeof *asset->placements);
    import->keys = calloc(parts + 1, sizeof *import->keys); // at most one material for each part
    import->part_room = (int)parts;
    import->placement_room = (int)placements;
    return (asset->parts && asset->placements && import->keys) ||
           error_set(import->error, "out of memory");
}

bool import_list_file(Import *import, const char *name) {
    Path path = model_find_file(import->paths->model.text, name);
    return !path.text[0] || asset_list_file(import->asset, path.text, import->error);
}

// They colour a scan that has no map, but beside a map they are more often masks for a shader.
bool import_uses_scan_colors(Import *import, const ImportedMaterial *material) {
    if (material->has_albedo_map)
        report_add_once(import->report, FOUND_IGNORED, "vertex colours beside a colour map");
    else
        report_add_once(import->report, FOUND_APPLIED, "vertex colours");
    return !material->has_albedo_map;
}

static vec2s transform_uv(UvTransform transform, vec2s uv) {
    vec2s moved = glms_vec2_muladds(transform.along_u, uv.x, transform.offset);
    return glms_vec2_muladds(transform.along_v, uv.y, moved);
}

// A tangent points the way u grows, so it follows the new u: the first column of the transform's
// inverse, in the frame of the old tangent and bitangent. A transform that mirrors flips w.
static vec4s turn_tangent(UvTransform transform, vec3s normal, vec4s tangent) {
    float determinant = glms_vec2_cross(transform.along_u, transform.along_v);
    if (determinant == 0 || tangent.w == 0)
        return tangent;
    float sign = determinant < 0 ? -1.0f : 1.0f;
    vec3s from_tangent = glms_vec3_scale(glms_vec3(tangent), sign * transform.along_v.y);
    vec3s turned =
        glms_vec3_muladds(bitangent_of(normal, tangent), -sign * transform.along_u.y, from_tangent);
    return glms_vec4(direction_of(turned), sign * tangent.w);
}

// A tangent is no use if it has no direction along the surface. Such a one gets a w of 0.
static vec4s checked_tangent(vec3s normal, vec4s tangent) {
    vec3s direction = direction_of(glms_vec3(tangent));
    if (glms_vec3_norm(flatten(direction, normal)) < 1e-3f)
        return glms_vec4_zero();
    return glms_vec4(direction, tangent.w < 0 ? -1.0f : 1.0f);
}

// False if a position or a UV is not finite.
static bool prepare_vertices(Part *part, const ImportedMaterial *material) {
    for (size_t i = 0; i < part->mesh.vertex_count; i++) {
        Vertex *vertex = &part->mesh.vertices[i];
        vertex->normal = direction_of(vertex->normal);
        vertex->uv = transform_uv(material->relief_transform, vertex->uv);
        if (!glms_vec3_isvalid(vertex->position) || !isfinite(vertex->uv.x + vertex->uv.y))
            return false;
        vertex->tangent = checked_tangent(vertex->normal, vertex->tangent);
        vertex->tangent = turn_tangent(material->relief_transform, vertex->normal, vertex->tangent);
        part->has_tangents |= vertex->tangent.w != 0;
        if (part->paint) {
            float *uv = part->paint[i].albedo_uv;
            vec2s moved = transform_uv(material->albedo_transform, (vec2s){{uv[0], uv[1]}});
            memcpy(uv, moved.raw, sizeof moved.raw);
        }
    }
    return true;
}

// Compares the file's tangents with ours, and puts ours in the place of any that are missing.
static bool examine_tangents(Import *import, Mesh *mesh, bool has_uvs) {
    vec4s *ours = calloc(mesh->index_count + 1, sizeof *ours);
    if (!ours)
        return error_set(import->error, "out of memory");
    TangentResult result = mesh_corner_tangents(mesh, ours);
    if (result.status != TANGENTS_OK) {
        free(ours);
        return error_set(import->error, "%s", result.message);
    }
    doctor_examine_mesh(mesh, has_uvs, ours, &import->findings);
    for (size_t corner = 0; corner < mesh->index_count; corner++) {
        Vertex *vertex = &mesh->vertices[mesh->indices[corner]];
        if (vertex->tangent.w == 0) {
            vertex->tangent = ours[corner];
            import->findings.repaired_tangents++;
        }
    }
    free(ours);
    return true;
}

bool import_part(Import *import, Part *taken, bool has_uvs, const ImportedMaterial *material) {
    LoadedAsset *asset = import->asset;
    assert(asset->part_count < import->part_room);
    import->progress("Reading meshes", (float)asset->part_count / (float)import->part_room);
    Part *part = &asset->parts[asset->part_count++];
    *part = *taken;
    part->material = material->index;
    part->look = material->look;
    for (size_t i = 0; i < part->mesh.index_count; i++)
        if (part->mesh.indices[i] >= part->mesh.vertex_count)
            return error_set(import->error, "a face uses a vertex that is not there");
    if (!prepare_vertices(part, material))
        return error_set(import->error, "a position or UV is NaN or infinite");
    if (!part_fill_normals(part, &import->findings.missing_normals, import->error))
        return false;
    if (!has_uvs && map_files_any(&asset->materials[part->material].files))
        import->findings.without_uvs += part->mesh.index_count / 3;
    if (part->has_tangents)
        return examine_tangents(import, &part->mesh, has_uvs);
    doctor_examine_mesh(&part->mesh, has_uvs, NULL, &import->findings);
    return true;
}

void import_place(Import *import, int part, mat4s transform) {
    LoadedAsset *asset = import->asset;
    assert(asset->placement_count < import->placement_room);
    Placement *placement = &asset->placements[asset->placement_count++];
    placement->part = part;
    placement_set_transform(placement, transform);
}

// Centres the model's box, and makes its half diagonal 1. False if it has no finite size.
static bool fit(LoadedAsset *asset) {
    vec3s low = glms_vec3_broadcast(FLT_MAX), high = glms_vec3_broadcast(-FLT_MAX);
    Placement *end = asset->placements + asset->placement_count;
    for (const Placement *placement = asset->placements; placement < end; placement++) {
        const Mesh *mesh = &asset->parts[placement->part].mesh;
        mat4s transform = placement_transform(placement);
        for (size_t i = 0; i < mesh->index_count; i++) {
            vec3s point = glms_mat4_mulv3(transform, mesh->vertices[mesh->indices[i]].position, 1);
            low = glms_vec3_minv(low, point);
            high = glms_vec3_maxv(high, point);
        }
    }
    vec3s diagonal = glms_vec3_sub(high, low);
    float scale = (float)(2 / sqrt(wide_dot(diagonal, diagonal)));
    mat4s framing = glms_translate(glms_scale_make(glms_vec3_broadcast(scale)),
                                   glms_vec3_negate(glms_vec3_center(low, high)));
    for (Placement *placement = asset->placements; placement < end; placement++)
        placement_set_transform(placement, glms_mat4_mul(framing, placement_transform(placement)));
    return isnormal(scale);
}

bool import_finish(Import *import) {
    doctor_report_meshes(&import->findings, import->report);
    return fit(import->asset) || error_set(import->error, "it has no triangles of any size");
}
