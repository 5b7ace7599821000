#include "twins.h"

#include "weld.h"

// An edge between two places, the lower numbered first.
typedef struct {
    uint32_t low, high, corner;
} SdHalfEdge;

enum { SD_MOST_TRIANGLES_AT_EDGE = 16 };

SdVec3 sd_triangle_normal(const SdMesh *mesh, uint32_t corner) {
    uint32_t first = corner - corner % 3;
    SdVertex a = sd_corner_vertex(mesh, first), b = sd_corner_vertex(mesh, first + 1),
             c = sd_corner_vertex(mesh, first + 2);
    SdVec3 normal = sd_direction(sd_cross(sd_direction(sd_sub(b.position, a.position)),
                                          sd_direction(sd_sub(c.position, a.position))));
    return sd_dot(normal, sd_add(a.normal, sd_add(b.normal, c.normal))) < 0 ? sd_scale(normal, -1)
                                                                            : normal;
}

// For each vertex, the first that is at its place. The two sides of a seam often differ in their
// last bits, so places are rounded to a fine grid, whose lines avoid round numbers.
static uint32_t *sd_find_places(const SdMesh *mesh) {
    float *rounded = (float *)calloc(3 * mesh->vertex_count + 1, sizeof *rounded);
    if (!rounded)
        return NULL;
    SdVec3 origin = sd_corner_vertex(mesh, 0).position;
    double size = FLT_MIN;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        SdVec3 offset = sd_sub(sd_corner_vertex(mesh, corner).position, origin);
        size = fmax(size, fmaxf(fabsf(offset.x), fmaxf(fabsf(offset.y), fabsf(offset.z))));
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        SdVec3 offset = sd_sub(sd_vertex(mesh, i).position, origin);
        const float parts[3] = {offset.x, offset.y, offset.z};
        for (int axis = 0; axis < 3; axis++)
            rounded[3 * i + axis] = (float)floor(parts[axis] / size * 131072 + 0.37);
    }
    SdMesh grid = *mesh;
    grid.positions = grid.normals = grid.uvs = sd_attribute(rounded, 0, 3);
    grid.tangents.first = NULL;
    uint32_t *places = sd_first_equals(&grid);
    free(rounded);
    return places;
}

static int sd_compare_edges(const void *first, const void *second) {
    const SdHalfEdge *a = (const SdHalfEdge *)first, *b = (const SdHalfEdge *)second;
    if (a->low != b->low)
        return a->low < b->low ? -1 : 1;
    if (a->high != b->high)
        return a->high < b->high ? -1 : 1;
    return a->corner < b->corner ? -1 : a->corner > b->corner;
}

// From a corner's edge into its triangle, square to the edge.
static SdVec3 sd_inward(const SdMesh *mesh, uint32_t corner) {
    SdVec3 start = sd_corner_vertex(mesh, corner).position;
    SdVec3 end = sd_corner_vertex(mesh, sd_next_corner(corner)).position;
    SdVec3 opposite = sd_corner_vertex(mesh, sd_previous_corner(corner)).position;
    return sd_direction(sd_flatten(sd_sub(opposite, start), sd_direction(sd_sub(end, start))));
}

// Of the edges that run the other way, the one whose triangle comes first on turning into the
// solid. So two boxes that touch stay two closed boxes.
static uint32_t sd_choose_twin(const SdMesh *mesh, const uint32_t *places, const SdHalfEdge *edges,
                               size_t count, uint32_t corner) {
    SdVec3 normal = sd_triangle_normal(mesh, corner), inward = sd_inward(mesh, corner);
    uint32_t twin = SD_NO_INDEX;
    float least = FLT_MAX;
    for (size_t i = 0; i < count; i++) {
        uint32_t other = edges[i].corner;
        bool is_fold = sd_dot(normal, sd_triangle_normal(mesh, other)) < -0.9f;
        if (places[mesh->indices[other]] == places[mesh->indices[corner]] || is_fold)
            continue;
        SdVec3 across = sd_inward(mesh, other);
        float angle = atan2f(sd_dot(across, normal), -sd_dot(across, inward)); // 0 if it is flat
        if (angle < least) {
            least = angle;
            twin = other;
        }
    }
    return twin;
}

// Lists the edges of the triangles that have an area, with equal ones side by side.
static size_t sd_list_edges(const SdMesh *mesh, const uint32_t *places, SdHalfEdge *edges,
                            uint32_t *twins) {
    size_t count = 0;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t from = places[mesh->indices[corner]];
        uint32_t to = places[mesh->indices[sd_next_corner(corner)]];
        uint32_t opposite = places[mesh->indices[sd_previous_corner(corner)]];
        SdHalfEdge edge = {from < to ? from : to, from < to ? to : from, corner};
        if (from == to || opposite == from || opposite == to ||
            sd_is_zero(sd_triangle_normal(mesh, corner)))
            twins[corner] = corner;
        else
            edges[count++] = edge;
    }
    qsort(edges, count, sizeof *edges, sd_compare_edges);
    return count;
}

static void sd_pair_edges(const SdMesh *mesh, const uint32_t *places, SdHalfEdge *edges,
                          uint32_t *twins) {
    size_t count = sd_list_edges(mesh, places, edges, twins);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && edges[end].low == edges[first].low &&
               edges[end].high == edges[first].high)
            end++;
        for (size_t i = first; i < end && end - first <= SD_MOST_TRIANGLES_AT_EDGE; i++)
            twins[edges[i].corner] =
                sd_choose_twin(mesh, places, edges + first, end - first, edges[i].corner);
    }
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) // both must agree
        if (twins[corner] != SD_NO_INDEX && twins[twins[corner]] != corner)
            twins[corner] = SD_NO_INDEX;
}

uint32_t *sd_find_twins(const SdMesh *mesh) {
    uint32_t *twins = sd_empty_indices(mesh->index_count);
    if (!twins || mesh->index_count == 0)
        return twins;
    uint32_t *places = sd_find_places(mesh);
    SdHalfEdge *edges = (SdHalfEdge *)malloc(mesh->index_count * sizeof *edges);
    if (places && edges) {
        sd_pair_edges(mesh, places, edges, twins);
    } else {
        free(twins);
        twins = NULL;
    }
    free(places);
    free(edges);
    return twins;
}
