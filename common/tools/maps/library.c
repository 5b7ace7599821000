#include "library.h"

#include "base/array.h"
#include "base/text.h"

static char *copy_of(Library *library, const char *text) {
    char *copy = text_copy(text);
    library->is_out_of_memory |= !copy;
    return copy;
}

// The folder, and then the part of the name that a material's maps share.
static char *group_of(Library *library, const char *path, const char *material) {
    char group[2 * PATH_SIZE] = "";
    text_append(group, sizeof group, "%s/%s", path_folder(path).text, material);
    return copy_of(library, group);
}

void library_add_file(Library *library, const char *path, bool was_named) {
    LibraryFile *files = array_make_room(library->files, library->count, sizeof *files);
    library->is_out_of_memory |= !files;
    if (!files)
        return;
    library->files = files;
    LibraryFile file = {copy_of(library, path), NULL, was_named || path_is_too_long(path)};
    if (!file.path)
        return;
    if (image_format_of_name(path) && !path_is_too_long(path))
        file.group = group_of(library, path, name_meaning(path).material.text);
    library->files[library->count++] = file;
}

NameMeaning meaning_among(Group group, const char *path) {
    NameMeaning name = name_meaning(path);
    for (int i = 0; name.goes_on && i < group.count; i++) {
        NameMeaning beside = name_meaning(group.files[i].path);
        if (group.files[i].group && word_names_material(&name, &beside))
            return (NameMeaning){.role = ROLE_COUNT};
    }
    return name;
}

bool has_finer_lod(Group among, const char *path) {
    NameMeaning name = name_meaning(path);
    for (int i = 0; name.lod > 0 && i < among.count; i++) {
        const LibraryFile *file = &among.files[i];
        if (!file->group || strcmp(path_folder(file->path).text, path_folder(path).text) != 0)
            continue;
        NameMeaning other = name_meaning(file->path);
        if (other.lod < name.lod && strcmp(other.without_lod.text, name.without_lod.text) == 0)
            return true;
    }
    return false;
}

// In a folder with one map of each kind, such as "diffuse.png", "rock_n_2k.png" and
// "rock1_h16.png", names need only start alike. Coarser LODs stay apart, since their normals hold
// shape that the heights do not.
static void join_lone_material(Library *library, LibraryFile *files, int count) {
    Group folder = {files, count};
    const char *of_role[ROLE_COUNT] = {0}, *longest = "";
    for (int i = 0; i < count; i++) {
        NameMeaning name = name_meaning(files[i].path);
        Role role = files[i].group && !name.is_detail ? name.role : ROLE_COUNT;
        if (role == ROLE_COUNT || meaning_among(folder, files[i].path).role != role ||
            has_finer_lod(folder, files[i].path))
            continue;
        if (of_role[role] && strcmp(of_role[role], files[i].group) != 0)
            return;
        of_role[role] = files[i].group;
        if (strcspn(files[i].group, "|") > strcspn(longest, "|"))
            longest = files[i].group;
    }
    char *shared = copy_of(library, longest);
    for (int i = 0; shared && i < count; i++)
        if (files[i].group && strncmp(shared, files[i].group, strcspn(files[i].group, "|")) == 0 &&
            !has_finer_lod(folder, files[i].path)) {
            free(files[i].group);
            files[i].group = copy_of(library, shared);
        }
    free(shared);
}

typedef struct Walk {
    Library *library;
    const char *folder, *skipped;
    const struct Walk *parent;
} Walk;

static void add_folder(const Walk *walk);

static void visit_file(const char *name, void *context) {
    const Walk *walk = context;
    Path path = path_join(walk->folder, name);
    if (name[0] != '.' && !platform_is_folder(path.text))
        library_add_file(walk->library, path.text, false);
}

static void visit_folder(const char *name, void *context) {
    const Walk *walk = context;
    Path path = path_join(walk->folder, name);
    if (name[0] == '.' || !platform_is_folder(path.text))
        return;
    for (const Walk *above = walk; above; above = above->parent)
        if (path_same_file(path.text, above->folder)) // a link that leads back up
            return;
    if (!walk->skipped || !path_same_file(path.text, walk->skipped))
        add_folder(&(Walk){walk->library, path.text, walk->skipped, walk});
}

static void add_folder(const Walk *walk) {
    Library *library = walk->library;
    int first = library->count;
    if (!platform_list_folder(walk->folder, visit_file, (void *)walk))
        library_add_file(library, walk->folder, true);
    if (library->count > first)
        join_lone_material(library, library->files + first, library->count - first);
    platform_list_folder(walk->folder, visit_folder, (void *)walk);
}

