#include "asset/import/gltf_mesh.h"

#include "asset/import/gltf_accessor.h"
#include "asset/import/gltf_material.h"
#include "base/text.h"

typedef enum { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, STRIP, FAN } Mode;

typedef struct {
    GltfAccessor indices, positions, normals, tangents, uvs, albedo_uvs, colors;
} Attributes;

// The length of its list of indices, or of vertices if it has no indices.
static uint64_t list_length(GltfPrimitive primitive) {
    int positions = gltf_attribute(primitive, "POSITION");
    if (positions < 0)
        return 0;
    return gltf_accessor(primitive.gltf, primitive.indices < 0 ? positions : primitive.indices)
        .count;
}

uint64_t gltf_count_triangles(GltfPrimitive primitive) {
    uint64_t length = list_length(primitive);
    int mode = primitive.mode;
    if (mode == TRIANGLES)
        return length / 3;
    return (mode == STRIP || mode == FAN) && length >= 3 ? length - 2 : 0;
}

// Where in that list a corner is.
static size_t place_in_list(int mode, size_t corner) {
    size_t triangle = corner / 3, within = corner % 3;
    if (mode == FAN)
        return within == 0 ? 0 : triangle + within;
    if (mode != STRIP)
        return corner;
    bool is_reversed = triangle % 2 == 1; // every other triangle of a strip winds backward
    return triangle + (is_reversed ? 2 - within : within);
}

static int uv_index(GltfPrimitive primitive, int set, Report *report) {
    char name[32] = "";
    text_append(name, sizeof name, "TEXCOORD_%d", set);
    if (set == 0 || gltf_attribute(primitive, name) >= 0)
        return gltf_attribute(primitive, name);
    report_add_once(report, FOUND_MISSING_UVS,
                    "a map asks for UV set %d, which is missing; set 0 is used", set);
    return gltf_attribute(primitive, "TEXCOORD_0");
}

static bool open_attributes(GltfPrimitive primitive, const ImportedMaterial *material,
                            Import *import, Attributes *found) {
    const struct {
        int index;
        GltfAccessor *accessor;
    } wanted[] = {
        {primitive.indices, &found->indices},
        {gltf_attribute(primitive, "POSITION"), &found->positions},
        {gltf_attribute(primitive, "NORMAL"), &found->normals},
        {gltf_attribute(primitive, "TANGENT"), &found->tangents},
        {gltf_attribute(primitive, "COLOR_0"), &found->colors},
        {uv_index(primitive, material->relief_uv_set, import->report), &found->uvs},
        {uv_index(primitive, material->albedo_uv_set, import->report), &found->albedo_uvs},
    };
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
        if (!accessor_open(primitive.gltf, wanted[i].index, wanted[i].accessor, import->error))
            return false;
    return true;
}

// glTF's v grows downward.
static void read_uv(const GltfAccessor *uvs, size_t index, float uv[2]) {
    accessor_read(uvs, index, uv, 2);
    if (index < uvs->count)
        uv[1] = 1 - uv[1];
}

static void read_vertex(const Attributes *from, uint32_t source, Part *part, size_t target) {
    Vertex *vertex = &part->mesh.vertices[target];
    accessor_read(&from->positions, source, vertex->position.raw, 3);
    accessor_read(&from->normals, source, vertex->normal.raw, 3);
    accessor_read(&from->tangents, source, vertex->tangent.raw, 4);
    read_uv(&from->uvs, source, vertex->uv.raw);
    if (part->paint) {
        accessor_read(&from->colors, source, part->paint[target].color, 4);
        read_uv(&from->albedo_uvs, source, part->paint[target].albedo_uv);
    }
}

static uint32_t vertex_of_corner(const Attributes *from, int mode, size_t corner) {
    size_t place = place_in_list(mode, corner);
    return from->indices.count ? accessor_read_index(&from->indices, place) : (uint32_t)place;
}

// Primitives may share one long list of vertices, so only those that the faces use are copied.
static bool read_triangles(const Attributes *from, int mode, size_t corners, bool is_painted,
                           Part *part, Error *error) {
    if (from->positions.count > (size_t)3 * MAX_TRIANGLES)
        return error_set(error, "more vertices than the limit of %d triangles", MAX_TRIANGLES);
    uint32_t *new_index = indices_allocate_empty(from->positions.count);
    if (!new_index)
        return error_set(error, "out of memory");
    uint32_t used = 0;
    bool ok = true;
    for (size_t corner = 0; ok && corner < corners; corner++) {
        uint32_t source = vertex_of_corner(from, mode, corner);
        if (source >= from->positions.count)
            ok = error_set(error, "a face uses a vertex that is not there");
        else if (new_index[source] == NO_INDEX)
            new_index[source] = used++;
    }
    ok = ok && part_allocate(part, used, corners, is_painted, error);
    for (uint32_t source = 0; ok && source < from->positions.count; source++)
        if (new_index[source] != NO_INDEX)
            read_vertex(from, source, part, new_index[source]);
    for (size_t corner = 0; ok && corner < corners; corner++)
        part->mesh.indices[corner] = new_index[vertex_of_corner(from, mode, corner)];
    free(new_index);
    return ok;
}

bool gltf_import_primitive(GltfPrimitive primitive, Import *import) {
    ImportedMaterial material;
    Attributes attributes;
    if (!gltf_import_material(primitive.gltf, primitive.material, import, &material) ||
        !open_attributes(primitive, &material, import, &attributes))
        return false;
    int mode = primitive.mode;
    if (mode < TRIANGLES)
        import->findings.not_triangles += list_length(primitive) / (mode == LINES ? 2 : 1);
    if (attributes.tangents.count && !attributes.normals.count) { // as the specification demands
        attributes.tangents = (GltfAccessor){0};
        report_add_once(import->report, FOUND_IGNORED, "the tangents of a mesh with no normals");
    }
    if (attributes.colors.count)
        report_add_once(import->report, FOUND_APPLIED, "vertex colours");
    if (primitive.has_morph_targets)
        report_add_once(import->report, FOUND_IGNORED, "morph targets");

    size_t corners = 3 * (size_t)gltf_count_triangles(primitive);
    bool is_painted = attributes.colors.count || material.look.has_albedo_uvs;
    Part part = {0};
    return read_triangles(&attributes, mode, corners, is_painted, &part, import->error) &&
           import_part(import, &part, attributes.uvs.count > 0, &material);
}
