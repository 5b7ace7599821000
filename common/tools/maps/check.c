// Models go first, so that the maps which they wear are not judged again as if they had to tile.
// Each core holds one model or material at a time.
#include "asset/doctor/encoding.h"
#include "asset/doctor/slopes.h"
#include "asset/subject.h"
#include "commands.h"
#include "console.h"
#include "library.h"
#include "results.h"

#include <errno.h>

typedef struct {
    const Group *groups;
    Result *results; // one for each group
    int count, finished;
    Library worn; // the real paths of the maps that models have read, sorted by them
} Checking;

static int compare_paths(const void *first, const void *second) {
    return strcmp(((const LibraryFile *)first)->path, ((const LibraryFile *)second)->path);
}

static bool is_worn(const Library *worn, const char *path) {
    Path real = platform_real_path(path);
    return worn->count > 0 && bsearch(&(LibraryFile){real.text}, worn->files, (size_t)worn->count,
                                      sizeof *worn->files, compare_paths);
}

static void check_model(const char *path, Library *worn, Result *result) {
    result->path = path_from(path);
    LoadedAsset asset;
    Error error;
    if (!asset_load(&(AssetPaths){.model = result->path}, &asset, &result->report, NULL, &error)) {
        report_add(&result->report, FOUND_UNREADABLE, "%s", error.text);
        return;
    }
    for (int i = 0; i < asset.material_count; i++) {
        int first = result->report.count;
        asset_examine_material(&asset, i, &result->report);
        report_prefix(&result->report, first, path_name(material_name(&asset.materials[i].files)));
        for (Role role = 0; role < ROLE_COUNT; role++) {
            Path real = platform_real_path(asset.materials[i].files.of[role].text);
#pragma omp critical(worn)
            if (real.text[0])
                library_add_file(worn, real.text, false);
        }
    }
    for (int i = 0; i < asset.file_count; i++)
        library_add_file(&result->files, asset.files[i].text, false);
    asset_free(&asset);
}

// With no name to go by, all three channels must fit: as unit vectors, or as a surface's slopes.
static bool is_surely_normals(const Image *image, NormalEncoding found) {
    if (found.reading == NORMALS_REBUILD_Z || found.content == HOLDS_UNNORMALISED)
        return false;
    return (found.content == HOLDS_NORMALS && found.length_error < 0.02f) ||
           fabs(doctor_test_curl(image, found.reading).agreement) > FAIR_AGREEMENT;
}

// Decodes an image that was not chosen, to see that it is whole and whether it holds normals.
static bool is_another_normal_map(const LibraryFile *file, Report *report) {
    if (!map_format_is_readable(image_format_of_file(file->path)))
        return false;
    NameMeaning name = name_meaning(file->path);
    Material other = {0};
    Error error;
    bool is_normals = name.role == ROLE_NORMAL;
    if (!material_read(&other, ROLE_NORMAL, file->path, NULL, 0, &error)) {
        report_add(report, FOUND_UNREADABLE, "%s", error.text);
        is_normals = false;
    } else if (!is_normals) { // "metal_wall.png" and "color_chart.png" may be anything
        NormalEncoding found = doctor_find_encoding(&other.maps.normals);
        is_normals =
            reading_uses_normal_map(found.reading) &&
            ((file->was_named && !name.other) || is_surely_normals(&other.maps.normals, found));
    }
    material_free(&other);
    return is_normals;
}

// It becomes the material's normal map, or if that has one, is examined beside the same heights.
static void check_normal_map(const char *path, MapFiles *files, Report *report) {
    if (!files->of[ROLE_NORMAL].text[0]) {
        files->of[ROLE_NORMAL] = path_from(path);
        return;
    }
    MapFiles pair = {.of = {[ROLE_NORMAL] = path_from(path), files->of[ROLE_HEIGHT]}};
    if (name_meaning(path).is_detail)
        pair.of[ROLE_HEIGHT] = (Path){0};
    Material material;
    int first = report->count;
    examine_files(&pair, (MapContext){0}, &material, report);
    report_prefix(report, first, path_name(path));
    material_free(&material);
}

