// Ear clipping: cut off a corner whose triangle holds no other corner, until three are left.
#include "asset/import/polygon.h"

enum { MOST_CONCAVE_CORNERS = 4096 };

typedef struct {
    const Vertex *corners;
    vec3s normal;
} Face;

// Positive if the way from a through b to c turns the way that the face winds.
static float turn(Face face, uint32_t a, uint32_t b, uint32_t c) {
    vec3s from = face.corners[a].position;
    return glms_vec3_dot(face.normal,
                         glms_vec3_cross(glms_vec3_sub(face.corners[b].position, from),
                                         glms_vec3_sub(face.corners[c].position, from)));
}

static bool is_convex(Face face, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (turn(face, i, (i + 1) % count, (i + 2) % count) < 0)
            return false;
    return true;
}

// A face with a hole visits some places twice, and those do not count as inside.
static bool is_ear(Face face, const uint32_t *next, uint32_t a) {
    uint32_t b = next[a], c = next[b];
    if (turn(face, a, b, c) <= 0)
        return false;
    for (uint32_t other = next[c]; other != a; other = next[other])
        if (turn(face, a, b, other) > 0 && turn(face, b, c, other) > 0 &&
            turn(face, c, a, other) >= 0)
            return false;
    return true;
}

static void add_triangle(Mesh *mesh, uint32_t first, uint32_t a, uint32_t b, uint32_t c) {
    mesh->indices[mesh->index_count++] = first + a;
    mesh->indices[mesh->index_count++] = first + b;
    mesh->indices[mesh->index_count++] = first + c;
}

bool polygon_cut(Mesh *mesh, uint32_t first, uint32_t count, Error *error) {
    Face face = {mesh->vertices + first};
    vec3s origin = face.corners[0].position;
    for (uint32_t i = 1; i + 1 < count; i++)
        face.normal = glms_vec3_add(
            face.normal, glms_vec3_cross(glms_vec3_sub(face.corners[i].position, origin),
                                         glms_vec3_sub(face.corners[i + 1].position, origin)));
    face.normal = direction_of(face.normal);
    if (count == 3 || is_convex(face, count)) {
        for (uint32_t i = 1; i + 1 < count; i++)
            add_triangle(mesh, first, 0, i, i + 1);
        return true;
    }
    if (count > MOST_CONCAVE_CORNERS)
        return error_set(error, "a concave face is over the limit of %d corners",
                         MOST_CONCAVE_CORNERS);
    uint32_t next[MOST_CONCAVE_CORNERS], a = 0;
    for (uint32_t i = 0; i < count; i++)
        next[i] = (i + 1) % count;
    bool has_ears = true; // a face that crosses itself runs out of them, and the rest is a fan
    for (uint32_t left = count; left >= 3; left--) {
        for (uint32_t tries = 0; has_ears && !is_ear(face, next, a); a = next[a])
            has_ears = ++tries < left;
        add_triangle(mesh, first, a, next[a], next[next[a]]);
        next[a] = next[next[a]];
    }
    return true;
}
