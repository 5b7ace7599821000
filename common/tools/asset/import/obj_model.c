#include "asset/import/readers.h"

#include "asset/import/model_files.h"
#include "asset/import/obj_text.h"
#include "asset/import/polygon.h"
#include "base/srgb.h"

typedef struct {
    Import *import;
    ObjGeometry geometry;
    MtlMaterials materials;
    FaceSizes faces;
} ObjFile;

static vec3s vector_at(const float *numbers, int index) {
    const float *xyz = numbers + (size_t)3 * index;
    return (vec3s){{xyz[0], xyz[1], xyz[2]}};
}

static bool is_below(int index, size_t count) {
    return index >= 0 && (size_t)index < count;
}

// A normal or a UV that is not there counts as missing.
static bool read_corner(const ObjFile *file, ObjCorner corner, Part *part, size_t target) {
    const ObjGeometry *from = &file->geometry;
    if (!is_below(corner.position, from->position_count))
        return error_set(file->import->error,
                         "cannot read the model (a face uses a vertex that is not there)");
    Vertex *vertex = &part->mesh.vertices[target];
    vertex->position = vector_at(from->positions, corner.position);
    if (is_below(corner.normal, from->normal_count))
        vertex->normal = vector_at(from->normals, corner.normal);
    if (is_below(corner.uv, from->uv_count))
        memcpy(vertex->uv.raw, from->uvs + (size_t)2 * corner.uv, sizeof vertex->uv.raw);
    if (part->paint)
        memcpy(part->paint[target].albedo_uv, vertex->uv.raw, sizeof vertex->uv.raw);
    return true;
}

static int material_of(const ObjFile *file, const ObjObject *object) {
    if (*object->name)
        return (int)strtol(object->name, NULL, 10);
    bool has_usemtl = file->geometry.object_count > 1;
    if (has_usemtl || file->materials.count == 0)
        return -1;
    report_add(file->import->report, FOUND_MATERIAL_MIX_UP,
               "there is no usemtl, so the last material, %s, is used",
               file->materials.items[file->materials.count - 1].name);
    return file->materials.count - 1;
}

// `sizes` has the corners of each of the object's faces.
static bool import_object(const ObjFile *file, const ObjObject *object, const uint32_t *sizes) {
    Import *import = file->import;
    ImportedMaterial material;
    if (!mtl_import_material(import, &file->materials, material_of(file, object), &material))
        return false;
    size_t corners = 0;
    for (size_t face = 0; face < object->face_count; face++)
        corners += sizes[face];
    bool has_colors = file->geometry.colors && import_uses_scan_colors(import, &material);
    Part part = {0};
    bool has_uvs = false;
    bool ok = part_allocate(&part, corners, 3 * (corners - 2 * object->face_count),
                            has_colors || material.look.has_albedo_uvs, import->error);
    for (size_t i = 0; ok && i < corners; i++) {
        ObjCorner corner = object->corners[i];
        ok = read_corner(file, corner, &part, i);
        has_uvs |= is_below(corner.uv, file->geometry.uv_count);
        for (int channel = 0; ok && has_colors && channel < 3; channel++)
            part.paint[i].color[channel] =
                srgb_to_linear(vector_at(file->geometry.colors, corner.position).raw[channel]);
    }
    part.mesh.index_count = 0;
    for (size_t face = 0, first = 0; ok && face < object->face_count; first += sizes[face++])
        ok = polygon_cut(&part.mesh, (uint32_t)first, sizes[face], import->error);
    if (ok)
        return import_part(import, &part, has_uvs, &material);
    part_free(&part);
    return false;
}

static bool import_objects(const ObjFile *file) {
    size_t count = file->geometry.object_count;
    if (!import_reserve(file->import, file->faces.triangles, count, count))
        return false;
    const uint32_t *sizes = file->faces.corners;
    for (size_t i = 0; i < count; i++) {
        const ObjObject *object = &file->geometry.objects[i];
        if (!import_object(file, object, sizes))
            return false;
        import_place(file->import, (int)i, glms_mat4_identity());
        sizes += object->face_count;
    }
    return true;
}

bool obj_read_model(Import *import) {
    ObjFile file = {import};
    char *text = model_read_text(import->paths->model.text, MAX_MODEL_SIZE, import->error);
    bool ok = text && obj_text_tidy(import, text, &file.materials, &file.faces) &&
              tinyobj_read_geometry(text, &file.geometry, import->error);
    free(text);
    ok = ok && import_objects(&file);
    tinyobj_free_geometry(&file.geometry);
    tinyobj_free_materials(&file.materials);
    free(file.faces.corners);
    return ok;
}
