#include "asset/import/map_names.h"

#include "asset/import/exr.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Path path;
    NameMeaning meaning;
    const ImageFormat *format; // NULL if it is not an image
    bool is_folder;
} Candidate;

typedef struct {
    const char *folder; // NULL if the names are whole paths
    Candidate *items;
    size_t count;
    bool out_of_memory;
    // The first map that is chosen. The others are picked to go with it, so that the maps of two
    // materials are not mixed.
    const Candidate *anchor;
    const Candidate *chosen[ROLE_COUNT];
} Search;

bool map_files_any(const MapFiles *files) {
    for (int role = 0; role < ROLE_COUNT; role++)
        if (files->of[role].text[0])
            return true;
    return false;
}

bool map_files_include(const MapFiles *files, const char *path) {
    for (int role = 0; role < ROLE_COUNT; role++)
        if (strcmp(files->of[role].text, path) == 0)
            return true;
    return false;
}

static const char *name_of(const Candidate *candidate) {
    return path_name(candidate->path.text);
}

static void add_candidate(const char *entry, void *context) {
    Search *search = context;
    if (path_name(entry)[0] == '.') // hidden
        return;
    Candidate *items = array_make_room(search->items, search->count, sizeof *items);
    search->out_of_memory |= !items;
    if (!items)
        return;
    search->items = items;
    Path path = search->folder ? path_join(search->folder, entry) : path_from(entry);
    search->items[search->count++] = (Candidate){.path = path,
                                                 .meaning = name_meaning(entry),
                                                 .format = image_format_of_file(path.text),
                                                 .is_folder = platform_is_folder(path.text)};
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(((const Candidate *)first)->path.text, ((const Candidate *)second)->path.text);
}

bool map_format_is_readable(const ImageFormat *format) {
    return strcmp(format->name, "EXR") == 0 ? exr_is_available : !format->conversion;
}

static bool is_usable_as(const Candidate *candidate, Role role) {
    return !candidate->is_folder && candidate->format &&
           map_format_is_readable(candidate->format) && candidate->meaning.role == role;
}

static bool same_stem(const Candidate *first, const Candidate *second) {
    return strcmp(first->meaning.stem.text, second->meaning.stem.text) == 0;
}

// A name that adds nothing to another map's stem is its colour: "wall.png" beside "wall_n.png". One
// that adds only words that we do not know says nothing, whatever words the stem has.
static void find_bare_names(Search *search) {
    Candidate *end = search->items + search->count;
    for (Candidate *bare = search->items; bare < end; bare++)
        for (const Candidate *map = search->items; map < end; map++) {
            bool is_relief = map->meaning.role == ROLE_NORMAL || map->meaning.role == ROLE_HEIGHT;
            bool is_bare =
                is_relief && strcmp(map->meaning.stem.text, bare->meaning.whole.text) == 0;
            if (is_bare || word_names_material(&bare->meaning, &map->meaning)) {
                Path whole = bare->meaning.whole;
                bare->meaning = (NameMeaning){
                    .role = is_bare ? ROLE_ALBEDO : ROLE_COUNT, .whole = whole, .stem = whole};
            }
        }
}

// True if it has a stem of its own, which it shares with a rival of a map that is already chosen.
static bool is_of_another_material(const Search *search, const Candidate *candidate) {
    if (!search->anchor || same_stem(candidate, search->anchor))
        return false;
    for (const Candidate *other = search->items; other < search->items + search->count; other++) {
        Role role = other->meaning.role;
        const Candidate *chosen = role < candidate->meaning.role ? search->chosen[role] : NULL;
        if (chosen && other->format && same_stem(other, candidate) && !same_stem(other, chosen))
            return true;
    }
    return false;
}

// How many letters at the start of its stem are the anchor's.
static size_t kinship(const Search *search, const Candidate *candidate) {
    if (!search->anchor)
        return 0;
    const char *stem = candidate->meaning.stem.text, *wanted = search->anchor->meaning.stem.text;
    size_t shared = 0;
    while (stem[shared] && stem[shared] == wanted[shared])
        shared++;
    return stem[shared] == wanted[shared] ? shared + 1 : shared;
}

