#include "asset/doctor/texel_statistics.h"
#include "base/text.h"
#include "commands.h"
#include "console.h"
#include "levels.h"
#include "surface/cone_map.h"
#include "surface/derived_heights.h"

#include <ctype.h>

#define PLAIN_ROUGHNESS 0.5f

enum { ALBEDO, NORMAL, HEIGHT, ROUGHNESS, CONES, FILES };

typedef struct {
    Group group;
    Material material; // as it is in the files
    Report report;
    Maps maps; // cured and complete
    Bytes files[FILES];
    Path names[FILES];
    float height_scale; // 0 if there is no telling
} Packing;

static bool find_material(const Library *library, const char *folder, Packing *packing,
                          MapFiles *files, Error *error) {
    for (int i = 0; i < library->group_count; i++) {
        Group group = library->groups[i];
        Report report = {0};
        MapFiles found = group_choose_maps(group, &report);
        bool has_relief = found.of[ROLE_NORMAL].text[0] || found.of[ROLE_HEIGHT].text[0];
        if (has_relief)
            report_add_all(&packing->report, &report);
        report_free(&report);
        if (!has_relief)
            continue;
        if (packing->group.files)
            return error_set(error,
                             "%s: holds several materials, such as %s and %s; give each a folder",
                             folder, material_name(files), material_name(&found));
        packing->group = group;
        *files = found;
    }
    return packing->group.files ||
           error_set(error, "%s: no image is named like a normal map or a height map", folder);
}

// The range of the heights is left as it is, since the user's height_scale was chosen for it.
static Corrections cures_of(const Packing *packing) {
    Corrections cures = certain_cures(&packing->report);
    cures.stretch_range = false;
    return cures;
}

static bool prepare_maps(const Call *call, const MapFiles *files, Packing *packing, Error *error) {
    Maps *source = &packing->material.maps, *maps = &packing->maps;
    if (!examine_files(files, (MapContext){.is_used_once = call->clamps}, &packing->material,
                       &packing->report)) {
        const Finding *cause = report_find(&packing->report, FOUND_UNREADABLE);
        return error_set(error, "%s", cause ? cause->message : "out of memory");
    }
    const Finding *scale = report_find(&packing->report, FOUND_HEIGHT_SCALE);
    packing->height_scale = scale ? scale->cure.height_scale : 0;
    if (!source->normals.rgba)
        packing->height_scale = MAPS_HEIGHT_SCALE; // which derived normals are made for
    source->wrap_u = source->wrap_v = call->clamps ? SD_CLAMP : SD_REPEAT;
    if (!maps_correct(source, cures_of(packing), maps, error))
        return false;
    if (source->heights.texels)
        return true;
    DerivedHeights derived;
    if (!heights_from_normals(&maps->normals, !call->clamps, &derived, console_progress, error))
        return false;
    free(maps->heights.texels);
    maps->heights = derived.map;
    packing->height_scale = derived.height_scale;
    return true;
}

// A map of roughness alone is preferred to one that packs several things. NULL if there is neither.
static const char *find_roughness(Group group) {
    const char *found = NULL;
    for (int i = 0; i < group.count; i++) {
        RoughnessPlace place = name_meaning(group.files[i].path).roughness;
        if (place != NO_ROUGHNESS && (!found || place < name_meaning(found).roughness))
            found = group.files[i].path;
    }
    return found;
}

// At the size of the normal map, whose levels widen it.
static bool read_roughness(const char *path, const Image *normals, VectorMap *map, Error *error) {
    Material file = {0};
    bool ok = vector_map_create(normals->width, normals->height, map, error) &&
              (!path || material_read(&file, ROLE_NORMAL, path, NULL, 0, error));
    const Image *image = &file.maps.normals; // which is read as plain numbers
    RoughnessPlace place = path ? name_meaning(path).roughness : NO_ROUGHNESS;
    for (int y = 0; ok && y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            float value = PLAIN_ROUGHNESS;
            if (path) {
                const uint8_t *rgba = texel_at(image, (int)((x + 0.5) * image->width / map->width),
                                               (int)((y + 0.5) * image->height / map->height));
                value = (float)rgba[place == ROUGHNESS_IN_GREEN ? 1 : 0] / 255;
            }
            map->texels[(size_t)y * map->width + x].x =
                place == ROUGHNESS_AS_GLOSS ? 1 - value : value;
        }
    material_free(&file);
    return ok;
}

