#include "shell.h"

#include "faces.h"
#include "weld.h"

enum { SD_MOST_SHELL_TEXELS = 1 << 24 }; // a float can count no further
enum { SD_ON_TOP, SD_TOP_OF_SKIRT, SD_FOOT_OF_SKIRT, SD_IN_LINING };

typedef struct {
    const SdMesh *mesh;
    uint32_t *twins, *first_equals;
    SdFaces faces;

    // Places in the map, or 0.
    uint32_t *face_texels;  // for each face
    uint32_t *mitre_texels; // for each corner

    SdShell *shell;
    size_t texel_count, texel_room;
    int status;
} SdShellBuilder;

// Returns the texel's place in the map, which grows by doubling.
static uint32_t sd_add_texel(SdShellBuilder *builder, SdVec3 xyz, float w) {
    if (builder->status == SD_OK && builder->texel_count == SD_MOST_SHELL_TEXELS)
        builder->status = SD_BAD_ARGUMENT;
    if (builder->status == SD_OK && builder->texel_count == builder->texel_room) {
        size_t old_room = builder->texel_room;
        builder->texel_room = old_room > 0 ? 2 * old_room : (size_t)SD_SHELL_MAP_WIDTH;
        float *map = (float *)realloc(builder->shell->map, builder->texel_room * 4 * sizeof *map);
        if (map) {
            memset(map + 4 * old_room, 0, (builder->texel_room - old_room) * 4 * sizeof *map);
            builder->shell->map = map;
        } else {
            builder->status = SD_NO_MEMORY;
        }
    }
    if (builder->status != SD_OK)
        return 0;
    const float texel[4] = {xyz.x, xyz.y, xyz.z, w};
    memcpy(builder->shell->map + 4 * builder->texel_count, texel, sizeof texel);
    return (uint32_t)builder->texel_count++;
}

static uint32_t sd_add_row(SdShellBuilder *builder, SdRow row) {
    return sd_add_texel(builder, row.gradient, row.offset);
}

// Adds a face to the map when it is first asked for, so that a smooth mesh leaves the map empty.
static uint32_t sd_face_texel(SdShellBuilder *builder, uint32_t number) {
    if (builder->face_texels[number] == 0) {
        const SdFace *face = &builder->faces.all[number];
        builder->face_texels[number] = sd_add_row(builder, face->height);
        sd_add_row(builder, face->u);
        sd_add_row(builder, face->v);
        sd_add_texel(builder, sd_vec3(0, 0, 0), 0); // no edges yet
    }
    return builder->face_texels[number];
}

static void sd_add_edges(SdShellBuilder *builder, uint32_t face) {
    SdEdge edges[SD_MOST_EDGES];
    int count = sd_find_edges(edges, &builder->faces, face, builder->mesh, builder->twins);
    if (count == 0)
        return;
    size_t own = sd_face_texel(builder, face);
    for (int i = 0; i < count; i++)
        sd_face_texel(builder, edges[i].neighbour);

    size_t first = builder->texel_count;
    int concave = 0;
    for (int i = 0; i < count; i++) {
        float neighbour = (float)builder->face_texels[edges[i].neighbour];
        sd_add_row(builder, builder->faces.all[edges[i].neighbour].height);
        sd_add_texel(builder, sd_vec3(neighbour, edges[i].is_convex ? 1.0f : -1.0f, 0), 0);
        sd_add_row(builder, edges[i].along);
        concave += !edges[i].is_convex;
    }
    if (builder->status == SD_OK) {
        const float range[3] = {(float)first, (float)builder->texel_count, (float)concave};
        memcpy(builder->shell->map + 4 * (own + 3), range, sizeof range);
    }
}

// Lists the corners that meet at one place and are joined by edges, by going round both ways.
static size_t sd_list_fan(const uint32_t *twins, uint32_t first, uint32_t *fan) {
    size_t count = 0;
    uint32_t corner = first;
    do {
        fan[count++] = corner;
        if (twins[corner] == corner)
            return count;
        corner = twins[corner] == SD_NO_INDEX ? SD_NO_INDEX : sd_next_corner(twins[corner]);
    } while (corner != SD_NO_INDEX && corner != first);
    if (corner == SD_NO_INDEX)
        for (corner = twins[sd_previous_corner(first)]; corner != SD_NO_INDEX;
             corner = twins[sd_previous_corner(corner)])
            fan[count++] = corner;
    return count;
}

static SdVec3 sd_corner_normal(const SdMesh *mesh, uint32_t corner) {
    return sd_direction(sd_corner_vertex(mesh, corner).normal);
}

