// Walks a glTF scene twice: once to count, so that too large a model costs no memory, and once to
// read.
#include "asset/import/gltf_model.h"

#include "asset/import/gltf_mesh.h"
#include "asset/import/model_files.h"
#include "base/text.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/quat.h>

enum { MAX_DEPTH = 1000, MAX_VISITS = 1000000, UNSEEN = -1, COUNTED = -2 };

typedef struct {
    Gltf *gltf;
    Import *import;
    bool is_counting;
    int *first_part; // of each mesh, once it has been read
    uint64_t triangles;
    size_t parts, placements, visits;
} Walk;

static mat4s transform_of(const cJSON *node) {
    mat4s matrix = glms_mat4_identity();
    if (json_member(node, "matrix")) {
        float numbers[16];
        memcpy(numbers, matrix.raw, sizeof numbers);
        json_floats(node, "matrix", numbers, 16);
        memcpy(matrix.raw, numbers, sizeof numbers);
        return matrix;
    }
    vec3s translation = {{0, 0, 0}}, scale = {{1, 1, 1}};
    versors rotation = glms_quat_identity();
    json_floats(node, "translation", translation.raw, 3);
    json_floats(node, "rotation", rotation.raw, 4);
    json_floats(node, "scale", scale.raw, 3);
    matrix = glms_translate(matrix, translation);
    matrix = glms_mat4_mul(matrix, glms_quat_mat4(glms_quat_normalize(rotation)));
    return glms_scale(matrix, scale);
}

static bool count_mesh(Walk *walk, int mesh, const cJSON *primitives) {
    const cJSON *primitive;
    cJSON_ArrayForEach(primitive, primitives) {
        walk->triangles += gltf_count_triangles(walk->gltf, primitive);
        walk->parts += walk->first_part[mesh] == UNSEEN;
        walk->placements++;
        if (!import_check_size(walk->import, walk->triangles))
            return false;
    }
    walk->first_part[mesh] = COUNTED;
    return true;
}

static bool place_mesh(Walk *walk, int mesh, const cJSON *primitives, mat4s transform) {
    if (walk->first_part[mesh] == COUNTED) {
        walk->first_part[mesh] = walk->import->asset->part_count;
        const cJSON *primitive;
        cJSON_ArrayForEach(primitive, primitives) {
            if (!gltf_import_primitive(walk->gltf, primitive, walk->import))
                return false;
        }
    }
    int count = cJSON_GetArraySize(primitives);
    for (int i = 0; i < count; i++)
        import_place(walk->import, walk->first_part[mesh] + i, transform);
    return true;
}

static bool visit_mesh(Walk *walk, int mesh, mat4s transform) {
    const cJSON *primitives = json_member(table_item(walk->gltf->meshes, mesh), "primitives");
    if (!primitives)
        return error_set(walk->import->error, "cannot read the model (mesh %d is missing)", mesh);
    if (walk->is_counting)
        return count_mesh(walk, mesh, primitives);
    return place_mesh(walk, mesh, primitives, transform);
}

static bool visit_nodes(Walk *walk, const cJSON *indices, mat4s parent, int depth) {
    const cJSON *index;
    cJSON_ArrayForEach(index, indices) {
        if (depth > MAX_DEPTH || (walk->is_counting && ++walk->visits > MAX_VISITS))
            return error_set(walk->import->error,
                             "cannot read the model (its nodes form a loop, or are over %d)",
                             MAX_VISITS);
        const cJSON *node = table_item(walk->gltf->nodes, json_as_index(index));
        mat4s transform = glms_mat4_mul(parent, transform_of(node));
        if (json_member(node, "mesh") && !visit_mesh(walk, json_index(node, "mesh"), transform))
            return false;
        if (!visit_nodes(walk, json_member(node, "children"), transform, depth + 1))
            return false;
    }
    return true;
}

// A file with no scene is a library of meshes, and all of them are shown.
static bool visit_scene(Walk *walk) {
    const Gltf *gltf = walk->gltf;
    int chosen = json_index(gltf->json, "scene");
    const cJSON *scene = table_item(gltf->scenes, chosen < 0 ? 0 : chosen);
    if (scene)
        return visit_nodes(walk, json_member(scene, "nodes"), glms_mat4_identity(), 0);
    for (int mesh = 0; mesh < gltf->meshes.count; mesh++)
        if (!visit_mesh(walk, mesh, glms_mat4_identity()))
            return false;
    return true;
}

static bool requires_extension(const Gltf *gltf, const char *ending) {
    const cJSON *name;
    cJSON_ArrayForEach(name, json_member(gltf->json, "extensionsRequired")) {
        if (cJSON_IsString(name) && text_ends_with(name->valuestring, ending))
            return true;
    }
    return false;
}

static bool is_understood(const char *extension) {
    return strcmp(extension, "KHR_texture_transform") == 0 ||
           strcmp(extension, "KHR_mesh_quantization") == 0;
}

static void report_what_is_ignored(const Gltf *gltf, Report *report) {
    const cJSON *name;
    cJSON_ArrayForEach(name, json_member(gltf->json, "extensionsUsed")) {
        if (cJSON_IsString(name) && !is_understood(name->valuestring))
            report_add_once(report, "ignored: the extension %s\n", name->valuestring);
    }
    if (cJSON_GetArraySize(json_member(gltf->json, "skins")) > 0)
        report_add(report, "ignored: skins, so meshes are in the pose that they were made in\n");
    if (cJSON_GetArraySize(json_member(gltf->json, "animations")) > 0)
        report_add(report, "ignored: animation\n");
    if (gltf->scenes.count > 1)
        report_add(report, "ignored: all scenes but the default one\n");
}

static GltfResult read_scene(Walk *walk) {
    Import *import = walk->import;
    if (requires_extension(walk->gltf, "_meshopt_compression")) {
        error_set(import->error, "its meshes are packed with meshopt; export it without that");
        return GLTF_FAILED;
    }
    for (int mesh = 0; mesh < walk->gltf->meshes.count; mesh++)
        walk->first_part[mesh] = UNSEEN;
    walk->is_counting = true;
    if (!visit_scene(walk))
        return GLTF_FAILED;
    if (requires_extension(walk->gltf, "KHR_draco_mesh_compression"))
        return GLTF_NEEDS_ASSIMP;
    if (!import_reserve(import, walk->triangles, walk->parts, walk->placements))
        return GLTF_FAILED;
    report_what_is_ignored(walk->gltf, import->report);
    walk->is_counting = false;
    return visit_scene(walk) ? GLTF_READ : GLTF_FAILED;
}

GltfResult gltf_read_model(Import *import) {
    import->progress("Reading the model", 0);
    Gltf gltf;
    GltfResult result = GLTF_FAILED;
    if (gltf_open(import->paths->model.text, &gltf, import->error)) {
        Walk walk = {.gltf = &gltf, .import = import};
        walk.first_part = calloc((size_t)gltf.meshes.count + 1, sizeof *walk.first_part);
        if (!walk.first_part)
            error_set(import->error, "out of memory");
        else
            result = gltf.is_version_1 ? GLTF_NEEDS_ASSIMP : read_scene(&walk);
        free(walk.first_part);
    }
    gltf_close(&gltf);
    return result;
}
