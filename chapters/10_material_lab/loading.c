#include "loading.h"

#include "broken_material.h"
#include "gfx/texture.h"
#include "stage/stage.h"

bool loaded_has_own_files(const Loaded *loaded) {
    return loaded->paths.model.text[0] || map_files_any(&loaded->paths.maps);
}

// One control serves all of a model's materials, so all that have the map must be named alike.
static bool all_are_named(const Loaded *loaded, Role role, FindingCode code) {
    int maps = 0, named = 0;
    for (int i = 0; i < loaded->asset.material_count; i++)
        maps += loaded->asset.materials[i].files.of[role].text[0] != '\0';
    for (int i = 0; i < loaded->report.count; i++)
        named += loaded->report.findings[i].code == code;
    return maps > 0 && named == maps;
}

void loaded_examine(Loaded *loaded) {
    if (loaded->is_examined)
        return;
    loaded->is_examined = true;
    asset_examine(&loaded->asset, &loaded->report, app_progress);
    loaded->as_named.is_depth = all_are_named(loaded, ROLE_HEIGHT, FOUND_NAMED_DEPTH);
    if (all_are_named(loaded, ROLE_NORMAL, FOUND_NAMED_DIRECTX))
        loaded->as_named.green = GREEN_DOWN;
}

void loaded_free(Loaded *loaded) {
    asset_free(&loaded->asset);
    report_free(&loaded->report);
}

bool loaded_check_files(const Loaded *loaded, Error *error) {
    const LoadedAsset *asset = &loaded->asset;
    for (int i = 0; i < asset->file_count; i++)
        if (!app_check_input(asset->files[i].text, error))
            return false;
    for (int i = 0; i < asset->material_count; i++) {
        const Maps *maps = &asset->materials[i].maps;
        const Path *names = asset->materials[i].files.of;
        if (!texture_check_size(names[ROLE_ALBEDO].text, maps->albedo.width, maps->albedo.height,
                                error) ||
            !texture_check_size(names[ROLE_NORMAL].text, maps->normals.width, maps->normals.height,
                                error) ||
            !texture_check_size(names[ROLE_HEIGHT].text, maps->heights.width, maps->heights.height,
                                error))
            return false;
    }
    return true;
}

static bool load_and_examine(Loaded *loaded, Error *error) {
    if (!asset_load(&loaded->paths, &loaded->asset, &loaded->report, app_progress, error))
        return false;
    loaded_examine(loaded);
    return true;
}

static bool load_stage_materials(LoadedAsset *asset, Error *error) {
    for (int part = 0; part < STAGE_PARTS; part++) {
        MapPaths paths = maps_built_in(stage_plans[part].material, ALL_MAPS);
        MapFiles files = {{paths.albedo, paths.normals, paths.heights}};
        if (!asset_add_material(asset, error) ||
            !material_load(&files, &asset->materials[part], error))
            return false;
    }
    return true;
}

static bool load_broken_material(Loaded *loaded, Error *error) {
    if (!asset_add_material(&loaded->asset, error) ||
        !broken_material_make(&loaded->asset.materials[0], error))
        return false;
    loaded_examine(loaded);
    return true;
}

bool load_from_flags(const char *folder, const char *model, Loaded *loaded, Error *error) {
    static const int flags[ROLE_COUNT] = {MAP_ALBEDO, MAP_NORMALS, MAP_HEIGHTS};
    AssetPaths *paths = &loaded->paths;
    if (model)
        paths->model = path_from(model);
    if (folder)
        paths->folder = path_from(folder);
    if (folder && !map_files_from_folder(folder, &paths->maps, &loaded->report, error))
        return false;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const char *given = app_map_file(flags[role]);
        if (!given)
            continue;
        const char *replaced = paths->maps.of[role].text;
        if (*replaced && !path_same_file(replaced, given))
            report_add(&loaded->report, FOUND_FACT, "not used: %s (--%s was given)",
                       path_name(replaced), role_names[role]);
        paths->maps.of[role] = path_from(given);
    }
    if (loaded_has_own_files(loaded))
        return load_and_examine(loaded, error);
    if (app_in_challenge())
        return load_broken_material(loaded, error);
    return load_stage_materials(&loaded->asset, error);
}

static void keep_first_model(const char *name, void *context) {
    Path *model = context;
    if (is_model_name(name) && (!model->text[0] || strcmp(name, model->text) < 0))
        *model = path_from(name);
}

// Empty if there is none among the paths, nor in the folder that the first one is.
static Path find_dropped_model(int count, const char *const *dropped) {
    Path model = {0};
    if (platform_list_folder(dropped[0], keep_first_model, &model))
        return model.text[0] ? path_join(dropped[0], model.text) : model;
    for (int i = 0; i < count; i++)
        keep_first_model(dropped[i], &model);
    return model;
}

bool load_from_drop(int count, const char *const *dropped, Loaded *loaded, Error *error) {
    AssetPaths *paths = &loaded->paths;
    Path model = find_dropped_model(count, dropped);
    bool found = true;
    if (model.text[0]) {
        *paths = (AssetPaths){.model = model};
        if (count > 1) // any maps that came with it stand in for its own
            map_files_from_paths(count, dropped, &paths->maps, &loaded->report, &(Error){0});
    } else if (platform_is_folder(dropped[0])) {
        found = map_files_from_folder(dropped[0], &paths->maps, &loaded->report, error);
    } else {
        found = map_files_from_paths(count, dropped, &paths->maps, &loaded->report, error);
    }
    return found && load_and_examine(loaded, error);
}
