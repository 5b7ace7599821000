#include "base/text.h"
#include "commands.h"
#include "console.h"
#include "levels.h"
#include "roughness.h"
#include "surface/cone_map.h"
#include "surface/derived_heights.h"

#include <ctype.h>

enum { ALBEDO, NORMAL, HEIGHT, ROUGHNESS, CONES, FILES };

typedef struct {
    Group group;
    const char *roughness; // its file, or NULL
    Material material;     // as it is in the files
    Report report;
    Maps maps; // fixed and complete
    OutputFile files[FILES];
    float height_scale; // 0 if there is no telling
} Packing;

static bool find_material(const Library *library, const char *folder, Packing *packing,
                          MapFiles *files, Error *error) {
    for (int i = 0; i < library->group_count; i++) {
        Group group = library->groups[i];
        Report report = {0};
        MapFiles found = group_choose_maps(group, &report);
        bool has_relief = found.of[ROLE_NORMAL].text[0] || found.of[ROLE_HEIGHT].text[0];
        bool is_material = has_relief && !has_finer_lod((Group){library->files, library->count},
                                                        material_name(&found));
        if (is_material)
            report_add_all(&packing->report, &report);
        report_free(&report);
        if (!is_material)
            continue;
        if (packing->group.files)
            return error_set(error,
                             "%s: holds several materials, such as %s and %s; give each a folder",
                             folder, material_name(files), material_name(&found));
        packing->group = group;
        packing->roughness = roughness_find(group, found.of[ROLE_ALBEDO].text);
        *files = found;
    }
    return packing->group.files ||
           error_set(error, "%s: no image is named like a normal map or a height map", folder);
}