// PNG is lossless and may have 16 bits. JPEG is neither.
static int quality(const Candidate *candidate) {
    if (strcmp(candidate->format->name, "PNG") == 0)
        return 2;
    return strcmp(candidate->format->name, "JPEG") == 0 ? 0 : 1;
}

static bool is_better(const Search *search, const Candidate *candidate, const Candidate *best) {
    if (candidate->meaning.is_detail != best->meaning.is_detail)
        return best->meaning.is_detail;
    if (kinship(search, candidate) != kinship(search, best))
        return kinship(search, candidate) > kinship(search, best);
    if (candidate->meaning.rank != best->meaning.rank)
        return candidate->meaning.rank > best->meaning.rank;
    return quality(candidate) > quality(best);
}

static void choose(Search *search) {
    if (search->count == 0)
        return;
    // Sorted, so that ties go to the first name whatever the folder's order.
    qsort(search->items, search->count, sizeof *search->items, compare_paths);
    find_bare_names(search);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Candidate *best = NULL;
        for (const Candidate *next = search->items; next < search->items + search->count; next++) {
            if (!is_usable_as(next, role) || is_of_another_material(search, next))
                continue;
            if (!best || is_better(search, next, best))
                best = next;
        }
        search->chosen[role] = best;
        if (!search->anchor)
            search->anchor = best;
    }
}

static void explain(const Search *search, const Candidate *candidate, Report *report) {
    const char *name = name_of(candidate);
    Role role = candidate->meaning.role;
    if (candidate->is_folder)
        report_add(report, FOUND_FACT, "not used: %s (a folder)", name);
    else if (!candidate->format)
        report_add(report, FOUND_FACT, "not used: %s (not an image)", name);
    else if (candidate->meaning.other)
        report_add(report, FOUND_FACT, "not used: %s (it holds %s)", name,
                   candidate->meaning.other);
    else if (role == ROLE_COUNT)
        report_add(report, FOUND_FACT, "not used: %s (its name does not say what it holds)", name);
    else if (is_of_another_material(search, candidate))
        report_add(report, FOUND_FACT, "not used: %s (it belongs to another material)", name);
    else if (!search->chosen[role])
        report_add(report, FOUND_UNREAD_FORMAT,
                   "the %s map %s is not used, since its format is %s; %s", role_names[role], name,
                   candidate->format->name, candidate->format->conversion);
    else if (search->chosen[role] != candidate)
        report_add(report, FOUND_FACT, "not used: %s (another %s map was preferred)", name,
                   role_names[role]);
}

static bool conclude(const Search *search, const char *place, MapFiles *files, Report *report,
                     Error *error) {
    if (search->out_of_memory)
        return error_set(error, "%s: out of memory", place);
    for (int role = 0; role < ROLE_COUNT; role++)
        if (search->chosen[role])
            files->of[role] = search->chosen[role]->path;
    for (size_t i = 0; i < search->count; i++)
        explain(search, &search->items[i], report);
    if (search->anchor)
        return true;
    return error_set(error,
                     "%s: no PNG, JPEG or other readable image is named like a map (color, albedo, "
                     "diff, _d; normal, nor_gl, _n; height, disp, _h). Name them with --albedo, "
                     "--normal and --height\n%s",
                     place, report_text(report));
}

bool map_files_from_folder(const char *folder, MapFiles *files, Report *report, Error *error) {
    Search search = {.folder = folder};
    if (!platform_list_folder(folder, add_candidate, &search))
        return error_set(error, "%s: not a folder that can be read", folder);
    choose(&search);
    *files = (MapFiles){0};
    Path inside = path_join(folder, "textures"); // as Poly Haven packs them
    bool ok;
    if (!search.anchor && platform_is_folder(inside.text))
        ok = map_files_from_folder(inside.text, files, report, error);
    else
        ok = conclude(&search, folder, files, report, error);
    free(search.items);
    return ok;
}

bool map_files_from_paths(int count, const char *const *paths, MapFiles *files, Report *report,
                          Error *error) {
    Search search = {0};
    for (int i = 0; i < count; i++)
        add_candidate(paths[i], &search);
    choose(&search);
    bool ok = conclude(&search, paths[0], files, report, error);
    free(search.items);
    return ok;
}
