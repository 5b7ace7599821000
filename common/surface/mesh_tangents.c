#include "surface/mesh_tangents.h"

#include "surface/portable/tangents.h"
#include "surface/weld.h"

#include <stdio.h>

static const TangentResult no_memory = {TANGENTS_NO_MEMORY, "out of memory for tangents"};

static TangentResult fault(TangentStatus status, const char *what, size_t which, const char *why) {
    TangentResult result = {.status = status, .message = ""};
    snprintf(result.message, sizeof result.message, "%s %llu %s", what, (unsigned long long)which,
             why);
    return result;
}

static TangentResult name_the_fault(const Mesh *mesh) {
    if (mesh->vertex_count >= NO_INDEX)
        return fault(TANGENTS_BAD_COUNT, "the vertex count", mesh->vertex_count, "is too large");
    SdMesh view = mesh_view(mesh, WELD_WITHOUT_TANGENT);
    size_t at = 0;
    int status = sd_check_mesh(&view, &at);
    if (status == SD_BAD_INDEX)
        return fault(TANGENTS_BAD_INDEX, "corner", at, "has an index out of range");
    if (status != SD_NOT_FINITE)
        return fault(TANGENTS_BAD_COUNT, "the index count", mesh->index_count,
                     "is too large or not a multiple of 3");
    SdVertex vertex = sd_vertex(&view, at);
    if (!sd_is_finite(vertex.position))
        return fault(TANGENTS_BAD_POSITION, "vertex", at, "has a NaN or infinite position");
    if (!sd_is_finite(vertex.normal))
        return fault(TANGENTS_BAD_NORMAL, "vertex", at, "has a NaN or infinite normal");
    return fault(TANGENTS_BAD_UV, "vertex", at, "has a NaN or infinite UV");
}

TangentResult mesh_corner_tangents(const Mesh *mesh, vec4s *tangents) {
    const TangentResult success = {.status = TANGENTS_OK, .message = ""};
    if (mesh->index_count == 0)
        return success;
    const Vertex *first = mesh->vertices;
    if (!first)
        return fault(TANGENTS_BAD_INDEX, "corner", 0, "has an index out of range");
    int status =
        sd_corner_tangents((float *)tangents, mesh->indices, mesh->index_count, first->position.raw,
                           first->normal.raw, first->uv.raw, mesh->vertex_count, sizeof *first);
    if (status == SD_OK)
        return success;
    return status == SD_NO_MEMORY ? no_memory : name_the_fault(mesh);
}

// Copies a vertex whenever a corner needs it with another tangent than its last copy has.
static bool split_vertices(const Mesh *mesh, const vec4s *tangents, Mesh *split) {
    uint32_t *last_copy = indices_allocate_empty(mesh->vertex_count), count = 0;
    bool ok = last_copy && mesh_allocate(split, mesh->index_count, mesh->index_count);
    for (size_t corner = 0; ok && corner < mesh->index_count; corner++) {
        uint32_t *copy = &last_copy[mesh->indices[corner]];
        if (*copy == NO_INDEX || !glms_vec4_eqv(split->vertices[*copy].tangent, tangents[corner])) {
            *copy = count++;
            split->vertices[*copy] = mesh->vertices[mesh->indices[corner]];
            split->vertices[*copy].tangent = tangents[corner];
        }
        split->indices[corner] = *copy;
    }
    split->vertex_count = count;
    free(last_copy);
    return ok;
}

// Keeps the first of each set of equal vertices, and closes up the gaps.
static bool merge_vertices(Mesh *mesh) {
    uint32_t *moved_to = weld_first_equals(mesh, WELD_WITH_TANGENT), count = 0;
    if (!moved_to)
        return false;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[count] = mesh->vertices[i];
        moved_to[i] = moved_to[i] == i ? count++ : moved_to[moved_to[i]];
    }
    for (size_t corner = 0; corner < mesh->index_count; corner++)
        mesh->indices[corner] = moved_to[mesh->indices[corner]];
    free(moved_to);
    mesh->vertex_count = count;
    Vertex *trimmed = realloc(mesh->vertices, (count + 1) * sizeof *trimmed);
    if (trimmed)
        mesh->vertices = trimmed;
    return trimmed;
}

TangentResult mesh_with_tangents(const Mesh *mesh, Mesh *result) {
    Mesh made = {0};
    vec4s *tangents = calloc(mesh->index_count + 1, sizeof *tangents);
    TangentResult outcome = tangents ? mesh_corner_tangents(mesh, tangents) : no_memory;
    bool is_split =
        tangents && outcome.status == TANGENTS_OK && split_vertices(mesh, tangents, &made);
    free(tangents);
    if (outcome.status == TANGENTS_OK && !(is_split && merge_vertices(&made))) {
        mesh_free(&made);
        outcome = no_memory;
    }
    *result = made;
    return outcome;
}
