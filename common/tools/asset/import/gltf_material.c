#include "asset/import/gltf_material.h"

#include "base/text.h"

// glTF uses OpenGL's numbers.
enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

// Nothing is blended here, so what is all but invisible becomes a hole and the rest is opaque.
#define BLEND_CUTOFF 0.1f

static Wrap wrap_of(int mode) {
    if (mode == CLAMP_TO_EDGE)
        return WRAP_CLAMP;
    return mode == MIRRORED_REPEAT ? WRAP_MIRROR : WRAP_REPEAT;
}

// KHR_texture_transform scales, then turns, then moves, with v growing downward.
static UvTransform read_transform(const cJSON *extension) {
    vec2s offset = {{0, 0}}, scale = {{1, 1}};
    json_floats(extension, "offset", offset.raw, 2);
    json_floats(extension, "scale", scale.raw, 2);
    float angle = json_float(extension, "rotation", 0);
    vec2s along_u = {{scale.x * cosf(angle), -scale.x * sinf(angle)}};
    vec2s along_v = {{scale.y * sinf(angle), scale.y * cosf(angle)}};
    // Our v is 1 minus theirs, both going in and coming out.
    return (UvTransform){.along_u = {{along_u.x, -along_u.y}},
                         .along_v = {{-along_v.x, along_v.y}},
                         .offset = {{offset.x + along_v.x, 1 - offset.y - along_v.y}}};
}

// A WebP or KTX image is named by an extension, and there may be no plain one beside it.
static int image_of(const cJSON *texture) {
    if (json_member(texture, "source"))
        return json_index(texture, "source");
    const cJSON *extensions = json_member(texture, "extensions");
    return json_index(extensions ? extensions->child : NULL, "source");
}

static bool read_map(Gltf *gltf, const cJSON *info, Import *import, MapReference *map) {
    const cJSON *texture = table_item(gltf->textures, json_index(info, "index"));
    int image = image_of(texture);
    if (!table_item(gltf->images, image)) {
        if (info)
            report_add_once(import->report, "warning: a material names an image that is missing\n");
        return true;
    }
    Bytes bytes;
    if (!gltf_image_bytes(gltf, image, &bytes, import->error))
        return false;
    map->bytes = bytes.data;
    map->size = bytes.size;
    if (bytes.data)
        text_append(map->name.text, PATH_SIZE, "*%d (embedded)", image);
    else
        map->name = path_from(json_text(table_item(gltf->images, image), "uri"));

    const cJSON *transform = json_extension(info, "KHR_texture_transform");
    int uv_set = json_index(json_member(transform, "texCoord") ? transform : info, "texCoord");
    map->uv_set = uv_set < 0 ? 0 : uv_set;
    map->transform = read_transform(transform);
    if (transform)
        report_add_once(import->report, "applied: texture transforms\n");
    if (map->uv_set > 0)
        report_add_once(import->report, "applied: UV set %d\n", map->uv_set);

    const cJSON *sampler = table_item(gltf->samplers, json_index(texture, "sampler"));
    map->sampling = (Sampling){.wrap_u = wrap_of(json_index(sampler, "wrapS")),
                               .wrap_v = wrap_of(json_index(sampler, "wrapT")),
                               .is_blocky = json_index(sampler, "magFilter") == NEAREST};
    map->scale = json_float(info, "scale", 1);
    return true;
}

static float read_alpha_cutoff(const cJSON *json, Report *report) {
    const char *mode = json_text(json, "alphaMode");
    if (strcmp(mode, "MASK") == 0) {
        report_add_once(report, "applied: alpha masks\n");
        return json_float(json, "alphaCutoff", 0.5f);
    }
    if (strcmp(mode, "BLEND") == 0) {
        report_add_once(report, "ignored: alpha blending; alpha over %g is drawn opaque\n",
                        BLEND_CUTOFF);
        return BLEND_CUTOFF;
    }
    return 0;
}

static void report_other_maps(const cJSON *json, const cJSON *colors, Report *report) {
    if (json_member(colors, "metallicRoughnessTexture"))
        report_add_once(report, "ignored: maps of metalness and roughness\n");
    if (json_member(json, "occlusionTexture"))
        report_add_once(report, "ignored: maps of occlusion\n");
    if (json_member(json, "emissiveTexture"))
        report_add_once(report, "ignored: maps of emission\n");
}

bool gltf_import_material(Gltf *gltf, int index, Import *import, ImportedMaterial *material) {
    const cJSON *json = table_item(gltf->materials, index);
    const cJSON *colors = json_member(json, "pbrMetallicRoughness");
    const cJSON *older_colors = json_extension(json, "KHR_materials_pbrSpecularGlossiness");
    vec4s factor = {{1, 1, 1, 1}};
    json_floats(colors, "baseColorFactor", factor.raw, 4);
    json_floats(older_colors, "diffuseFactor", factor.raw, 4);
    const cJSON *albedo = json_member(colors, "baseColorTexture");
    if (!albedo)
        albedo = json_member(older_colors, "diffuseTexture");

    ModelMaterial found = PLAIN_MODEL_MATERIAL;
    found.color = glms_vec3(factor);
    found.color_multiplies = true;
    found.opacity = factor.w;
    found.alpha_cutoff = read_alpha_cutoff(json, import->report);
    // A bare mesh is most likely a scan or a test, and is more use seen from both sides.
    found.is_one_sided = json && !cJSON_IsTrue(json_member(json, "doubleSided"));
    report_other_maps(json, colors, import->report);
    return read_map(gltf, albedo, import, &found.maps[ROLE_ALBEDO]) &&
           read_map(gltf, json_member(json, "normalTexture"), import, &found.maps[ROLE_NORMAL]) &&
           import_material(import, &found, material);
}
