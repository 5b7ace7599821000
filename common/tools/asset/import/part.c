#include "asset/import/part.h"

#include "surface/mesh_tangents.h"

bool part_allocate(Part *part, size_t vertex_count, size_t index_count, bool is_painted,
                   Error *error) {
    part->paint = is_painted ? malloc((vertex_count + 1) * sizeof *part->paint) : NULL;
    for (size_t i = 0; part->paint && i < vertex_count; i++)
        part->paint[i] = (Paint){.color = {1, 1, 1, 1}};
    if ((part->paint || !is_painted) && mesh_allocate(&part->mesh, vertex_count, index_count))
        return true;
    free(part->paint);
    *part = (Part){0};
    error_set(error, "out of memory");
    return false;
}

void part_free(Part *part) {
    mesh_free(&part->mesh);
    free(part->paint);
    part->paint = NULL;
}

// Gives each corner a vertex of its own.
static bool unshare_vertices(Part *part, Error *error) {
    size_t corners = part->mesh.index_count;
    Part apart = *part;
    if (!part_allocate(&apart, corners, corners, part->paint, error))
        return false;
    for (uint32_t corner = 0; corner < corners; corner++) {
        uint32_t source = part->mesh.indices[corner];
        apart.mesh.vertices[corner] = part->mesh.vertices[source];
        apart.mesh.indices[corner] = corner;
        if (part->paint)
            apart.paint[corner] = part->paint[source];
    }
    part_free(part);
    *part = apart;
    return true;
}

// mesh_with_tangents merges equal vertices, and knows nothing of paint. So paint is put back corner
// by corner, and a corner whose vertex already has other paint gets a vertex of its own.
static bool restore_paint(const Part *original, Part *merged, Error *error) {
    const Mesh *mesh = &merged->mesh;
    uint32_t *first_user = indices_allocate_empty(mesh->vertex_count); // a vertex of the original
    if (!first_user)
        return error_set(error, "out of memory");
    size_t strays = 0;
    for (size_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t *user = &first_user[mesh->indices[corner]];
        if (*user == NO_INDEX)
            *user = original->mesh.indices[corner];
        strays += *user != original->mesh.indices[corner];
    }
    Part painted = *merged;
    bool ok = part_allocate(&painted, mesh->vertex_count + strays, mesh->index_count, true, error);
    uint32_t next_free = (uint32_t)mesh->vertex_count;
    for (size_t corner = 0; ok && corner < mesh->index_count; corner++) {
        uint32_t shared = mesh->indices[corner], source = original->mesh.indices[corner];
        uint32_t target = first_user[shared] == source ? shared : next_free++;
        painted.mesh.vertices[target] = mesh->vertices[shared];
        painted.paint[target] = original->paint[source];
        painted.mesh.indices[corner] = target;
    }
    free(first_user);
    part_free(merged);
    *merged = painted;
    return ok;
}

bool part_with_our_tangents(const Part *part, Part *copy, Error *error) {
    *copy = (Part){.has_tangents = true, .material = part->material, .look = part->look};
    TangentResult result = mesh_with_tangents(&part->mesh, &copy->mesh);
    if (result.status != TANGENTS_OK)
        return error_set(error, "%s", result.message);
    if (!part->paint || restore_paint(part, copy, error))
        return true;
    part_free(copy);
    return false;
}

static vec3s face_normal(const Mesh *mesh, uint32_t corner) {
    vec3s here = mesh->vertices[mesh->indices[corner]].position;
    vec3s next = mesh->vertices[mesh->indices[next_corner(corner)]].position;
    vec3s previous = mesh->vertices[mesh->indices[previous_corner(corner)]].position;
    vec3s to_next = direction_of(glms_vec3_sub(next, here));
    vec3s to_previous = direction_of(glms_vec3_sub(previous, here));
    return direction_of(glms_vec3_cross(to_next, to_previous));
}

bool part_fill_normals(Part *part, size_t *filled, Error *error) {
    bool any_missing = false;
    for (size_t corner = 0; corner < part->mesh.index_count; corner++)
        any_missing |= is_zero(part->mesh.vertices[part->mesh.indices[corner]].normal);
    if (!any_missing)
        return true;
    if (!unshare_vertices(part, error)) // faces that shared a vertex could not each be flat
        return false;
    for (uint32_t corner = 0; corner < part->mesh.index_count; corner++) {
        Vertex *vertex = &part->mesh.vertices[corner];
        if (!is_zero(vertex->normal))
            continue;
        vertex->normal = face_normal(&part->mesh, corner);
        *filled += !is_zero(vertex->normal);
    }
    return true;
}
