#include "asset/import/material.h"

#include "asset/doctor/encoding.h"
#include "asset/doctor/slopes.h"
#include "asset/doctor/texel_statistics.h"
#include "asset/import/exr.h"
#include "base/image_metadata.h"

enum { RED, GREEN, BLUE, ALPHA };
static const char *const channel_names[] = {"red", "green", "blue", "alpha"};

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    bool is_exr_file;
} ImageFile;

static bool decode_image(const ImageFile *file, Role role, Image *image, Error *error) {
    if (!file->is_exr_file)
        return image_decode(file->name, file->bytes, file->size, image, error);
    return exr_load_image(file->name, role == ROLE_ALBEDO ? EXR_COLORS : EXR_NUMBERS, image, error);
}

static bool decode_heights(const ImageFile *file, HeightMap *heights, Error *error) {
    if (file->is_exr_file)
        return exr_load_heights(file->name, heights, error);
    return height_map_decode(file->name, file->bytes, file->size, heights, error);
}

// An Image has 8 bits a channel, and its file may have 16, so that is read again if it can be.
static bool decode_channel(const ImageFile *file, const Image *image, int channel,
                           HeightMap *heights, Error *error) {
    return (file->bytes && height_map_decode_channel(file->name, file->bytes, file->size, channel,
                                                     heights, error)) ||
           heights_from_channel(image, channel, heights, error);
}

// Takes the image over.
static void adopt_as_normals(Material *material, const char *name, Image image) {
    bool is_needed = !material->maps.normals.rgba;
    report_add(&material->notes, FOUND_NOT_HEIGHTS, "the height map %s is really a normal map, %s",
               path_name(name), is_needed ? "and is used as that" : "and is not used");
    material->files.of[ROLE_HEIGHT] = (Path){0};
    if (!is_needed) {
        free(image.rgba);
        return;
    }
    material->maps.normals = image;
    material->files.of[ROLE_NORMAL] = path_from(name);
}

static bool is_normal_map(const Image *image) {
    NormalEncoding encoding = doctor_find_encoding(image);
    return encoding.content == HOLDS_X_IN_ALPHA || reading_uses_normal_map(encoding.reading);
}

// A file of several channels may hold something else than grey heights.
static bool read_heights(Material *material, const ImageFile *file, Error *error) {
    HeightMap *heights = &material->maps.heights;
    if (!file->is_exr_file && image_channel_count(file->bytes, file->size) < 2)
        return decode_heights(file, heights, error);
    Image image;
    if (!decode_image(file, ROLE_HEIGHT, &image, error))
        return false;
    Statistics found = measure_texels(&image, NORMALS_AS_IS);
    NameMeaning name = name_meaning(file->name);
    bool is_grey = found.coloured_share < 0.01f;
    if (!is_grey && !name.packs_heights && is_normal_map(&image)) {
        adopt_as_normals(material, file->name, image);
        return true;
    }
    int varied_channels = 0, varied = RED;
    for (int channel = RED; channel <= ALPHA; channel++)
        if (found.spread[channel] > 0.001f) {
            varied_channels++;
            varied = channel;
        }
    varied = name.packs_heights ? name.height_channel : varied;
    material->heights_are_packed =
        name.packs_heights || (varied_channels == 1 ? varied == ALPHA : !is_grey);
    bool ok;
    if (name.packs_heights || (varied_channels == 1 && !file->is_exr_file)) {
        report_add(&material->notes, FOUND_HEIGHTS_IN_CHANNEL,
                   "the heights are taken from the file's %s channel", channel_names[varied]);
        ok = decode_channel(file, &image, varied, heights, error);
    } else {
        if (!is_grey && varied_channels > 1)
            report_add(&material->notes, FOUND_NOT_HEIGHTS,
                       "the height map is not grey, so it may be a picture or several "
                       "maps packed together; save the heights in a grey file of their own");
        ok = decode_heights(file, heights, error);
    }
    free(image.rgba);
    return ok;
}

bool material_read(Material *material, Role role, const char *name, const void *bytes, size_t size,
                   Error *error) {
    ImageFile file = {name, bytes, size};
    char *from_disk = NULL;
    if (!bytes) {
        from_disk = image_read_file(name, &file.size, error);
        if (!from_disk)
            return false;
        file.bytes = from_disk;
        const ImageFormat *format = image_format_of_bytes(from_disk, file.size);
        file.is_exr_file = format && strcmp(format->name, "EXR") == 0;
    }
    material->files.of[role] = path_from(name);
    if (image_has_rotation_tag(file.bytes, file.size))
        report_add(&material->notes, FOUND_ROTATION_TAG,
                   "%s has a rotation tag (Exif orientation), which is ignored, so image viewers "
                   "show it turned from how it is drawn",
                   path_name(name))
            ->fix.advice = "save it again, the right way up and without the tag";
    bool ok;
    if (role == ROLE_HEIGHT)
        ok = read_heights(material, &file, error);
    else if (role == ROLE_NORMAL)
        ok = decode_image(&file, role, &material->maps.normals, error);
    else
        ok = decode_image(&file, role, &material->maps.albedo, error);
    if (!ok)
        material->files.of[role] = (Path){0};
    free(from_disk);
    return ok;
}

