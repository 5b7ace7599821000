#include "curvature.h"

#include "weld.h"

enum { SD_TERMS = 5 };           // u, v, u^2 / 2, u v, v^2 / 2
enum { SD_MAX_NEIGHBOURS = 48 }; // keeps the hub of a fan as quick as any other vertex

// Where neighbours cannot tell how the surface bends, this small pull decides for "not at all".
#define SD_PULL_TO_FLAT 1e-6
#define SD_HOLD_FLAT 1e6
#define SD_SMALLEST_PIVOT 1e-10

typedef struct {
    SdVec3 du, dv, duu, duv, dvv;
} SdCurvature;

// The corners at each vertex, as linked lists. Equal vertices share the list of the first.
typedef struct {
    const SdMesh *mesh;
    uint32_t *first_equal;  // of each vertex
    uint32_t *first_corner; // of each vertex
    uint32_t *later_corner; // of each corner
} SdLinks;

typedef struct {
    uint32_t vertices[SD_MAX_NEIGHBOURS];
    int count;
} SdNeighbours;

static uint32_t sd_vertex_at(const SdLinks *links, uint32_t corner) {
    return links->first_equal[links->mesh->indices[corner]];
}

static void sd_add_once(SdNeighbours *found, uint32_t vertex) {
    for (int i = 0; i < found->count; i++)
        if (found->vertices[i] == vertex)
            return;
    if (found->count < SD_MAX_NEIGHBOURS)
        found->vertices[found->count++] = vertex;
}

static void sd_add_ring(const SdLinks *links, uint32_t vertex, SdNeighbours *found) {
    uint32_t corner = links->first_corner[vertex];
    for (int i = 0; i < SD_MAX_NEIGHBOURS && corner != SD_NO_INDEX; i++) {
        sd_add_once(found, sd_vertex_at(links, sd_next_corner(corner)));
        sd_add_once(found, sd_vertex_at(links, sd_previous_corner(corner)));
        corner = links->later_corner[corner];
    }
}

// One ring would do inside a mesh, but on a border it holds fewer vertices than there are terms.
static SdNeighbours sd_two_rings(const SdLinks *links, uint32_t vertex) {
    SdNeighbours found = {{0}, 0};
    sd_add_ring(links, vertex, &found);
    int first_ring = found.count;
    for (int i = 0; i < first_ring; i++)
        sd_add_ring(links, found.vertices[i], &found);
    return found;
}

// Gauss-Jordan elimination. Each row is an equation, followed by its values for x, y and z, which
// become the answers. The matrix is symmetric and positive, so no rows need swapping.
static bool sd_solve(double rows[SD_TERMS][SD_TERMS + 3]) {
    for (int pivot = 0; pivot < SD_TERMS; pivot++) {
        double divisor = rows[pivot][pivot];
        if (!(divisor > SD_SMALLEST_PIVOT))
            return false;
        for (int column = pivot; column < SD_TERMS + 3; column++)
            rows[pivot][column] /= divisor;
        for (int row = 0; row < SD_TERMS; row++) {
            double share = row == pivot ? 0 : rows[row][pivot];
            for (int column = pivot; column < SD_TERMS + 3; column++)
                rows[row][column] -= share * rows[pivot][column];
        }
    }
    return true;
}

static SdVec3 sd_answer(const double row[SD_TERMS + 3], double unit) {
    return sd_vec3((float)(row[SD_TERMS] / unit), (float)(row[SD_TERMS + 1] / unit),
                   (float)(row[SD_TERMS + 2] / unit));
}

