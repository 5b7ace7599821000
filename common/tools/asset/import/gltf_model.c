// Walks a glTF scene twice: once to count, so that too large a model costs no memory, and once to
// read.
#include "asset/import/readers.h"

#include "asset/import/gltf_mesh.h"
#include "asset/import/model_files.h"
#include "base/file.h"
#include "base/text.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/quat.h>

#define DRACO "KHR_draco_mesh_compression"
enum { MAX_DEPTH = 1000, MAX_VISITS = 1000000, UNSEEN = -1, COUNTED = -2 };

typedef struct {
    const Gltf *gltf;
    Import *import;
    bool is_counting;
    int *first_part; // of each mesh, once it has been read
    uint64_t triangles;
    size_t parts, placements, visits;
} Walk;

static vec3s vector_of(const double *xyz) {
    return (vec3s){{(float)xyz[0], (float)xyz[1], (float)xyz[2]}};
}

static mat4s transform_of(GltfNode node) {
    mat4s matrix = glms_mat4_identity();
    for (int i = 0; node.matrix && i < 16; i++)
        matrix.raw[i / 4][i % 4] = (float)node.matrix[i];
    if (node.translation)
        matrix = glms_translate(matrix, vector_of(node.translation));
    if (node.rotation) {
        vec3s axis = vector_of(node.rotation);
        versors rotation = glms_quat_init(axis.x, axis.y, axis.z, (float)node.rotation[3]);
        matrix = glms_mat4_mul(matrix, glms_quat_mat4(glms_quat_normalize(rotation)));
    }
    return node.scale ? glms_scale(matrix, vector_of(node.scale)) : matrix;
}

static bool count_mesh(Walk *walk, int mesh) {
    for (int i = 0; i < gltf_primitive_count(walk->gltf, mesh); i++) {
        uint64_t triangles = gltf_count_triangles(gltf_primitive(walk->gltf, mesh, i));
        walk->triangles += triangles;
        walk->parts += walk->first_part[mesh] == UNSEEN;
        walk->placements++;
        if (!import_check_size(walk->import, triangles) || // the sum may have wrapped round
            !import_check_size(walk->import, walk->triangles))
            return false;
    }
    walk->first_part[mesh] = COUNTED;
    return true;
}

static bool place_mesh(Walk *walk, int mesh, mat4s transform) {
    int count = gltf_primitive_count(walk->gltf, mesh);
    if (walk->first_part[mesh] == COUNTED) {
        walk->first_part[mesh] = walk->import->asset->part_count;
        for (int i = 0; i < count; i++)
            if (!gltf_import_primitive(gltf_primitive(walk->gltf, mesh, i), walk->import))
                return false;
    }
    for (int i = 0; i < count; i++)
        import_place(walk->import, walk->first_part[mesh] + i, transform);
    return true;
}

static bool visit_mesh(Walk *walk, int mesh, mat4s transform) {
    if (mesh >= gltf_summary(walk->gltf).meshes)
        return error_set(walk->import->error, "cannot read the model (mesh %d is missing)", mesh);
    return walk->is_counting ? count_mesh(walk, mesh) : place_mesh(walk, mesh, transform);
}

static bool visit_node(Walk *walk, GltfNode node, mat4s parent, int depth) {
    if (depth > MAX_DEPTH || (walk->is_counting && ++walk->visits > MAX_VISITS))
        return error_set(walk->import->error,
                         "cannot read the model (its nodes form a loop, or are over %d)",
                         MAX_VISITS);
    mat4s transform = glms_mat4_mul(parent, transform_of(node));
    if (node.mesh >= 0 && !visit_mesh(walk, node.mesh, transform))
        return false;
    for (int i = 0; i < node.child_count; i++)
        if (!visit_node(walk, gltf_node(walk->gltf, node.children[i]), transform, depth + 1))
            return false;
    return true;
}

// A file with no scene is a library of meshes, and all of them are shown.
static bool visit_scene(Walk *walk) {
    GltfSummary summary = gltf_summary(walk->gltf);
    if (summary.scenes > 0)
        return visit_node(walk, gltf_scene(walk->gltf), glms_mat4_identity(), 0);
    for (int mesh = 0; mesh < summary.meshes; mesh++)
        if (!visit_mesh(walk, mesh, glms_mat4_identity()))
            return false;
    return true;
}

static bool read_scene(const Gltf *gltf, Import *import) {
    int meshes = gltf_summary(gltf).meshes;
    Walk walk = {gltf, import, .is_counting = true};
    walk.first_part = calloc((size_t)meshes + 1, sizeof *walk.first_part);
    if (!walk.first_part)
        return error_set(import->error, "out of memory");
    for (int mesh = 0; mesh < meshes; mesh++)
        walk.first_part[mesh] = UNSEEN;
    bool ok =
        visit_scene(&walk) && import_reserve(import, walk.triangles, walk.parts, walk.placements);
    walk.is_counting = false;
    ok = ok && visit_scene(&walk);
    free(walk.first_part);
    return ok;
}

static bool requires_extension(const Gltf *gltf, const char *ending) {
    const char *name;
    for (int i = 0; (name = gltf_extension(gltf, i, true)); i++)
        if (text_ends_with(name, ending))
            return true;
    return false;
}

static void report_what_is_ignored(const Gltf *gltf, Report *report) {
    const char *name;
    for (int i = 0; (name = gltf_extension(gltf, i, false)); i++)
        if (strcmp(name, "KHR_texture_transform") != 0 &&
            strcmp(name, "KHR_mesh_quantization") != 0 && strcmp(name, DRACO) != 0)
            report_add_once(report, FOUND_IGNORED, "the extension %s", name);
    GltfSummary summary = gltf_summary(gltf);
    if (summary.has_skins)
        report_add(report, FOUND_IGNORED,
                   "skins, so meshes are in the pose that they were made in");
    if (summary.has_animations)
        report_add(report, FOUND_IGNORED, "animation");
    if (summary.scenes > 1)
        report_add(report, FOUND_IGNORED, "all scenes but the default one");
}

static GltfResult import_file(const Gltf *gltf, bool is_whole, Import *import) {
    if (requires_extension(gltf, "_meshopt_compression")) {
        error_set(import->error, "its meshes are packed with meshopt; export it without that");
        return GLTF_FAILED;
    }
    report_what_is_ignored(gltf, import->report);
    if (requires_extension(gltf, DRACO))
        return GLTF_IS_DRACO;
    if (gltf_summary(gltf).is_version_1)
        return GLTF_IS_VERSION_1;
    const char *name;
    for (int i = 0; (name = gltf_file_name(gltf, i)); i++)
        if (*name && !text_starts_with(name, "data:") && !import_list_file(import, name))
            return GLTF_FAILED;
    return is_whole && read_scene(gltf, import) ? GLTF_READ : GLTF_FAILED;
}

GltfResult gltf_read_model(Import *import) {
    import->progress("Reading the model", 0);
    const char *path = import->paths->model.text;
    size_t size;
    char *bytes = file_read(path, MAX_MODEL_SIZE, &size, import->error);
    Gltf *gltf = NULL;
    bool is_whole = false;
    if (bytes && model_check_encoding(path, bytes, import->error))
        gltf = gltf_open(path, bytes, size, &is_whole, import->error);
    free(bytes);
    GltfResult result = gltf ? import_file(gltf, is_whole, import) : GLTF_FAILED;
    gltf_close(gltf);
    return result;
}