static bool make_files(Packing *packing, Error *error) {
    const Maps *maps = &packing->maps;
    VectorMap normals = {0}, roughness = {0};
    Image cones = {0};
    bool ok = vector_map_from_normals(&maps->normals, &normals, error) &&
              read_roughness(find_roughness(packing->group), &maps->normals, &roughness, error);
    if (ok)
        levels_of_normals(&normals, &roughness, &packing->files[NORMAL],
                          &packing->files[ROUGHNESS]);
    free(normals.texels);
    free(roughness.texels);
    console_progress("Baking cones", 0);
    ok = ok && compact_cones_bake(&maps->heights, maps->wrap_u, maps->wrap_v, &cones, error);
    if (ok) {
        levels_of_heights(&maps->heights, &packing->files[HEIGHT]);
        levels_of_cones(&cones, &packing->files[CONES]);
    }
    free(cones.rgba);
    return ok;
}

// Before the slow work, so that a refusal comes at once and leaves the old set whole.
static bool name_files(const Call *call, Output output, const MapFiles *from, Packing *packing,
                       Error *error) {
    static const char *const names[FILES] = {[NORMAL] = "normal.dds",
                                             [HEIGHT] = "height.dds",
                                             [ROUGHNESS] = "roughness.dds",
                                             [CONES] = "cones.dds"};
    for (int i = NORMAL; i < FILES; i++) {
        packing->names[i] = path_join(call->paths[1], names[i]);
        if (!output_check(output, packing->names[i].text, error))
            return false;
    }
    const char *ending = strrchr(from->of[ROLE_ALBEDO].text, '.');
    if (ending)
        packing->names[ALBEDO] = path_join(call->paths[1], "albedo");
    for (; ending && *ending; ending++)
        text_append(packing->names[ALBEDO].text, PATH_SIZE, "%c", tolower((unsigned char)*ending));
    return !packing->names[ALBEDO].text[0] ||
           (bytes_read(from->of[ROLE_ALBEDO].text, &packing->files[ALBEDO], error) &&
            output_check_copy(output, packing->names[ALBEDO].text, &packing->files[ALBEDO], error));
}

static void warn_of_other_albedo(const char *name, void *packed) {
    if (text_starts_with(name, "albedo.") && strcmp(name, path_name(packed)) != 0)
        fprintf(stderr, "warning: %s was there already, and is not this material's\n", name);
}

static void say_what_was_packed(const Packing *packing) {
    const Maps *source = &packing->material.maps;
    const char *roughness = find_roughness(packing->group);
    const Path *names = packing->names;
    console_clear();
    if (names[ALBEDO].text[0])
        printf("%s: copied unchanged\n", names[ALBEDO].text);
    printf("%s: BC5%s\n", names[NORMAL].text,
           source->normals.rgba ? "" : ", made from the heights");
    printf("%s: R16%s\n", names[HEIGHT].text,
           source->heights.texels ? "" : ", made from the normals");
    printf("%s: BC4, from %s\n", names[ROUGHNESS].text,
           roughness ? path_name(roughness) : "a plain 0.5, since there is no map of it");
    printf("%s: RGBA8\n", names[CONES].text);
    if (packing->height_scale > 0)
        printf("height_scale: %.4f\n", packing->height_scale);
    console_faults(&packing->report, cures_of(packing));
}

int command_pack(const Call *call) {
    Library library = {0};
    Output output = {&library, call->replaces};
    Packing packing = {0};
    MapFiles files = {0};
    Error error;
    console_progress("Reading maps", 0);
    bool ok = output_list_inputs(call->paths[0], call->paths[1], &library, &error) &&
              find_material(&library, call->paths[0], &packing, &files, &error) &&
              name_files(call, output, &files, &packing, &error) &&
              prepare_maps(call, &files, &packing, &error) && make_files(&packing, &error);
    for (int i = 0; i < FILES; i++) {
        if (ok && packing.names[i].text[0])
            ok = output_write(output, packing.names[i].text, &packing.files[i], &error);
        free(packing.files[i].data);
    }
    if (ok) {
        say_what_was_packed(&packing);
        platform_list_folder(call->paths[1], warn_of_other_albedo, packing.names[ALBEDO].text);
    }
    maps_free(&packing.maps);
    material_free(&packing.material);
    report_free(&packing.report);
    library_free(&library);
    return ok ? 0 : console_fail(&error);
}
