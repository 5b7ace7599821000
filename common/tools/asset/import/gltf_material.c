#include "asset/import/gltf_material.h"

#include "base/text.h"

// glTF uses OpenGL's numbers.
enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static Wrap wrap_of(int mode) {
    if (mode == CLAMP_TO_EDGE)
        return WRAP_CLAMP;
    return mode == MIRRORED_REPEAT ? WRAP_MIRROR : WRAP_REPEAT;
}

// KHR_texture_transform scales, then turns, then moves, with v growing downward.
static UvTransform read_transform(GltfMap from) {
    float angle = from.rotation;
    vec2s along_u = {{from.scale[0] * cosf(angle), -from.scale[0] * sinf(angle)}};
    vec2s along_v = {{from.scale[1] * sinf(angle), from.scale[1] * cosf(angle)}};
    // Our v is 1 minus theirs, both going in and coming out.
    return (UvTransform){.along_u = {{along_u.x, -along_u.y}},
                         .along_v = {{-along_v.x, along_v.y}},
                         .offset = {{from.offset[0] + along_v.x, 1 - from.offset[1] - along_v.y}}};
}

static MapReference reference_to(GltfMap from, Report *report) {
    MapReference map = NO_MAP;
    if (from.bytes.data) {
        text_append(map.name.text, PATH_SIZE, "*%d (embedded)", from.image);
    } else if (text_starts_with(from.uri, "data:")) {
        report_add_once(report, FOUND_UNREADABLE, "image %d is of a kind that is not read: %.*s",
                        from.image, (int)strcspn(from.uri, ";,"), from.uri);
    } else if (*from.uri) {
        map.name = path_from(from.uri);
    } else if (from.is_named) {
        report_add_once(report, FOUND_MISSING_FILE, "a material names an image that is missing");
    }
    if (!map.name.text[0])
        return map;
    map.bytes = from.bytes.data;
    map.size = from.bytes.size;
    map.uv_set = from.uv_set < 0 ? 0 : from.uv_set;
    map.transform = read_transform(from);
    map.sampling =
        (Sampling){wrap_of(from.wrap_s), wrap_of(from.wrap_t), from.mag_filter == NEAREST};
    if (from.has_transform)
        report_add_once(report, FOUND_APPLIED, "texture transforms");
    if (map.uv_set > 0)
        report_add_once(report, FOUND_APPLIED, "UV set %d", map.uv_set);
    return map;
}

bool gltf_import_material(const Gltf *gltf, int index, Import *import, ImportedMaterial *material) {
    GltfMaterial from = gltf_material(gltf, index);
    Report *report = import->report;
    ModelMaterial found = PLAIN_MODEL_MATERIAL;
    found.color = (vec3s){{from.color[0], from.color[1], from.color[2]}};
    found.color_multiplies = true;
    found.opacity = from.color[3];
    found.alpha_cutoff = import_alpha_cutoff(import, from.alpha_mode, from.alpha_cutoff);
    // A bare mesh is most likely a scan or a test, and is more use seen from both sides.
    found.is_one_sided = from.exists && !from.is_double_sided;
    if (from.has_roughness_map)
        report_add_once(report, FOUND_IGNORED, "maps of metalness and roughness");
    if (from.has_occlusion_map)
        report_add_once(report, FOUND_IGNORED, "maps of occlusion");
    if (from.has_emission_map)
        report_add_once(report, FOUND_IGNORED, "maps of emission");
    found.maps[ROLE_ALBEDO] = reference_to(from.albedo, report);
    found.maps[ROLE_NORMAL] = reference_to(from.normal, report);
    found.maps[ROLE_NORMAL].scale = from.normal_scale;
    return import_material(import, &found, material);
}