void library_add(Library *library, const char *path, const char *skipped) {
    if (platform_is_folder(path))
        add_folder(&(Walk){library, path, skipped});
    else
        library_add_file(library, path, true);
}

static int compare_files(const void *first, const void *second) {
    const LibraryFile *a = first, *b = second;
    int by_group = strcmp(a->group ? a->group : a->path, b->group ? b->group : b->path);
    return by_group != 0 ? by_group : strcmp(a->path, b->path);
}

static void free_file(LibraryFile file) {
    free(file.path);
    free(file.group);
}

// A file that two of the paths lead to is kept once.
static void sort_files(Library *library) {
    if (library->count == 0)
        return;
    qsort(library->files, (size_t)library->count, sizeof *library->files, compare_files);
    int kept = 1;
    for (int i = 1; i < library->count; i++)
        if (compare_files(&library->files[i], &library->files[kept - 1]) == 0)
            free_file(library->files[i]);
        else
            library->files[kept++] = library->files[i];
    library->count = kept;
}

void library_make_groups(Library *library) {
    sort_files(library);
    library->groups = calloc((size_t)library->count + 1, sizeof *library->groups);
    library->is_out_of_memory |= !library->groups;
    for (int i = 0; library->groups && i < library->count; i++) {
        const LibraryFile *file = &library->files[i];
        if (i == 0 || !file->group || !file[-1].group || strcmp(file->group, file[-1].group) != 0)
            library->groups[library->group_count++].files = file;
        library->groups[library->group_count - 1].count++;
    }
}

void library_free(Library *library) {
    for (int i = 0; i < library->count; i++)
        free_file(library->files[i]);
    free(library->files);
    free(library->groups);
    *library = (Library){0};
}

MapFiles group_choose_maps(Group group, Report *report) {
    MapFiles files = {0};
    if (!group.files[0].group)
        return files;
    const char **paths = malloc((size_t)group.count * sizeof *paths);
    if (!paths) {
        report_add(report, FOUND_UNREADABLE, "%s: out of memory", group.files[0].path);
        return files;
    }
    for (int i = 0; i < group.count; i++)
        paths[i] = group.files[i].path;
    map_files_from_paths(group.count, paths, &files, report, &(Error){0});
    free(paths);
    return files;
}

bool examine_files(const MapFiles *files, MapContext context, Material *material, Report *report) {
    *material = (Material){0};
    Error error;
    bool ok = true;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const char *path = files->of[role].text;
        if (*path && !material_read(material, role, path, NULL, 0, &error)) {
            report_add(report, FOUND_UNREADABLE, "%s", error.text);
            ok = false;
        }
    }
    if (!material_unpack(material, &error)) {
        report_add(report, FOUND_UNREADABLE, "%s: %s", material_name(files), error.text);
        return false;
    }
    material_examine(material, context, report);
    return ok;
}

// Neither of these makes it unclear how a map is to be read.
static bool can_be_lived_with(FindingCode code) {
    return code == FOUND_INWARD_PATCHES || code == FOUND_HEIGHTS_MISMATCH;
}

bool examine_for_use(const MapFiles *files, bool clamps, Material *material, Report *report,
                     Error *error) {
    bool ok = examine_files(files, (MapContext){.is_used_once = clamps}, material, report);
    for (const Finding *next = report->findings; next < report->findings + report->count; next++) {
        if (next->code == FOUND_UNREADABLE)
            return error_set(error, "%s", next->message);
        if (next->severity != SEVERITY_ERROR || next->fix.is_certain ||
            can_be_lived_with(next->code))
            continue;
        bool is_open = next->code == FOUND_TWO_READINGS || next->code == FOUND_DEPTH;
        return error_set(error, "%s: %s%s", material_name(files), finding_text(next).text,
                         is_open ? "\nFlipped red would look the same. If green is down and the "
                                   "heights are depth, name the maps _NormalDX and _depth."
                                 : "");
    }
    return ok || error_set(error, "out of memory");
}

const char *material_name(const MapFiles *files) {
    if (files->of[ROLE_NORMAL].text[0])
        return files->of[ROLE_NORMAL].text;
    return files->of[files->of[ROLE_HEIGHT].text[0] ? ROLE_HEIGHT : ROLE_ALBEDO].text;
}

Corrections certain_fixes(const Report *report) {
    Corrections all = {0};
    for (int i = 0; i < report->count; i++) {
        if (!report->findings[i].fix.is_certain)
            continue;
        Corrections one = report->findings[i].fix.corrections;
        all.normals = one.normals ? one.normals : all.normals;
        all.green |= one.green;
        all.is_depth |= one.is_depth;
    }
    return all;
}
