#include "asset/subject.h"

#include "asset/import/model.h"

static void show_nothing(const char *job, float done) {
    (void)job;
    (void)done;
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
        ok = asset_add_material(asset, &(Material){0}, error) &&
             material_load(&paths->maps, &asset->materials[0], error);
    }
    if (!ok)
        asset_free(asset);
    return ok;
}

static EdgeCount count_edges(const LoadedAsset *asset, int material) {
    const Image *normals = &asset->materials[material].maps.normals;
    EdgeCount count = {0};
    for (int i = 0; normals->rgba && i < asset->part_count; i++)
        if (asset->parts[i].material == material)
            doctor_count_edges(normals, &asset->parts[i].mesh, &count);
    return count;
}

bool asset_examine(const LoadedAsset *asset, Report *report, Progress *progress) {
    int depth_maps = 0;
    for (int i = 0; i < asset->material_count; i++) {
        if (progress)
            progress("Examining", (float)i / (float)asset->material_count);
        if (asset->material_count > 1)
            report_add(report, "\nmaterial %d of %d\n", i + 1, asset->material_count);
        depth_maps += material_examine(&asset->materials[i], count_edges(asset, i), report);
    }
    return depth_maps == asset->material_count;
}
