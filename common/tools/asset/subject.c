#include "asset/subject.h"

#include "asset/import/model.h"
#include "base/image_save.h"

static void show_nothing(const char *job, float done) {
    (void)job;
    (void)done;
}

typedef struct {
    LoadedAsset *asset;
    Path folder;
    Error *error;
    bool ok;
} Listing;

static void list_entry(const char *name, void *context) {
    Listing *listing = context;
    Path path = path_join(listing->folder.text, name);
    if (image_is_foreign(path.text, SAVED_SCREENSHOT)) // our own pictures are no part of it
        listing->ok = listing->ok && asset_list_file(listing->asset, path.text, listing->error);
}

static bool list_given_files(const AssetPaths *paths, LoadedAsset *asset, Error *error) {
    Listing listing = {asset, paths->folder, error,
                       asset_list_file(asset, paths->model.text, error)};
    for (Role role = 0; role < ROLE_COUNT; role++)
        listing.ok = listing.ok && asset_list_file(asset, paths->maps.of[role].text, error);
    if (paths->folder.text[0]) {
        platform_list_folder(listing.folder.text, list_entry, &listing);
        listing.folder = path_join(paths->folder.text, "textures");
        platform_list_folder(listing.folder.text, list_entry, &listing);
    }
    return listing.ok;
}

bool asset_load(const AssetPaths *paths, LoadedAsset *asset, Report *report, Progress *progress,
                Error *error) {
    *asset = (LoadedAsset){0};
    if (!progress)
        progress = show_nothing;
    bool ok;
    if (paths->model.text[0]) {
        ok = model_load(paths, asset, report, progress, error);
    } else {
        progress("Reading maps", 0);
        ok = asset_add_material(asset, error) &&
             material_load(&paths->maps, &asset->materials[0], error);
    }
    ok = ok && list_given_files(paths, asset, error);
    if (!ok)
        asset_free(asset);
    return ok;
}

// True if its UVs cover more than one copy of a map that repeats.
static bool repeats_map(const Part *part) {
    vec2s low = {{FLT_MAX, FLT_MAX}}, high = {{-FLT_MAX, -FLT_MAX}};
    for (size_t i = 0; i < part->mesh.vertex_count; i++) {
        low = glms_vec2_minv(low, part->mesh.vertices[i].uv);
        high = glms_vec2_maxv(high, part->mesh.vertices[i].uv);
    }
    const float one_copy = 1.05f;
    Sampling sampling = part->look.relief_sampling;
    return (high.x - low.x > one_copy && sampling.wrap_u == WRAP_REPEAT) ||
           (high.y - low.y > one_copy && sampling.wrap_v == WRAP_REPEAT);
}

void asset_examine_material(const LoadedAsset *asset, int material, Report *report) {
    const Image *normals = &asset->materials[material].maps.normals;
    MapContext context = {.is_used_once = asset->part_count > 0, .needs_green_up = asset->is_gltf};
    for (int i = 0; normals->rgba && i < asset->part_count; i++) {
        if (asset->parts[i].material != material)
            continue;
        doctor_count_edges(normals, &asset->parts[i].mesh, &context.edges);
        if (repeats_map(&asset->parts[i]))
            context.is_used_once = false;
    }
    material_examine(&asset->materials[material], context, report);
}

void asset_examine(const LoadedAsset *asset, Report *report, Progress *progress) {
    for (int i = 0; i < asset->material_count; i++) {
        if (progress)
            progress("Examining", (float)i / (float)asset->material_count);
        if (asset->material_count > 1)
            report_add(report, FOUND_FACT, "\nmaterial %d of %d", i + 1, asset->material_count);
        asset_examine_material(asset, i, report);
    }
}
