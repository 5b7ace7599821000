#include "faces.h"

static bool sd_is_hard_edge(const SdMesh *mesh, uint32_t corner, uint32_t twin) {
    return !sd_is_same_way(sd_corner_vertex(mesh, corner).normal,
                           sd_corner_vertex(mesh, sd_next_corner(twin)).normal) ||
           !sd_is_same_way(sd_corner_vertex(mesh, sd_next_corner(corner)).normal,
                           sd_corner_vertex(mesh, twin).normal);
}

static SdRow sd_row_through(SdVec3 gradient, SdVec3 point, float value) {
    SdRow row = {gradient, value - sd_dot(gradient, point)};
    return row;
}

static SdFace sd_face_of_triangle(const SdMesh *mesh, uint32_t triangle) {
    SdVertex a = sd_corner_vertex(mesh, 3 * triangle), b = sd_corner_vertex(mesh, 3 * triangle + 1),
             c = sd_corner_vertex(mesh, 3 * triangle + 2);
    SdVec3 normal = sd_triangle_normal(mesh, 3 * triangle);
    SdVec3 to_b = sd_sub(b.position, a.position), to_c = sd_sub(c.position, a.position);

    // The share of b in a point grows square to the opposite edge, and so does that of c.
    float per_area = 1 / sd_dot(sd_cross(to_b, to_c), normal);
    SdVec3 b_share = sd_scale(sd_cross(to_c, normal), per_area);
    SdVec3 c_share = sd_scale(sd_cross(normal, to_b), per_area);
    SdVec3 u = sd_add(sd_scale(b_share, b.uv.u - a.uv.u), sd_scale(c_share, c.uv.u - a.uv.u));
    SdVec3 v = sd_add(sd_scale(b_share, b.uv.v - a.uv.v), sd_scale(c_share, c.uv.v - a.uv.v));

    SdVec3 spread = sd_cross(sd_direction(u), sd_direction(v));
    if (!(sd_dot(spread, spread) > 1e-8f)) { // the UVs have no area, so any axes will do
        u = sd_perpendicular(u, normal);
        v = sd_cross(normal, u);
    }
    SdFace face = {sd_row_through(normal, a.position, 0), sd_row_through(u, a.position, a.uv.u),
                   sd_row_through(v, a.position, a.uv.v), 0, 0};
    return face;
}

// `seed` is the vertex that the face grew from. Rounding grows with the distance from it.
static bool sd_fits_face(const SdFace *face, SdVertex seed, SdVertex vertex) {
    SdVec3 offset = sd_sub(vertex.position, seed.position);
    float u = vertex.uv.u - seed.uv.u, v = vertex.uv.v - seed.uv.v;
    float uv_slack = 1e-3f * (fabsf(u) + fabsf(v));
    return fabsf(sd_dot(face->height.gradient, offset)) <= 1e-3f * sqrtf(sd_dot(offset, offset)) &&
           fabsf(sd_dot(face->u.gradient, offset) - u) <= uv_slack &&
           fabsf(sd_dot(face->v.gradient, offset) - v) <= uv_slack;
}

static bool sd_triangle_fits(const SdFace *face, SdVertex seed, const SdMesh *mesh,
                             uint32_t triangle) {
    bool fits = true;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        SdVertex vertex = sd_corner_vertex(mesh, corner);
        fits = fits && sd_fits_face(face, seed, vertex);
    }
    return fits;
}

// A flood fill. The face's own part of the list of triangles serves as the queue.
static void sd_grow_face(SdFaces *faces, const SdMesh *mesh, const uint32_t *twins, uint32_t from) {
    SdFace face = sd_face_of_triangle(mesh, from);
    SdVertex seed = sd_corner_vertex(mesh, 3 * from);
    face.first = face.end = faces->count > 0 ? faces->all[faces->count - 1].end : 0;
    faces->triangles[face.end++] = from;
    faces->face_of[from] = faces->count;
    for (uint32_t i = 3 * face.first; i < 3 * face.end; i++) {
        uint32_t twin = twins[3 * faces->triangles[i / 3] + i % 3];
        if (twin != SD_NO_INDEX && faces->face_of[twin / 3] == SD_NO_INDEX &&
            sd_triangle_fits(&face, seed, mesh, twin / 3)) {
            faces->triangles[face.end++] = twin / 3;
            faces->face_of[twin / 3] = faces->count;
        }
    }
    faces->all[faces->count++] = face;
}

