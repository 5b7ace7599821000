#include "roughness.h"

#include "asset/doctor/texel_statistics.h"

enum { RED, GREEN, BLUE, ALPHA };

static const struct {
    int channel;
    bool is_gloss;
    const char *source;
} places[] = {
    [NO_ROUGHNESS] = {RED, false, "a plain 0.5, since this material has no roughness map"},
    [ROUGHNESS_ALONE] = {RED, false, ""},
    [ROUGHNESS_AS_GLOSS] = {RED, true, "1 minus "},
    [ROUGHNESS_IN_GREEN] = {GREEN, false, "the green of "},
    [ROUGHNESS_IN_RED] = {RED, false, "the red of "},
    [ROUGHNESS_AS_GLOSS_IN_ALPHA] = {ALPHA, true, "1 minus the alpha of "},
    [ROUGHNESS_IN_DOUBT] = {RED, false, ""}};

static RoughnessPlace place_in(const char *path) {
    return path ? name_meaning(path).roughness : NO_ROUGHNESS;
}

const char *roughness_source(const char *path) {
    return places[place_in(path)].source;
}

const char *roughness_find(Group group, const char *albedo) {
    const char *found = NULL;
    for (const LibraryFile *file = group.files; file < group.files + group.count; file++)
        if (meaning_among(group, file->path).roughness != NO_ROUGHNESS &&
            strcmp(file->path, albedo) != 0 &&
            (!found || place_in(file->path) < place_in(found) ||
             !map_format_is_readable(image_format_of_file(found))))
            found = file->path;
    return found;
}

// False if the texels show that the file is not laid out as its name says.
static bool check_layout(const char *path, const Image *image, Error *error) {
    RoughnessPlace place = place_in(path);
    bool is_opaque = true;
    for (size_t i = 0; is_opaque && i < (size_t)image->width * image->height; i++)
        is_opaque = image->rgba[4 * i + ALPHA] == 255;
    if (place == ROUGHNESS_AS_GLOSS_IN_ALPHA && is_opaque)
        return error_set(error,
                         "%s: its name says that smoothness is in alpha, but it has none; "
                         "export it with alpha, or add a grey map named _roughness",
                         path);
    Statistics found = measure_texels(image, NORMALS_AS_IS);
    if (place == ROUGHNESS_AS_GLOSS && found.spread[RED] < 0.01f && found.spread[ALPHA] > 0.01f)
        return error_set(error,
                         "%s: only its alpha varies; if that is the smoothness, name it "
                         "_MetallicSmoothness, and if not, save it without alpha",
                         path);
    bool is_only_red = found.mean[GREEN] < -0.98f && found.mean[BLUE] < -0.98f;
    bool must_be_grey = place <= ROUGHNESS_AS_GLOSS || place == ROUGHNESS_IN_DOUBT;
    bool fits = must_be_grey ? found.coloured_share < 0.1f || is_only_red
                             : place != ROUGHNESS_IN_GREEN || !is_only_red;
    return fits ||
           error_set(error,
                     "%s: it is not grey, and its name does not say which channel holds roughness, "
                     "or names an empty one; name it _orm for green or _rma for red",
                     path);
}

bool roughness_read(const char *path, VectorMap *map, Error *error) {
    Material file = {0};
    const Image *image = &file.maps.normals; // which is read as plain numbers
    bool ok = (!path || (material_read(&file, ROLE_NORMAL, path, NULL, 0, error) &&
                         check_layout(path, image, error))) &&
              vector_map_create(path ? image->width : 1, path ? image->height : 1, map, error);
    RoughnessPlace place = place_in(path);
    for (size_t i = 0; ok && i < (size_t)map->width * map->height; i++) {
        float value = path ? (float)image->rgba[4 * i + places[place].channel] / 255 : 0.5f;
        map->texels[i].x = places[place].is_gloss ? 1 - value : value;
    }
    material_free(&file);
    return ok;
}
