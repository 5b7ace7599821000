// The part of import.h that finds and loads a model's maps.
#include "asset/import/import.h"

#include "asset/doctor/encoding.h"
#include "asset/import/model_files.h"

// Nothing is blended here, so what is all but invisible becomes a hole and the rest is opaque.
#define BLEND_CUTOFF 0.1f

float import_alpha_cutoff(Import *import, const char *mode, float mask_cutoff) {
    if (strcmp(mode, "MASK") == 0) {
        report_add_once(import->report, FOUND_APPLIED, "alpha masks");
        return mask_cutoff;
    }
    if (strcmp(mode, "BLEND") == 0) {
        report_add_once(import->report, FOUND_IGNORED,
                        "alpha blending; alpha over %g is drawn opaque", BLEND_CUTOFF);
        return BLEND_CUTOFF;
    }
    return 0;
}

static bool is_named(const MapReference *map) {
    return map->name.text[0] != '\0';
}

static bool is_overridden(const Import *import, Role role) {
    return import->paths->maps.of[role].text[0] != '\0';
}

// A map that is missing or cannot be read is only a finding, so that the model is still shown.
static void read_reference(Import *import, const MapReference *map, Role role, Material *material) {
    Path path = map->name;
    if (!map->bytes) {
        path = model_find_file(import->paths->model.text, map->name.text);
        if (!path.text[0]) {
            report_add_once(import->report, FOUND_MISSING_FILE, "the texture %s is missing",
                            map->name.text);
            return;
        }
    }
    Error failure;
    if (material_read(material, role, path.text, map->bytes, map->size, &failure))
        return;
    const ImageFormat *format =
        map->bytes ? image_format_of_bytes(map->bytes, map->size) : image_format_of_file(path.text);
    report_add_once(import->report,
                    format && !map_format_is_readable(format) ? FOUND_UNREAD_FORMAT
                                                              : FOUND_UNREADABLE,
                    "%s", failure.text);
}

// The slot of OBJ's map_Bump holds either kind of map, and only the texels can say which.
static Role role_of_bump(Import *import, const MapReference *bump) {
    Material trial = {0};
    read_reference(import, bump, ROLE_NORMAL, &trial);
    const Image *image = &trial.maps.normals;
    bool is_grey = image->rgba && doctor_find_encoding(image).content == HOLDS_GREY;
    material_free(&trial);
    return is_grey ? ROLE_HEIGHT : ROLE_NORMAL;
}

static MaterialKey key_of(const Import *import, const ModelMaterial *from) {
    MaterialKey key = {.bump = from->bump.name, .bump_role = ROLE_COUNT};
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (!is_overridden(import, role))
            key.names.of[role] = from->maps[role].name;
    return key;
}

static bool same_key(const MaterialKey *first, const MaterialKey *second) {
    for (int role = 0; role < ROLE_COUNT; role++)
        if (strcmp(first->names.of[role].text, second->names.of[role].text) != 0)
            return false;
    return strcmp(first->bump.text, second->bump.text) == 0;
}

// The map that a material has for a role, which may be its bump map.
static const MapReference *map_for(const ModelMaterial *from, Role role, Role bump_role) {
    return role == bump_role && !is_named(&from->maps[role]) ? &from->bump : &from->maps[role];
}

static bool load_new_material(Import *import, const ModelMaterial *from, MaterialKey key) {
    LoadedAsset *asset = import->asset;
    if (is_named(&from->bump))
        key.bump_role = role_of_bump(import, &from->bump);
    import->keys[asset->material_count] = key;
    if (!asset_add_material(asset, import->error))
        return false;
    Material *material = &asset->materials[asset->material_count - 1];
    for (Role role = 0; role < ROLE_COUNT; role++) {
        import->progress("Reading maps", (float)role / ROLE_COUNT);
        const MapReference *map = map_for(from, role, key.bump_role);
        const char *own = import->paths->maps.of[role].text;
        if (*own && !material_read(material, role, own, NULL, 0, import->error))
            return false;
        if (!*own && is_named(map))
            read_reference(import, map, role, material);
    }
    return material_unpack(material, import->error);
}

static bool lie_alike(const MapReference *first, const MapReference *second) {
    return first->uv_set == second->uv_set &&
           glms_vec2_eqv(first->transform.along_u, second->transform.along_u) &&
           glms_vec2_eqv(first->transform.along_v, second->transform.along_v) &&
           glms_vec2_eqv(first->transform.offset, second->transform.offset);
}

static void report_look(const Look *look, Report *report) {
    if (look->normal_scale != 1)
        report_add_once(report, FOUND_APPLIED, "a normal scale of %g", look->normal_scale);
    if (look->depth_scale != 1)
        report_add_once(report, FOUND_APPLIED, "a bump multiplier of %g", look->depth_scale);
    if (look->is_one_sided)
        report_add_once(report, FOUND_APPLIED,
                        "back faces are hidden unless a material is doubleSided");
}

static ImportedMaterial describe(Import *import, const ModelMaterial *from, int index) {
    Role bump_role = import->keys[index].bump_role;
    const MapReference *albedo = &from->maps[ROLE_ALBEDO];
    const MapReference *normal = map_for(from, ROLE_NORMAL, bump_role);
    const MapReference *height = map_for(from, ROLE_HEIGHT, bump_role);
    // A map that the material does not name lies like one that it does, in case one is supplied.
    const MapReference *relief = is_named(normal) ? normal : height;
    if (!is_named(relief))
        relief = albedo;
    if (!is_named(albedo))
        albedo = relief;
    if (is_named(height) && !lie_alike(height, relief))
        report_add_once(import->report, FOUND_IGNORED,
                        "a height map's own UVs; it lies as the normals do");

    bool has_albedo_map = is_named(&from->maps[ROLE_ALBEDO]) || is_overridden(import, ROLE_ALBEDO);
    bool is_tinted =
        !has_albedo_map || (from->color_multiplies && !is_overridden(import, ROLE_ALBEDO));
    Look look = {.tint = is_tinted ? from->color : glms_vec3_one(),
                 .opacity = from->opacity,
                 .alpha_cutoff = from->alpha_cutoff,
                 .normal_scale = normal->scale,
                 .depth_scale = height->scale,
                 .albedo_sampling = albedo->sampling,
                 .relief_sampling = relief->sampling,
                 .is_one_sided = from->is_one_sided,
                 .has_albedo_uvs = !lie_alike(albedo, relief)};
    report_look(&look, import->report);
    return (ImportedMaterial){.index = index,
                              .look = look,
                              .relief_uv_set = relief->uv_set,
                              .albedo_uv_set = albedo->uv_set,
                              .relief_transform = relief->transform,
                              .albedo_transform = albedo->transform,
                              .has_albedo_map = has_albedo_map};
}

bool import_material(Import *import, const ModelMaterial *from, ImportedMaterial *material) {
    MaterialKey key = key_of(import, from);
    int index = 0;
    while (index < import->asset->material_count && !same_key(&import->keys[index], &key))
        index++;
    if (index == import->asset->material_count && !load_new_material(import, from, key))
        return false;
    *material = describe(import, from, index);
    return true;
}
