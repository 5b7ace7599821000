#include "asset/import/model.h"

#include "asset/import/assimp_model.h"
#include "asset/import/gltf_model.h"
#include "base/text.h"

#include <errno.h>

static bool check_file(const char *path, Error *error) {
    if (!is_model_name(path) || platform_is_folder(path))
        return error_set(error, "not a model; glTF, GLB, OBJ and FBX files work");
    FILE *file = platform_open(path, "rb");
    if (!file)
        return error_set(error, "%s", strerror(errno));
    fclose(file);
    return true;
}

static bool read_with_assimp(Import *import) {
#ifdef HAVE_ASSIMP
    return assimp_read_model(import);
#else
    return error_set(import->error,
                     "this model needs Assimp. Install it (libassimp-dev) and build again");
#endif
}

// Assimp misreads or hides some of glTF, so it gets only the files that our own reader cannot take.
static bool read_gltf(Import *import) {
#ifdef HAVE_CJSON
    GltfResult result = gltf_read_model(import);
    if (result != GLTF_NEEDS_ASSIMP)
        return result == GLTF_READ;
#else
    report_add(import->report, "note: without cJSON (libcjson-dev), glTF is read through Assimp\n");
#endif
    report_add(import->report, "ignored: any texture transforms; integer UVs may be misread\n");
    return read_with_assimp(import);
}

bool model_load(const AssetPaths *paths, LoadedAsset *asset, Report *report, Progress *progress,
                Error *error) {
    const char *path = paths->model.text;
    report_add(report, "model: %s\n", path_name(path));
    Import import = {
        .paths = paths, .asset = asset, .report = report, .progress = progress, .error = error};
    bool is_gltf = text_ends_with(path, ".gltf") || text_ends_with(path, ".glb");
    bool ok = check_file(path, error);
    if (ok)
        ok = is_gltf ? read_gltf(&import) : read_with_assimp(&import);
    ok = ok && import_finish(&import);
    import_free(&import);
    if (!ok && !text_starts_with(error->text, path))
        error_set(error, "%s: %s", path, error->text);
    return ok;
}
