// Changes only what has been shown to be wrong, and only in a file whose name states its role. The
// file keeps its channels, bits and metadata, and alpha is never touched.
#include "base/srgb.h"
#include "base/text.h"
#include "commands.h"
#include "console.h"
#include "encode.h"

enum { RED, GREEN, BLUE };

static uint16_t to_sixteen_bits(float value) {
    return (uint16_t)lroundf(UINT16_MAX * glm_clamp_zo(value));
}

static bool is_blank(const uint16_t rgb[3]) {
    return is_black_or_white((uint8_t[]){rgb[RED] >> 8, rgb[GREEN] >> 8, rgb[BLUE] >> 8});
}

static void fix_texel(uint16_t rgb[3], Corrections fixes) {
    if (!fixes.is_depth && is_blank(rgb))
        return;
    for (int channel = RED; channel <= BLUE; channel++) {
        float value = (float)rgb[channel] / UINT16_MAX;
        if (fixes.normals == NORMALS_UNDO_GAMMA)
            rgb[channel] = to_sixteen_bits(srgb_to_linear(value));
        if (fixes.normals == NORMALS_APPLY_GAMMA)
            rgb[channel] = to_sixteen_bits(linear_to_srgb(value));
        if (fixes.is_depth || (fixes.green == GREEN_DOWN && channel == GREEN))
            rgb[channel] = UINT16_MAX - rgb[channel];
    }
    if (fixes.normals == NORMALS_REBUILD_Z) {
        float x = 2.0f * rgb[RED] / UINT16_MAX - 1, y = 2.0f * rgb[GREEN] / UINT16_MAX - 1;
        rgb[BLUE] = to_sixteen_bits(0.5f + 0.5f * sqrtf(fmaxf(1 - x * x - y * y, 0)));
    }
}

// Replaces the file's bytes with fixed ones.
static bool fix_bytes(const char *path, Corrections fixes, Bytes *bytes, Error *error) {
    WideImage image;
    Bytes fixed = {0};
    bool ok = wide_image_decode(path, bytes->data, bytes->size, &image, error);
    for (size_t i = 0; ok && i < (size_t)image.width * image.height; i++)
        fix_texel(image.rgba + 4 * i, fixes);
    ok = ok && encode_like(path, bytes, &image, &fixed);
    free(image.rgba);
    free(bytes->data);
    *bytes = fixed;
    return ok || error_set(error,
                           "%s: only a PNG, JPEG, TGA or BMP file can be fixed or converted, so "
                           "that was not written; save it as a PNG first",
                           path);
}

// The doctor takes a sample, but what is to be erased must be empty in every texel.
static bool has_uniform_blue(const Image *image) {
    const uint8_t *last = NULL, *end = image->rgba + (size_t)4 * image->width * image->height;
    for (const uint8_t *rgb = image->rgba; rgb < end; rgb += 4) {
        if (is_black_or_white(rgb))
            continue;
        if (last && rgb[BLUE] != last[BLUE])
            return false;
        last = rgb;
    }
    return true;
}

// Those of the certain fixes that may be saved.
static Corrections safe_fixes(const Material *material, const Report *report) {
    Corrections fixes = certain_fixes(report);
    if (fixes.normals == NORMALS_REBUILD_Z && !has_uniform_blue(&material->maps.normals))
        fixes.normals = NORMALS_AS_IS;
    if (name_meaning(material->files.of[ROLE_NORMAL].text).role != ROLE_NORMAL ||
        report_find(report, FOUND_X_IN_ALPHA))
        fixes = (Corrections){.is_depth = fixes.is_depth};
    fixes.is_depth &= !material->heights_are_packed;
    return fixes;
}

// "a_Depth.png" gives "a_Height.png", and "a_nor_dx.png" gives "a_nor_gl.png". Empty if none fits.
static Path converted_name(const char *name, Role role) {
    static const char *const words[][2] = {
        {"depth", "height"},   {"Depth", "Height"},   {"DEPTH", "HEIGHT"},   {"DirectX", "OpenGL"},
        {"Directx", "OpenGL"}, {"directx", "opengl"}, {"DIRECTX", "OPENGL"}, {"DX", "GL"},
        {"Dx", "Gl"},          {"dx", "gl"},          {"ddna", "nor_gl"},    {"ddn", "nor_gl"},
        {"DDNA", "NOR_GL"},    {"DDN", "NOR_GL"},     {"Y-", "Y+"},          {"y-", "y+"}};
    for (const char *at = name + strlen(name); at-- > name;)
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            if (!text_starts_with(at, words[i][0]))
                continue;
            Path converted = {0};
            text_append(converted.text, PATH_SIZE, "%.*s%s%s", (int)(at - name), name, words[i][1],
                        at + strlen(words[i][0]));
            NameMeaning meaning = name_meaning(converted.text);
            if (meaning.role == role && !meaning.says_depth && !meaning.says_green_down)
                return converted;
        }
    return (Path){0};
}

