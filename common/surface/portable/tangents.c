#include "tangents.h"

#include "corner_votes.h"
#include "fans.h"
#include "weld.h"

#include <assert.h>

enum { SD_FORWARD, SD_BACKWARD }; // the two ways round a vertex

// Until a corner's fan has been summed, its place in `tangents` holds its vote, with w = 0.
typedef struct {
    const SdMesh *mesh;
    SdTangent *tangents;
    SdVec3 *normals; // of each vertex, at unit length
    bool *collapsed; // of each face: two of its positions are equal
    bool *has_uvs;   // of each face: it has a tangent of its own
    int8_t *signs;   // of each face: its w, or 0 while it has none
    SdFans fans;
} SdWork;

// The unit direction in which u grows across a face, and in w the sign of its area in the texture.
// All zero if it has no such area.
static SdTangent sd_face_tangent(const SdVec3 p[3], const SdUv uv[3]) {
    float du1 = uv[1].u - uv[0].u, dv1 = uv[1].v - uv[0].v;
    float du2 = uv[2].u - uv[0].u, dv2 = uv[2].v - uv[0].v;
    float area = du1 * dv2 - du2 * dv1;
    float sign = (float)((area >= FLT_MIN) - (area <= -FLT_MIN));
    // Only the area's sign changes a direction, so there is no division to overflow.
    SdVec3 along =
        sd_sub(sd_scale(sd_sub(p[1], p[0]), dv2 * sign), sd_scale(sd_sub(p[2], p[0]), dv1 * sign));
    SdTangent tangent = {sd_direction(along), sign};
    return tangent;
}

static void sd_cast_votes(SdWork *work, size_t face) {
    const uint32_t *indices = &work->mesh->indices[3 * face];
    SdVec3 p[3], normals[3];
    SdUv uvs[3];
    for (int i = 0; i < 3; i++) {
        SdVertex vertex = sd_vertex(work->mesh, indices[i]);
        p[i] = vertex.position;
        uvs[i] = vertex.uv;
        normals[i] = work->normals[indices[i]];
    }
    SdTangent tangent = sd_face_tangent(p, uvs);
    work->collapsed[face] = sd_equal(p[0], p[1]) || sd_equal(p[1], p[2]) || sd_equal(p[2], p[0]);
    work->has_uvs[face] = !work->collapsed[face] && !sd_is_zero(tangent.along);
    if (work->has_uvs[face])
        work->signs[face] = (int8_t)tangent.w;
    sd_corner_votes(p, tangent.along, normals, &work->tangents[3 * face]);
}

static bool sd_is_settled(const SdWork *work, uint32_t corner) {
    return work->tangents[corner].w != 0;
}

// A corner joins a fan of its own sign. A face with no sign takes that of the first fan to reach
// it.
static bool sd_join_fan(SdWork *work, uint32_t corner, int8_t sign) {
    if (corner == SD_NO_INDEX || sd_is_settled(work, corner))
        return false;
    int8_t *face_sign = &work->signs[corner / 3];
    if (*face_sign == -sign)
        return false;
    *face_sign = sign;
    work->tangents[corner].w = sign;
    return true;
}

// The corners that have joined one fan so far.
typedef struct {
    SdVec3 votes; // their sum
    uint32_t count;
} SdTally;

// Goes one way round the vertex for as long as corners join. Returns the last that did.
static uint32_t sd_gather_votes(SdWork *work, uint32_t corner, int way, int8_t sign,
                                SdTally *tally) {
    uint32_t last = SD_NO_INDEX;
    while (sd_join_fan(work, corner, sign)) {
        tally->votes = sd_add(tally->votes, work->tangents[corner].along);
        tally->count++;
        last = corner;
        corner = work->fans.beside[way][corner];
    }
    return last;
}

// Walks both ways round the vertex from `start`, adding up votes, then hands the result to all.
static void sd_sum_fan(SdWork *work, uint32_t start) {
    int8_t sign = work->signs[start / 3];
    SdTally tally = {{0, 0, 0}, 0};
    uint32_t far_end = sd_gather_votes(work, start, SD_FORWARD, sign, &tally);
    sd_gather_votes(work, work->fans.beside[SD_BACKWARD][start], SD_BACKWARD, sign, &tally);

    SdVec3 normal = work->normals[work->mesh->indices[start]];
    SdTangent tangent = {sd_perpendicular(tally.votes, normal), (float)sign};
    uint32_t corner = far_end;
    for (uint32_t i = 0; i < tally.count; i++) {
        work->tangents[corner] = tangent;
        corner = work->fans.beside[SD_BACKWARD][corner];
    }
}