bool sd_find_faces(SdFaces *faces, const SdMesh *mesh, const uint32_t *twins) {
    size_t triangles = mesh->index_count / 3;
    faces->all = (SdFace *)calloc(triangles + 1, sizeof *faces->all);
    faces->count = 0;
    faces->face_of = sd_empty_indices(triangles);
    faces->triangles = sd_empty_indices(triangles);
    if (!faces->all || !faces->face_of || !faces->triangles)
        return false;
    for (uint32_t triangle = 0; triangle < triangles; triangle++)
        if (faces->face_of[triangle] == SD_NO_INDEX)
            sd_grow_face(faces, mesh, twins, triangle);
    return true;
}

void sd_free_faces(SdFaces *faces) {
    free(faces->all);
    free(faces->face_of);
    free(faces->triangles);
}

// An edge needs ends only if its neighbour's plane goes on through the face itself.
static SdRow sd_extent_of(const SdFaces *faces, const SdFace *face, SdEdge edge, const SdMesh *mesh,
                          const uint32_t *twins) {
    SdRow plane = faces->all[edge.neighbour].height;
    SdVec3 along = sd_direction(sd_cross(face->height.gradient, plane.gradient));
    float from = FLT_MAX, to = -FLT_MAX, within = 0, beyond = 0;
    for (uint32_t i = 3 * face->first; i < 3 * face->end; i++) {
        uint32_t corner = 3 * faces->triangles[i / 3] + i % 3;
        SdVec3 start = sd_corner_vertex(mesh, corner).position;
        SdVec3 end = sd_corner_vertex(mesh, sd_next_corner(corner)).position;
        float past = edge.is_convex ? sd_row_at(plane, start) : -sd_row_at(plane, start);
        beyond = fmaxf(beyond, past);
        within = fmaxf(within, -past);
        if (twins[corner] != SD_NO_INDEX && faces->face_of[twins[corner] / 3] == edge.neighbour) {
            from = fminf(from, fminf(sd_dot(along, start), sd_dot(along, end)));
            to = fmaxf(to, fmaxf(sd_dot(along, start), sd_dot(along, end)));
        }
    }
    SdRow endless = {{0, 0, 0}, 0.5f};
    if (beyond <= 1e-3f * within || !(to > from))
        return endless;
    SdRow row = {sd_scale(along, 1 / (to - from)), -from / (to - from)};
    return row;
}

static bool sd_has_neighbour(const SdEdge *edges, int count, uint32_t neighbour) {
    for (int i = 0; i < count; i++)
        if (edges[i].neighbour == neighbour)
            return true;
    return false;
}

int sd_find_edges(SdEdge edges[SD_MOST_EDGES], const SdFaces *faces, uint32_t face,
                  const SdMesh *mesh, const uint32_t *twins) {
    const SdFace *own = &faces->all[face];
    int count = 0;
    bool has_hard_edge = false;
    for (uint32_t i = 3 * own->first; i < 3 * own->end; i++) {
        uint32_t corner = 3 * faces->triangles[i / 3] + i % 3, twin = twins[corner];
        if (twin == SD_NO_INDEX || twin == corner)
            continue;
        uint32_t neighbour = faces->face_of[twin / 3];
        SdVec3 normal = own->height.gradient, beside = faces->all[neighbour].height.gradient;
        bool is_hard = !sd_is_same_way(normal, beside) && sd_is_hard_edge(mesh, corner, twin);
        bool is_sharp = sd_dot(normal, beside) < 0.9f; // over 26 degrees, which no normals can hide
        has_hard_edge = has_hard_edge || is_hard;
        if (!(is_hard || is_sharp) || sd_has_neighbour(edges, count, neighbour))
            continue;
        if (count == SD_MOST_EDGES)
            return 0;
        SdVec3 far_corner = sd_corner_vertex(mesh, sd_previous_corner(twin)).position;
        SdVec3 away = sd_sub(far_corner, sd_corner_vertex(mesh, twin).position);
        SdEdge edge = {neighbour, sd_dot(own->height.gradient, away) < 0, {{0, 0, 0}, 0}};
        edges[count++] = edge;
    }
    if (!has_hard_edge)
        return 0;
    for (int i = 0; i < count; i++)
        edges[i].along = sd_extent_of(faces, own, edges[i], mesh, twins);
    return count;
}