static void check_material(Group group, const Library *worn, Result *result) {
    MapFiles files = group_choose_maps(group, &result->report);
    for (const LibraryFile *file = group.files; file < group.files + group.count; file++) {
        library_add_file(&result->files, file->path, false);
        if (!map_files_include(&files, file->path) && !is_worn(worn, file->path) &&
            is_another_normal_map(file, &result->report))
            check_normal_map(file->path, &files, &result->report);
    }
    MapContext context = {0};
    bool has_new_maps = false;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const char *path = files.of[role].text;
        bool is_on_a_model = *path && is_worn(worn, path);
        context.is_used_once |= is_on_a_model;
        has_new_maps |= *path && !is_on_a_model;
    }
    if (has_new_maps) {
        Material material;
        examine_files(&files, context, &material, &result->report);
        material_free(&material);
    } else if (group.files[0].was_named && !map_files_any(&files)) {
        report_add(&result->report, FOUND_IGNORED, "%s, whose name does not say which map it is",
                   path_name(group.files[0].path));
    }
    bool has_findings = false;
    for (int i = 0; i < result->report.count; i++)
        has_findings |= result->report.findings[i].severity != SEVERITY_FACT;
    if (has_new_maps || has_findings)
        result->path = path_from(has_new_maps ? material_name(&files) : group.files[0].path);
}

static void refuse(const char *path, Result *result) {
    result->path = path_from(path);
    const char *cause = "not a folder, an image or a model";
    if (path_is_too_long(path))
        cause = "not checked, since its path is too long";
    else if (!path_exists(path) || platform_is_folder(path))
        cause = strerror(platform_is_folder(path) ? EACCES : ENOENT);
    report_add(&result->report, FOUND_UNREADABLE, "%s: %s", path, cause);
}

static void check_groups(Checking *checking, bool takes_models) {
    int i;
#pragma omp parallel for schedule(dynamic)
    for (i = 0; i < checking->count; i++) {
        Group group = checking->groups[i];
        const LibraryFile *first = &group.files[0];
        if (is_model_name(first->path) != takes_models)
            continue;
        if (takes_models)
            check_model(first->path, &checking->worn, &checking->results[i]);
        else if (first->group)
            check_material(group, &checking->worn, &checking->results[i]);
        else if (first->was_named)
            refuse(first->path, &checking->results[i]);
#pragma omp critical(progress)
        console_progress("Checking", (float)++checking->finished / (float)checking->count);
    }
}

static int check_and_print(Checking *checking, bool as_json) {
    check_groups(checking, true);
    Library *worn = &checking->worn;
    if (worn->count > 0)
        qsort(worn->files, (size_t)worn->count, sizeof *worn->files, compare_paths);
    check_groups(checking, false);
    console_clear();
    if (!as_json)
        results_print_text(checking->results, checking->count);
    else if (!results_print_json(checking->results, checking->count))
        return console_fail(&(Error){"cannot write the results"});
    return results_count_findings(checking->results, checking->count, SEVERITY_ERROR) > 0;
}

int command_check(const Call *call) {
    Library library = {0};
    for (int i = 0; i < call->path_count; i++)
        library_add(&library, call->paths[i], NULL);
    library_make_groups(&library);
    Checking checking = {.groups = library.groups, .count = library.group_count};
    checking.results = calloc((size_t)checking.count + 1, sizeof(Result));
    int status = checking.results && !library.is_out_of_memory
                     ? check_and_print(&checking, call->as_json)
                     : console_fail(&(Error){"out of memory"});
    for (int i = 0; checking.results && i < checking.count; i++) {
        report_free(&checking.results[i].report);
        library_free(&checking.results[i].files);
    }
    free(checking.results);
    library_free(&checking.worn);
    library_free(&library);
    return status;
}