static bool prepare_maps(const Call *call, const MapFiles *files, Packing *packing, Error *error) {
    Maps *source = &packing->material.maps, *maps = &packing->maps;
    if (!examine_for_use(files, call->clamps, &packing->material, &packing->report, error))
        return false;
    const Finding *scale = report_find(&packing->report, FOUND_HEIGHT_SCALE);
    packing->height_scale = scale ? scale->fix.height_scale : 0;
    if (!source->normals.rgba)
        packing->height_scale = MAPS_HEIGHT_SCALE; // which derived normals are made for
    source->wrap_u = source->wrap_v = call->clamps ? SD_CLAMP : SD_REPEAT;
    if (!maps_correct(source, certain_fixes(&packing->report), maps, error))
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

// The larger side, so that neither map loses detail. WebGL and Direct3D refuse a compressed texture
// whose sides are not whole blocks.
static int side_for_both(int first, int second) {
    return ((first > second ? first : second) + 3) / 4 * 4;
}

// Each level's roughness is widened by the normals under it, so the two must be of one size.
static bool match_sizes(VectorMap *normals, VectorMap *roughness, bool tiles, Error *error) {
    int width = side_for_both(normals->width, roughness->width);
    int height = side_for_both(normals->height, roughness->height);
    if (!vector_map_enlarge(roughness, width, height, tiles, error))
        return false;
    if (width == normals->width && height == normals->height)
        return true;
    if (!vector_map_enlarge(normals, width, height, tiles, error))
        return false;
    for (size_t i = 0; i < (size_t)width * height; i++)
        normals->texels[i] = direction_of(normals->texels[i]);
    return true;
}

static bool make_files(Packing *packing, Error *error) {
    const Maps *maps = &packing->maps;
    bool tiles = maps->wrap_u == SD_REPEAT;
    VectorMap normals = {0}, roughness = {0};
    Image cones = {0};
    bool ok = vector_map_from_normals(&maps->normals, &normals, error) &&
              roughness_read(packing->roughness, &roughness, error) &&
              match_sizes(&normals, &roughness, tiles, error);
    if (ok)
        levels_of_normals(&normals, &roughness, &packing->files[NORMAL].bytes,
                          &packing->files[ROUGHNESS].bytes);
    free(normals.texels);
    free(roughness.texels);
    console_progress("Baking cones", 0);
    ok = ok && compact_cones_bake(&maps->heights, maps->wrap_u, maps->wrap_v, &cones, error);
    if (ok) {
        levels_of_heights(&maps->heights, &packing->files[HEIGHT].bytes);
        levels_of_cones(&cones, &packing->files[CONES].bytes);
    }
    free(cones.rgba);
    return ok;
}

// Before the slow work, so that a refusal comes at once.
static bool name_files(const Call *call, Output output, const MapFiles *from, Packing *packing,
                       Error *error) {
    static const char *const names[FILES] = {[NORMAL] = "normal.dds",
                                             [HEIGHT] = "height.dds",
                                             [ROUGHNESS] = "roughness.dds",
                                             [CONES] = "cones.dds"};
    for (int i = NORMAL; i < FILES; i++) {
        packing->files[i].path = path_join(call->output.text, names[i]);
        if (!output_check(output, packing->files[i].path.text, error))
            return false;
    }
    const char *ending = strrchr(from->of[ROLE_ALBEDO].text, '.');
    if (ending)
        packing->files[ALBEDO].path = path_join(call->output.text, "albedo");
    for (; ending && *ending; ending++)
        text_append(packing->files[ALBEDO].path.text, PATH_SIZE, "%c",
                    tolower((unsigned char)*ending));
    return !packing->files[ALBEDO].path.text[0] ||
           bytes_read(from->of[ROLE_ALBEDO].text, &packing->files[ALBEDO].bytes, error);
}

static void warn_of_other_albedo(const char *name, void *packed) {
    if (text_starts_with(name, "albedo.") && strcmp(name, path_name(packed)) != 0)
        fprintf(stderr, "warning: %s was there already, and is not this material's\n", name);
}

static void list_unused_images(const Library *library, const Packing *packing) {
    for (const LibraryFile *file = library->files; file < library->files + library->count; file++) {
        const char *holds = meaning_among(packing->group, file->path).other;
        if (file->group && file->path != packing->roughness &&
            !map_files_include(&packing->material.files, file->path))
            printf("not used: %s%s%s\n", file->path, holds ? ", which holds " : "",
                   holds ? holds : "");
    }
}

static void say_what_was_packed(const Packing *packing) {
    const Path *from = packing->material.files.of;
    const char *roughness = packing->roughness;
    const OutputFile *files = packing->files;
    console_clear();
    if (files[ALBEDO].path.text[0])
        printf("%s: a copy of %s\n", files[ALBEDO].path.text, path_name(from[ROLE_ALBEDO].text));
    printf("%s: BC5, from %s\n", files[NORMAL].path.text,
           from[ROLE_NORMAL].text[0] ? path_name(from[ROLE_NORMAL].text) : "the heights");
    printf("%s: R16, from %s\n", files[HEIGHT].path.text,
           from[ROLE_HEIGHT].text[0] ? path_name(from[ROLE_HEIGHT].text) : "the normals");
    printf("%s: BC4, from %s%s\n", files[ROUGHNESS].path.text, roughness_source(roughness),
           roughness ? path_name(roughness) : "");
    printf("%s: RGBA8\n", files[CONES].path.text);
    if (packing->height_scale > 0)
        printf("height_scale: %.4f\n", packing->height_scale);
    console_faults(&packing->report, certain_fixes(&packing->report));
}

int command_pack(const Call *call) {
    Library library = {0};
    Output output = {&library, call->replaces};
    Packing packing = {0};
    MapFiles files = {0};
    Error error;
    console_progress("Reading maps", 0);
    bool ok = output_list_inputs(call->paths[0], call->output.text, &library, &error) &&
              find_material(&library, call->paths[0], &packing, &files, &error) &&
              name_files(call, output, &files, &packing, &error) &&
              prepare_maps(call, &files, &packing, &error) && make_files(&packing, &error) &&
              output_write(output, packing.files, FILES, &error);
    for (int i = 0; i < FILES; i++)
        free(packing.files[i].bytes.data);
    if (ok) {
        say_what_was_packed(&packing);
        list_unused_images(&library, &packing);
        platform_list_folder(call->output.text, warn_of_other_albedo,
                             packing.files[ALBEDO].path.text);
    }
    maps_free(&packing.maps);
    material_free(&packing.material);
    report_free(&packing.report);
    library_free(&library);
    return ok ? 0 : console_fail(&error);
}
