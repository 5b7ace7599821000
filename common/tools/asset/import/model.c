#include "asset/import/model.h"

#include "asset/import/readers.h"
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

#if !defined(HAVE_ASSIMP) || !defined(HAVE_TINYOBJLOADER) || !defined(HAVE_TINYGLTF)
static bool lacks(Import *import, const char *library, const char *debian, const char *vcpkg) {
    return error_set(import->error,
                     "this model needs %s. Install it (%s on Debian, %s in vcpkg) and build again",
                     library, debian, vcpkg);
}
#endif

static bool read_with_assimp(Import *import) {
#ifdef HAVE_ASSIMP
    return assimp_read_model(import);
#else
    return lacks(import, "Assimp", "libassimp-dev", "assimp");
#endif
}

static bool read_obj(Import *import) {
#ifdef HAVE_TINYOBJLOADER
    return obj_read_model(import);
#else
    return lacks(import, "tinyobjloader", "libtinyobjloader-dev", "tinyobjloader");
#endif
}

static bool read_gltf(Import *import) {
#ifdef HAVE_TINYGLTF
    GltfResult result = gltf_read_model(import);
    if (result == GLTF_READ || result == GLTF_FAILED)
        return result == GLTF_READ;
    report_add(import->report, FOUND_IGNORED,
               "any texture transforms, and all scenes but one; integer UVs may be misread");
    if (read_with_assimp(import))
        return true;
    if (result == GLTF_IS_DRACO)
        error_set(import->error,
                  "%s. Its meshes are packed with Draco, which Debian's Assimp reads and vcpkg's "
                  "does not; export it without that",
                  import->error->text);
    return false;
#else
    return lacks(import, "tinygltf", "libtinygltf-dev", "tinygltf");
#endif
}

static bool read_model(Import *import) {
    const char *path = import->paths->model.text;
    if (text_ends_with(path, ".obj"))
        return read_obj(import);
    return text_ends_with(path, ".fbx") ? read_with_assimp(import) : read_gltf(import);
}

bool model_load(const AssetPaths *paths, LoadedAsset *asset, Report *report, Progress *progress,
                Error *error) {
    const char *path = paths->model.text;
    report_add(report, FOUND_FACT, "model: %s", path_name(path));
    asset->is_gltf = text_ends_with(path, ".gltf") || text_ends_with(path, ".glb");
    Import import = {
        .paths = paths, .asset = asset, .report = report, .progress = progress, .error = error};
    bool ok = check_file(path, error) && read_model(&import) && import_finish(&import);
    free(import.keys);
    if (!ok && !text_starts_with(error->text, path))
        error_set(error, "%s: %s", path, error->text);
    return ok;
}