// A corner that no fan reached has no direction to offer. One of a collapsed face copies the first
// good corner at its vertex; any other gets some perpendicular, with the w that MikkTSpace gives
// it.
static bool sd_fill_in_the_rest(SdWork *work) {
    const float default_w = -1;
    const SdMesh *mesh = work->mesh;
    uint32_t *first_good = sd_empty_indices(mesh->vertex_count);
    if (!first_good)
        return false;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t vertex = mesh->indices[corner];
        if (sd_is_settled(work, corner) && first_good[vertex] == SD_NO_INDEX)
            first_good[vertex] = corner;
    }
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        if (sd_is_settled(work, corner))
            continue;
        uint32_t vertex = mesh->indices[corner];
        SdTangent tangent = {sd_perpendicular(sd_vec3(0, 0, 0), work->normals[vertex]), default_w};
        if (work->collapsed[corner / 3] && first_good[vertex] != SD_NO_INDEX)
            tangent = work->tangents[first_good[vertex]];
        work->tangents[corner] = tangent;
    }
    free(first_good);
    return true;
}

static bool sd_find_tangents(SdWork *work) {
    const SdMesh *mesh = work->mesh;
    for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++)
        work->normals[vertex] = sd_direction(sd_vertex(mesh, vertex).normal);

    // Each face offers its tangent to its three corners.
    bool all_have_uvs = true;
    for (size_t face = 0; face < mesh->index_count / 3; face++) {
        sd_cast_votes(work, face);
        all_have_uvs &= work->has_uvs[face];
    }

    // The corners round each vertex are linked into fans, and each fan agrees on one tangent.
    SdFans fans; // apart from `work`, or clang-tidy loses track of that struct's other arrays
    bool linked = sd_link_fans(mesh, work->collapsed, &fans);
    work->fans = fans;
    if (!linked)
        return false;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++)
        if (work->has_uvs[corner / 3] && !sd_is_settled(work, corner))
            sd_sum_fan(work, corner);
    if (all_have_uvs)
        return true;
    return sd_fill_in_the_rest(work);
}

static bool sd_welded_tangents(const SdMesh *welded, SdTangent *tangents) {
    size_t faces = welded->index_count / 3;
    assert(faces > 0);
    SdWork work;
    memset(&work, 0, sizeof work);
    work.mesh = welded;
    work.tangents = tangents;
    work.normals = (SdVec3 *)calloc(welded->vertex_count, sizeof *work.normals);
    work.collapsed = (bool *)calloc(faces, sizeof *work.collapsed);
    work.has_uvs = (bool *)calloc(faces, sizeof *work.has_uvs);
    work.signs = (int8_t *)calloc(faces, sizeof *work.signs);
    bool ok =
        work.normals && work.collapsed && work.has_uvs && work.signs && sd_find_tangents(&work);
    free(work.normals);
    free(work.collapsed);
    free(work.has_uvs);
    free(work.signs);
    free(work.fans.beside[0]);
    free(work.fans.beside[1]);
    return ok;
}

// Gives equal vertices one index, in a new array. Most meshes have none, and keep their own.
static bool sd_weld(SdMesh *mesh) {
    uint32_t *first = sd_first_equals(mesh);
    if (!first)
        return false;
    bool any_equal = false;
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        any_equal |= first[i] != i;
    if (any_equal) {
        uint32_t *welded = (uint32_t *)calloc(mesh->index_count, sizeof *welded);
        for (size_t corner = 0; welded && corner < mesh->index_count; corner++)
            welded[corner] = first[mesh->indices[corner]];
        mesh->indices = welded;
    }
    free(first);
    return mesh->indices != NULL;
}

int sd_corner_tangents_separate(float *tangents, const uint32_t *indices, size_t index_count,
                                const float *positions, size_t position_stride,
                                const float *normals, size_t normal_stride, const float *uvs,
                                size_t uv_stride, size_t vertex_count) {
    if (index_count == 0)
        return SD_OK;
    SdMesh mesh = {sd_attribute(positions, position_stride, 3),
                   sd_attribute(normals, normal_stride, 3),
                   sd_attribute(uvs, uv_stride, 2),
                   sd_attribute(NULL, 0, 4),
                   indices,
                   vertex_count,
                   index_count};
    size_t culprit;
    int status = tangents ? sd_check_mesh(&mesh, &culprit) : SD_BAD_ARGUMENT;
    if (status != SD_OK)
        return status;
    bool ok = sd_weld(&mesh) && sd_welded_tangents(&mesh, (SdTangent *)tangents);
    if (mesh.indices != indices)
        free((void *)mesh.indices);
    return ok ? SD_OK : SD_NO_MEMORY;
}

int sd_corner_tangents(float *tangents, const uint32_t *indices, size_t index_count,
                       const float *positions, const float *normals, const float *uvs,
                       size_t vertex_count, size_t stride) {
    return sd_corner_tangents_separate(tangents, indices, index_count, positions, stride, normals,
                                       stride, uvs, stride, vertex_count);
}