static void take_x_from_alpha(Image *normals) {
    size_t count = (size_t)normals->width * normals->height;
    for (uint8_t *rgba = normals->rgba; rgba < normals->rgba + 4 * count; rgba += 4) {
        const uint8_t xy[2] = {rgba[ALPHA], rgba[GREEN]};
        normal_encode(normal_decode_xy(xy, GREEN_UP), rgba);
        rgba[ALPHA] = 255;
    }
}

static bool has_alpha(const Image *image) {
    return image->rgba && measure_texels(image, NORMALS_AS_IS).mean[ALPHA] < 0.99f;
}

// A cut-out often follows the relief too, but nearly all of it is black or white.
static bool is_cut_out(const Image *image) {
    enum { SAMPLES = 4096 };
    int between = 0;
    for (int i = 0; i < SAMPLES; i++) {
        uint8_t alpha = sample_texel(image, i)[ALPHA];
        between += alpha > 4 && alpha < 251;
    }
    return between < SAMPLES / 3;
}

// A spare channel may just as well hold roughness or a mask, which often fall where the surface
// rises. So it is taken for heights only if it rises where the normals say, and never for depth.
static bool look_for_heights(Material *material, Role role, int channel, NormalReading reading,
                             Error *error) {
    Maps *maps = &material->maps;
    const Image *image = role == ROLE_NORMAL ? &maps->normals : &maps->albedo;
    if (maps->heights.texels)
        return true;
    if (doctor_test_channel(&maps->normals, reading, image, channel) <= HIGH_AGREEMENT) {
        if (role == ROLE_NORMAL)
            report_add(&material->notes, FOUND_IGNORED,
                       "the normal map's %s, which does not follow the slopes as a height would",
                       channel_names[channel]);
        return true;
    }
    report_add(&material->notes, FOUND_HEIGHTS_IN_CHANNEL,
               "the heights are taken from the %s map's %s", role_names[role],
               channel_names[channel]);
    material->heights_are_packed = true;
    material->files.of[ROLE_HEIGHT] = material->files.of[role];
    ImageFile file = {material->files.of[role].text};
    file.bytes = image_read_file(file.name, &file.size, error); // unless it is inside a model
    bool ok = decode_channel(&file, image, channel, &maps->heights, error);
    free((void *)file.bytes);
    return ok;
}

bool material_unpack(Material *material, Error *error) {
    Maps *maps = &material->maps;
    if (!maps->normals.rgba)
        return true;
    NormalEncoding encoding = doctor_find_encoding(&maps->normals);
    NormalReading reading = encoding.reading;
    if (encoding.content == HOLDS_X_IN_ALPHA) {
        take_x_from_alpha(&maps->normals);
        report_add(&material->notes, FOUND_X_IN_ALPHA,
                   "the normal map keeps x in alpha, as DXT5nm does, and is "
                   "read that way; your shader must use .ag and rebuild z");
    }
    if (!reading_uses_normal_map(reading))
        return true;
    if (has_alpha(&maps->normals) &&
        !look_for_heights(material, ROLE_NORMAL, ALPHA, reading, error))
        return false;
    if (encoding.content == HOLDS_DATA_IN_BLUE) {
        if (!look_for_heights(material, ROLE_NORMAL, BLUE, reading, error))
            return false;
        normals_correct(&maps->normals, (Corrections){.normals = NORMALS_REBUILD_Z});
        report_add(&material->notes, FOUND_DATA_IN_BLUE,
                   "the normal map's blue holds something other than z; z is rebuilt from red and "
                   "green, and your shader must do the same");
    }
    return !has_alpha(&maps->albedo) || is_cut_out(&maps->albedo) ||
           look_for_heights(material, ROLE_ALBEDO, ALPHA, reading, error);
}

bool material_load(const MapFiles *files, Material *material, Error *error) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const char *path = files->of[role].text;
        if (*path && !material_read(material, role, path, NULL, 0, error))
            return false;
    }
    return material_unpack(material, error);
}

void material_examine(const Material *material, MapContext context, Report *report) {
    const char *stand_ins[ROLE_COUNT] = {"none, so a plain colour", "none, so flat",
                                         "none, so flat"};
    if (material->maps.heights.texels)
        stand_ins[ROLE_NORMAL] = "none, so derived from the heights";
    for (int role = 0; role < ROLE_COUNT; role++) {
        const char *path = material->files.of[role].text;
        report_add(report, FOUND_FACT, "%s: %s", role_names[role],
                   *path ? path_name(path) : stand_ins[role]);
    }
    report_add_all(report, &material->notes);
    NameMeaning normals = name_meaning(material->files.of[ROLE_NORMAL].text);
    NameMeaning heights = name_meaning(material->files.of[ROLE_HEIGHT].text);
    context.named_depth = heights.says_depth;
    context.named_green_down = normals.says_green_down && !context.needs_green_up;
    context.is_used_once |= normals.is_tile;
    context.has_part_of_range = heights.is_tile || material->heights_are_packed;
    doctor_examine_maps(&material->maps, context, report);
}

void material_free(Material *material) {
    maps_free(&material->maps);
    report_free(&material->notes);
}