typedef struct {
    Path source, target;
    Corrections fixes;
    bool is_extra; // a converted map, beside one that is valid as it is named
    bool is_written;
    Error error;
} Copy;

// Plans one copy of a file, or two. Returns how many.
static int plan_copies(const Call *call, const char *path, const Material *material,
                       const Report *report, Corrections all, Copy *copies) {
    Corrections fixes = {0};
    bool is_normals = strcmp(path, material->files.of[ROLE_NORMAL].text) == 0;
    if (is_normals)
        fixes = (Corrections){.normals = all.normals, .green = all.green};
    else if (strcmp(path, material->files.of[ROLE_HEIGHT].text) == 0)
        fixes.is_depth = all.is_depth;
    const char *within = path_is_too_long(path) ? "" : path + strlen(call->paths[0]);
    Path target = path_join(call->output.text, within + strspn(within, "/"));
    copies[0] = (Copy){path_from(path), target, fixes};
    if (!(fixes.green || fixes.is_depth) ||
        !report_find(report, is_normals ? FOUND_NAMED_DIRECTX : FOUND_NAMED_DEPTH))
        return 1;

    copies[0].fixes = (Corrections){.normals = fixes.normals};
    Path name = converted_name(path_name(path), is_normals ? ROLE_NORMAL : ROLE_HEIGHT);
    if (!name.text[0] || path_exists(path_join(path_folder(path).text, name.text).text))
        return 1;
    copies[1] = (Copy){path_from(path), path_join(path_folder(target.text).text, name.text), fixes,
                       .is_extra = true};
    return 2;
}

static bool is_changed(const Copy *copy) {
    return !corrections_include((Corrections){0}, copy->fixes);
}

// A valid map in a format that cannot be written is no failure: it just gets no converted one.
static bool make_copy(Output output, Copy *copy) {
    const char *source = copy->source.text;
    OutputFile file = {copy->target};
    bool is_made = bytes_read(source, &file.bytes, &copy->error) &&
                   (!is_changed(copy) || fix_bytes(source, copy->fixes, &file.bytes, &copy->error));
    copy->is_written = is_made && output_write(output, &file, 1, &copy->error);
    free(file.bytes.data);
    return copy->is_written || (copy->is_extra && !is_made);
}

static void say_what_was_done(const Copy *copy) {
    console_clear();
    if (!copy->is_written)
        console_fail(&copy->error);
    else if (copy->is_extra)
        printf("%s: converted from %s\n", copy->target.text, path_name(copy->source.text));
    else
        printf("%s: %s\n", copy->target.text, is_changed(copy) ? "fixed" : "copied unchanged");
}

static bool fix_group(const Call *call, Output output, Group group) {
    Copy *copies = calloc((size_t)group.count + ROLE_COUNT, sizeof *copies);
    if (!copies) {
        fputs("out of memory\n", stderr);
        return false;
    }
    Report report = {0};
    Material material = {0};
    MapFiles files = group_choose_maps(group, &report);
    bool ok = !map_files_any(&files) || examine_files(&files, (MapContext){0}, &material, &report);
    // With a map missing from the evidence, nothing is certain.
    Corrections fixes = ok ? safe_fixes(&material, &report) : (Corrections){0};
    int count = 0;
    for (int i = 0; i < group.count; i++)
        count += plan_copies(call, group.files[i].path, &material, &report, fixes, copies + count);
    for (int i = 0; i < count; i++)
        ok &= make_copy(output, &copies[i]);
#pragma omp critical(console)
    {
        for (int i = 0; i < count; i++)
            say_what_was_done(&copies[i]);
        console_faults(&report, ok ? fixes : (Corrections){0});
        console_progress("Fixing",
                         (float)(group.files - output.inputs->files) / (float)output.inputs->count);
    }
    material_free(&material);
    report_free(&report);
    free(copies);
    return ok;
}

int command_fix(const Call *call) {
    Library library = {0};
    Error error;
    int failures = 0, i;
    if (output_list_inputs(call->paths[0], call->output.text, &library, &error)) {
#pragma omp parallel for schedule(dynamic) reduction(+ : failures)
        for (i = 0; i < library.group_count; i++)
            failures += !fix_group(call, (Output){&library, call->replaces}, library.groups[i]);
        console_clear();
    } else {
        failures = console_fail(&error);
    }
    library_free(&library);
    return failures > 0;
}