static SdCurvature sd_flat_along_frame(const SdVertex *vertex) {
    SdVec3 tangent = vertex->tangent.along;
    SdVec3 bitangent = sd_scale(sd_cross(vertex->normal, tangent), vertex->tangent.w);
    SdCurvature flat = {tangent, bitangent, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    return flat;
}

// Least squares. UVs are measured in units of the neighbourhood's size, so that the limits above
// hold for a mesh of any fineness.
static SdCurvature sd_fit(const SdMesh *mesh, const SdVertex *centre,
                          const SdNeighbours *neighbours, double pull_to_flat) {
    double u_unit = 0, v_unit = 0;
    for (int i = 0; i < neighbours->count; i++) {
        SdUv uv = sd_vertex(mesh, neighbours->vertices[i]).uv;
        u_unit = fmax(u_unit, fabsf(uv.u - centre->uv.u));
        v_unit = fmax(v_unit, fabsf(uv.v - centre->uv.v));
    }
    if (u_unit == 0 || v_unit == 0)
        return sd_flat_along_frame(centre);

    double rows[SD_TERMS][SD_TERMS + 3] = {{0}};
    for (int i = 0; i < neighbours->count; i++) {
        SdVertex other = sd_vertex(mesh, neighbours->vertices[i]);
        double u = (other.uv.u - centre->uv.u) / u_unit;
        double v = (other.uv.v - centre->uv.v) / v_unit;
        SdVec3 moved = sd_sub(other.position, centre->position);
        const double terms[SD_TERMS + 3] = {u,         v,       u * u / 2, u * v,
                                            v * v / 2, moved.x, moved.y,   moved.z};
        for (int row = 0; row < SD_TERMS; row++)
            for (int column = 0; column < SD_TERMS + 3; column++)
                rows[row][column] += terms[row] * terms[column];
    }
    for (int row = 2; row < SD_TERMS; row++)
        rows[row][row] += pull_to_flat;
    if (!sd_solve(rows))
        return sd_flat_along_frame(centre);
    SdCurvature fitted = {
        sd_answer(rows[0], u_unit),          sd_answer(rows[1], v_unit),
        sd_answer(rows[2], u_unit * u_unit), sd_answer(rows[3], u_unit * v_unit),
        sd_answer(rows[4], v_unit * v_unit),
    };
    return fitted;
}

// Whether the fitted surface passes near the neighbours, for their distance from the centre.
static bool sd_is_faithful(const SdMesh *mesh, const SdVertex *centre,
                           const SdNeighbours *neighbours, SdCurvature fitted) {
    const double worst_misfit = 0.25; // a coarse sphere has 0.2
    double misses = 0, distances = 0;
    for (int i = 0; i < neighbours->count; i++) {
        SdVertex other = sd_vertex(mesh, neighbours->vertices[i]);
        float u = other.uv.u - centre->uv.u, v = other.uv.v - centre->uv.v;
        SdVec3 moved = sd_sub(other.position, centre->position);
        SdVec3 miss = sd_sub(moved, sd_scale(fitted.du, u));
        miss = sd_sub(miss, sd_scale(fitted.dv, v));
        miss = sd_sub(miss, sd_scale(fitted.duu, u * u / 2));
        miss = sd_sub(miss, sd_scale(fitted.duv, u * v));
        miss = sd_sub(miss, sd_scale(fitted.dvv, v * v / 2));
        misses += sd_dot(miss, miss);
        distances += sd_dot(moved, moved);
    }
    return misses <= worst_misfit * worst_misfit * distances;
}

// Where the UVs swirl, as round the pole of an icosphere, no such formula fits, and a wrong one
// would tear the surface. A plane through the nearest neighbours does no harm.
static SdCurvature sd_fit_vertex(const SdLinks *links, uint32_t vertex) {
    SdVertex centre = sd_vertex(links->mesh, vertex);
    SdNeighbours neighbours = sd_two_rings(links, vertex);
    SdCurvature curved = sd_fit(links->mesh, &centre, &neighbours, SD_PULL_TO_FLAT);
    if (sd_is_faithful(links->mesh, &centre, &neighbours, curved))
        return curved;
    neighbours.count = 0;
    sd_add_ring(links, vertex, &neighbours);
    return sd_fit(links->mesh, &centre, &neighbours, SD_HOLD_FLAT);
}

static void sd_fit_all(const SdLinks *links, SdCurvature *curvatures) {
    const SdMesh *mesh = links->mesh;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t vertex = sd_vertex_at(links, corner);
        links->later_corner[corner] = links->first_corner[vertex];
        links->first_corner[vertex] = corner;
    }
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        uint32_t first = links->first_equal[vertex];
        curvatures[vertex] = first == vertex ? sd_fit_vertex(links, vertex) : curvatures[first];
    }
}

int sd_fit_curvature(float *curvatures, const uint32_t *indices, size_t index_count,
                     const float *positions, const float *normals, const float *uvs,
                     const float *tangents, size_t vertex_count, size_t stride) {
    if (vertex_count == 0 && index_count == 0)
        return SD_OK;
    SdMesh mesh = {sd_attribute(positions, stride, 3),
                   sd_attribute(normals, stride, 3),
                   sd_attribute(uvs, stride, 2),
                   sd_attribute(tangents, stride, 4),
                   indices,
                   vertex_count,
                   index_count};
    size_t culprit;
    int status =
        curvatures && mesh.tangents.first ? sd_check_mesh(&mesh, &culprit) : SD_BAD_ARGUMENT;
    if (status != SD_OK)
        return status;
    SdLinks links = {&mesh, sd_first_equals(&mesh), sd_empty_indices(vertex_count),
                     sd_empty_indices(index_count)};
    bool has_room = links.first_equal && links.first_corner && links.later_corner;
    if (has_room)
        sd_fit_all(&links, (SdCurvature *)curvatures);
    free(links.first_equal);
    free(links.first_corner);
    free(links.later_corner);
    return has_room ? SD_OK : SD_NO_MEMORY;
}