// Of a fan's normals, the one that is furthest from `from`, measured along `way` or, if that is
// zero, in any direction.
static SdVec3 sd_furthest_normal(const SdMesh *mesh, const uint32_t *fan, size_t count, SdVec3 from,
                                 SdVec3 way) {
    SdVec3 furthest = from;
    float most = 0;
    for (size_t i = 0; i < count; i++) {
        SdVec3 normal = sd_corner_normal(mesh, fan[i]), offset = sd_sub(normal, from);
        float distance = sd_is_zero(way) ? sd_dot(offset, offset) : fabsf(sd_dot(offset, way));
        if (distance > most && !sd_is_zero(normal) && sd_dot(normal, from) > -0.9f) {
            most = distance;
            furthest = normal;
        }
    }
    return furthest;
}

// All of a fan's vertices move alike, so the shell cannot come apart. One move can suit three
// planes, so where there are more, the three that differ most stand for all.
static void sd_add_mitres(SdShellBuilder *builder, const uint32_t *fan, size_t count) {
    const SdMesh *mesh = builder->mesh;
    SdVec3 any_way = sd_vec3(0, 0, 0), first = sd_corner_normal(mesh, fan[0]);
    SdVec3 a = sd_furthest_normal(mesh, fan, count, first, any_way);
    SdVec3 b = sd_furthest_normal(mesh, fan, count, a, any_way);
    SdVec3 c = sd_furthest_normal(mesh, fan, count, a, sd_cross(a, b));
    SdVec3 apart = sd_sub(a, b);
    if (sd_dot(apart, apart) < 1e-10f)
        return;

    // Equal vertices must shift their UVs alike, so they share a mitre. They come one after
    // another, but the fan may have been opened among them.
    for (size_t i = 0; i < count; i++) {
        uint32_t vertex = builder->first_equals[mesh->indices[fan[i]]];
        uint32_t like = i > 0 && vertex == builder->first_equals[mesh->indices[fan[i - 1]]]
                            ? fan[i - 1]
                            : fan[0];
        if (i > 0 && vertex == builder->first_equals[mesh->indices[like]]) {
            builder->mitre_texels[fan[i]] = builder->mitre_texels[like];
            continue;
        }
        const SdFace *face = &builder->faces.all[builder->faces.face_of[fan[i] / 3]];
        builder->mitre_texels[fan[i]] = sd_add_texel(builder, a, 0);
        sd_add_texel(builder, b, 0);
        sd_add_texel(builder, c, 0);
        sd_add_row(builder, face->u);
        sd_add_row(builder, face->v);
    }
}

static void sd_add_all_mitres(SdShellBuilder *builder) {
    size_t corners = builder->mesh->index_count;
    uint32_t *fan = sd_empty_indices(corners);
    bool *is_done = (bool *)calloc(corners + 1, sizeof *is_done);
    if (!fan || !is_done)
        builder->status = SD_NO_MEMORY;
    for (uint32_t corner = 0; builder->status == SD_OK && corner < corners; corner++) {
        if (is_done[corner])
            continue;
        size_t count = sd_list_fan(builder->twins, corner, fan);
        sd_add_mitres(builder, fan, count);
        for (size_t i = 0; i < count; i++)
            is_done[fan[i]] = true;
    }
    free(fan);
    free(is_done);
}

// The mesh's own vertex will do if all the tags are zero.
static uint32_t sd_add_vertex(SdShellBuilder *builder, uint32_t corner, uint32_t face, int part) {
    SdShell *shell = builder->shell;
    uint32_t mitre = builder->mitre_texels[corner];
    SdShellVertex vertex = {builder->mesh->indices[corner],
                            {(float)mitre, (float)face, (float)part}};
    if (mitre == 0 && face == 0)
        return vertex.source;
    shell->vertices[shell->vertex_count] = vertex;
    return (uint32_t)shell->vertex_count++;
}

static void sd_add_skirt(SdShellBuilder *builder, uint32_t start) {
    uint32_t end = sd_next_corner(start);
    uint32_t face = sd_face_texel(builder, builder->faces.face_of[start / 3]);
    uint32_t top_end = sd_add_vertex(builder, end, face, SD_TOP_OF_SKIRT);
    uint32_t top_start = sd_add_vertex(builder, start, face, SD_TOP_OF_SKIRT);
    uint32_t foot_start = sd_add_vertex(builder, start, face, SD_FOOT_OF_SKIRT);
    uint32_t foot_end = sd_add_vertex(builder, end, face, SD_FOOT_OF_SKIRT);
    const uint32_t strip[6] = {top_end, top_start, foot_start, top_end, foot_start, foot_end};
    memcpy(builder->shell->indices + builder->shell->index_count, strip, sizeof strip);
    builder->shell->index_count += 6;
}

