#include "fans.h"

// Lists of corners, threaded through one array so that adding to them allocates nothing.
typedef struct {
    uint32_t *first; // of each vertex
    uint32_t *next;  // of each corner
} SdCornerLists;

// A corner of the vertex being linked, filed under the vertex that its arriving edge comes from.
typedef struct {
    uint32_t corner, from;
    uint32_t next; // the next spoke that comes from there
} SdSpoke;

// Each vertex's corners, last first.
static void sd_list_corners(const SdMesh *mesh, const bool *left_out, SdCornerLists at) {
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        if (left_out[corner / 3])
            continue;
        uint32_t *first = &at.first[mesh->indices[corner]];
        at.next[corner] = *first;
        *first = corner;
    }
}

// Joins the corners at one vertex. Each has an edge that arrives and an edge that leaves, and its
// neighbour is the corner whose edge arrives from where its own edge leaves for.
// `arriving[v]` is the first spoke that comes from vertex v. It is left empty again.
static void sd_link_vertex(const SdMesh *mesh, SdCornerLists at, size_t vertex, uint32_t *arriving,
                           SdSpoke *spokes, SdFans fans) {
    uint32_t count = 0;
    for (uint32_t corner = at.first[vertex]; corner != SD_NO_INDEX; corner = at.next[corner]) {
        uint32_t from = mesh->indices[sd_previous_corner(corner)];
        SdSpoke spoke = {corner, from, arriving[from]};
        spokes[count] = spoke;
        arriving[from] = count++;
    }
    for (uint32_t i = count; i-- > 0;) {
        uint32_t corner = spokes[i].corner,
                 *match = &arriving[mesh->indices[sd_next_corner(corner)]];
        fans.beside[0][corner] = SD_NO_INDEX;
        if (*match >= count)
            continue;
        SdSpoke neighbour = spokes[*match];
        *match = neighbour.next;
        fans.beside[0][corner] = neighbour.corner;
        fans.beside[1][neighbour.corner] = corner;
    }
    for (uint32_t i = 0; i < count; i++)
        arriving[spokes[i].from] = SD_NO_INDEX;
}

bool sd_link_fans(const SdMesh *welded, const bool *left_out, SdFans *fans) {
    fans->beside[0] = sd_empty_indices(welded->index_count);
    fans->beside[1] = sd_empty_indices(welded->index_count);
    // A vertex's list is done with before its corners are linked, so the two can share memory.
    SdCornerLists at = {sd_empty_indices(welded->vertex_count), fans->beside[0]};
    uint32_t *arriving = sd_empty_indices(welded->vertex_count);
    SdSpoke *spokes = (SdSpoke *)malloc(welded->index_count / 3 *
                                        sizeof *spokes); // all faces may meet at a vertex
    bool ok = fans->beside[0] && fans->beside[1] && at.first && arriving && spokes;
    if (ok) {
        sd_list_corners(welded, left_out, at);
        for (size_t vertex = 0; vertex < welded->vertex_count; vertex++)
            sd_link_vertex(welded, at, vertex, arriving, spokes, *fans);
    }
    free(at.first);
    free(arriving);
    free(spokes);
    return ok;
}
