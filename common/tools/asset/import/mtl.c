#include "asset/import/mtl.h"

#include "asset/import/model_files.h"
#include "asset/import/mtl_text.h"
#include "base/text.h"

static bool read_file(Import *import, const char *name, MtlMaterials *materials) {
    const char *model = import->paths->model.text;
    Path path = model_find_file(model, name);
    if (!path.text[0]) {
        // Whoever renames a model usually renames its material file too.
        Path twin = path_from(path_name(model));
        memcpy(twin.text + strlen(twin.text) - strlen("mtl"), "mtl", strlen("mtl"));
        path = model_find_file(model, twin.text);
        if (path.text[0])
            report_add_once(import->report, FOUND_MATERIAL_MIX_UP,
                            "the material file %s is missing, so %s is used", name, twin.text);
    }
    if (!path.text[0]) {
        report_add_once(import->report, FOUND_MISSING_FILE, "the material file %s is missing",
                        name);
        return true;
    }
    if (asset_has_file(import->asset, path.text)) // some exporters name it before every object
        return true;
    if (!asset_list_file(import->asset, path.text, import->error))
        return false;
    char *text = mtl_text_read(import, path.text);
    bool ok = text && tinyobj_read_materials(text, materials, import->error);
    free(text);
    return ok;
}

// Spaces may part several names or lie inside one, so a name runs until a word ends in ".mtl".
bool mtl_read_files(Import *import, const char *names, MtlMaterials *materials) {
    Path name = {0};
    for (const char *at = names; *at && !(*at == '#' && !*text_trim(name.text)); at++) {
        text_append(name.text, PATH_SIZE, "%c", *at == '"' ? ' ' : *at);
        char *trimmed = name.text + strspn(name.text, " \t");
        bool ends_word = !at[1] || strchr(" \t\"", at[1]);
        if (!*trimmed || (at[1] && !(ends_word && text_ends_with(trimmed, ".mtl"))))
            continue;
        if (!read_file(import, text_trim(trimmed), materials))
            return false;
        name = (Path){0};
    }
    return true;
}

static Path without_comment(const char *name) {
    Path copy = path_from(name);
    for (char *mark = strchr(copy.text, '#'); mark; mark = strchr(mark + 1, '#'))
        if (mark > copy.text && (mark[-1] == ' ' || mark[-1] == '\t')) {
            *mark = '\0';
            break;
        }
    return path_from(text_trim(copy.text));
}

int mtl_find(const MtlMaterials *materials, const char *written, Report *report) {
    Path copy = path_from(written);
    const char *name = text_trim(copy.text);
    for (int i = 0; i < materials->count; i++)
        if (strcmp(materials->items[i].name, name) == 0)
            return i;
    // Only now, since 3ds Max calls its materials "Material #25".
    Path wanted = without_comment(name);
    for (int i = 0; i < materials->count; i++) {
        const char *whole = materials->items[i].name;
        Path bare = without_comment(whole);
        if (strcmp(whole, wanted.text) == 0 || strcmp(bare.text, name) == 0)
            return i;
        if (same_but_for_case(whole, name) || same_but_for_case(whole, wanted.text)) {
            report_add_once(report, FOUND_MATERIAL_MIX_UP,
                            "usemtl %s is taken to mean newmtl %s; other programs mind the case",
                            name, whole);
            return i;
        }
    }
    if (!report_find(report, FOUND_MISSING_FILE)) // which would be cause enough
        report_add_once(report, FOUND_MATERIAL_MIX_UP,
                        "usemtl %s names a material that no newmtl defines, so it has no maps",
                        name);
    return -1;
}

static MapReference reference_to(MtlMap from) {
    MapReference map = NO_MAP;
    if (!*from.name)
        return map;
    map.name = path_from(from.name);
    map.scale = from.multiplier;
    map.transform.along_u.x = from.scale[0];
    map.transform.along_v.y = from.scale[1];
    map.transform.offset = (vec2s){{from.offset[0], from.offset[1]}};
    map.sampling.wrap_u = map.sampling.wrap_v = from.is_clamped ? WRAP_CLAMP : WRAP_REPEAT;
    return map;
}

bool mtl_import_material(Import *import, const MtlMaterials *materials, int number,
                         ImportedMaterial *material) {
    ModelMaterial found = PLAIN_MODEL_MATERIAL;
    found.color = glms_vec3_broadcast(MTL_GREY);
    if (number < 0 || number >= materials->count)
        return import_material(import, &found, material);
    const MtlMaterial *from = &materials->items[number];
    found.color = (vec3s){{from->color[0], from->color[1], from->color[2]}};
    found.maps[ROLE_ALBEDO] = reference_to(from->albedo);
    found.maps[ROLE_NORMAL] = reference_to(from->normal);
    found.maps[ROLE_HEIGHT] = reference_to(from->height);
    found.bump = reference_to(from->bump);
    if (*from->mask.name && strcmp(from->mask.name, from->albedo.name) == 0) {
        found.alpha_cutoff = 0.5f;
        report_add_once(import->report, FOUND_APPLIED, "alpha masks");
    } else if (*from->mask.name) {
        report_add_once(import->report, FOUND_IGNORED,
                        "alpha masks that are not in the colour map (map_d)");
    }
    if (from->opacity < 1)
        report_add_once(import->report, FOUND_IGNORED, "transparency");
    return import_material(import, &found, material);
}