// Beside a tip or a hard edge, a curved surface is hard to fit, and a ray may miss it by mistake.
static bool sd_needs_lining(const SdShellBuilder *builder, uint32_t first) {
    bool has_mitre = false, is_curved = false;
    for (uint32_t corner = first; corner < first + 3; corner++) {
        has_mitre = has_mitre || builder->mitre_texels[corner] != 0;
        is_curved = is_curved || !sd_is_same_way(sd_corner_normal(builder->mesh, first),
                                                 sd_corner_normal(builder->mesh, corner));
    }
    return has_mitre && is_curved;
}

static void sd_add_lining(SdShellBuilder *builder, uint32_t first) {
    SdShell *shell = builder->shell;
    uint32_t face = sd_face_texel(builder, builder->faces.face_of[first / 3]);
    for (uint32_t corner = first; corner < first + 3; corner++)
        shell->indices[shell->index_count++] = sd_add_vertex(builder, corner, face, SD_IN_LINING);
}

static void sd_add_triangles(SdShellBuilder *builder) {
    const SdMesh *mesh = builder->mesh;
    SdShell *shell = builder->shell;
    size_t borders = 0, lined_corners = 0;
    for (uint32_t first = 0; first < mesh->index_count; first += 3)
        lined_corners += sd_needs_lining(builder, first) ? 3 : 0;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++)
        borders += builder->twins[corner] == SD_NO_INDEX;
    size_t most_vertices = mesh->vertex_count + mesh->index_count + 4 * borders + lined_corners;
    shell->vertices = (SdShellVertex *)calloc(most_vertices + 1, sizeof *shell->vertices);
    shell->indices = sd_empty_indices(mesh->index_count + 6 * borders + lined_corners);
    if (!shell->vertices || !shell->indices) {
        builder->status = SD_NO_MEMORY;
        return;
    }
    for (; shell->vertex_count < mesh->vertex_count; shell->vertex_count++)
        shell->vertices[shell->vertex_count].source = (uint32_t)shell->vertex_count;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t face = builder->face_texels[builder->faces.face_of[corner / 3]];
        bool has_area = builder->twins[corner] != corner; // if not, lifting must not give it one
        shell->indices[shell->index_count++] = has_area
                                                   ? sd_add_vertex(builder, corner, face, SD_ON_TOP)
                                                   : mesh->indices[corner - corner % 3];
    }
    for (uint32_t corner = 0; corner < mesh->index_count; corner++)
        if (builder->twins[corner] == SD_NO_INDEX)
            sd_add_skirt(builder, corner);
    for (uint32_t first = 0; first < mesh->index_count; first += 3)
        if (sd_needs_lining(builder, first))
            sd_add_lining(builder, first);
}

static void sd_fill_shell(SdShellBuilder *builder) {
    sd_add_texel(builder, sd_vec3(0, 0, 0), 0); // so that 0 can mean none
    for (uint32_t face = 0; face < builder->faces.count; face++)
        sd_add_edges(builder, face);
    sd_add_all_mitres(builder);
    if (builder->status == SD_OK)
        sd_add_triangles(builder);
    builder->shell->map_height =
        (int)((builder->texel_count + SD_SHELL_MAP_WIDTH - 1) / SD_SHELL_MAP_WIDTH);
}

int sd_build_shell(SdShell *shell, const uint32_t *indices, size_t index_count,
                   const float *positions, const float *normals, const float *uvs,
                   size_t vertex_count, size_t stride) {
    if (!shell)
        return SD_BAD_ARGUMENT;
    memset(shell, 0, sizeof *shell);
    SdMesh mesh = {sd_attribute(positions, stride, 3),
                   sd_attribute(normals, stride, 3),
                   sd_attribute(uvs, stride, 2),
                   {NULL, 0},
                   indices,
                   vertex_count,
                   index_count};
    size_t culprit;
    int status = sd_check_mesh(&mesh, &culprit);
    if (status != SD_OK)
        return status;

    SdShellBuilder builder;
    memset(&builder, 0, sizeof builder);
    builder.mesh = &mesh;
    builder.shell = shell;
    builder.twins = sd_find_twins(&mesh);
    builder.first_equals = sd_first_equals(&mesh);
    builder.face_texels = (uint32_t *)calloc(index_count / 3 + 1, sizeof(uint32_t));
    builder.mitre_texels = (uint32_t *)calloc(index_count + 1, sizeof(uint32_t));
    if (builder.twins && builder.first_equals && builder.face_texels && builder.mitre_texels &&
        sd_find_faces(&builder.faces, &mesh, builder.twins))
        sd_fill_shell(&builder);
    else
        builder.status = SD_NO_MEMORY;

    sd_free_faces(&builder.faces);
    free(builder.twins);
    free(builder.first_equals);
    free(builder.face_texels);
    free(builder.mitre_texels);
    return builder.status;
}

void sd_free_shell(SdShell *shell) {
    free(shell->vertices);
    free(shell->indices);
    free(shell->map);
    memset(shell, 0, sizeof *shell);
}
