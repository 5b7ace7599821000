// The cures are made in the file's own channels and bits, so that nothing else about it changes.
#include "base/srgb.h"
#include "commands.h"
#include "console.h"
#include "encode.h"

enum { RED, GREEN, BLUE, ALPHA };

static uint16_t to_sixteen_bits(float value) {
    return (uint16_t)lroundf(UINT16_MAX * glm_clamp_zo(value));
}

static void mend_normal(uint16_t rgba[4], Corrections cures, bool has_x_in_alpha) {
    for (int channel = RED; channel <= BLUE; channel++) {
        float value = (float)rgba[channel] / UINT16_MAX;
        if (cures.normals == NORMALS_UNDO_GAMMA)
            rgba[channel] = to_sixteen_bits(srgb_to_linear(value));
        if (cures.normals == NORMALS_APPLY_GAMMA)
            rgba[channel] = to_sixteen_bits(linear_to_srgb(value));
    }
    if (cures.normals == NORMALS_REBUILD_Z) {
        float x = 2.0f * rgba[RED] / UINT16_MAX - 1, y = 2.0f * rgba[GREEN] / UINT16_MAX - 1;
        rgba[BLUE] = to_sixteen_bits(0.5f + 0.5f * sqrtf(fmaxf(1 - x * x - y * y, 0)));
    }
    uint16_t green = rgba[GREEN];
    for (int channel = RED; cures.green == GREEN_DOWN && channel <= BLUE; channel++)
        if (channel == GREEN || (has_x_in_alpha && rgba[channel] == green)) // a copy of green
            rgba[channel] = UINT16_MAX - green;
}

static void mend_height(uint16_t rgba[4], const Material *material, Corrections cures,
                        HeightRange range) {
    for (int channel = RED; channel <= ALPHA; channel++) {
        if (material->heights_are_in_one_channel ? channel != material->height_channel
                                                 : channel == ALPHA)
            continue;
        if (cures.stretch_range)
            rgba[channel] = to_sixteen_bits((float)(rgba[channel] - range.lowest) /
                                            (float)(range.highest - range.lowest));
        if (cures.is_depth)
            rgba[channel] = UINT16_MAX - rgba[channel];
    }
}

// The part of the cures that falls to one file. The heights may share the normal map's.
static Corrections cures_for(const char *path, const Material *material, Corrections all) {
    Corrections cures = {0};
    if (strcmp(path, material->files.of[ROLE_NORMAL].text) == 0)
        cures = (Corrections){.normals = all.normals, .green = all.green};
    if (strcmp(path, material->files.of[ROLE_HEIGHT].text) == 0) {
        cures.is_depth = all.is_depth;
        cures.stretch_range = all.stretch_range;
    }
    return cures;
}

// Replaces the file's bytes with mended ones.
static bool mend(const char *path, const Material *material, Corrections cures, Bytes *bytes,
                 Error *error) {
    WideImage image;
    Bytes mended = {0};
    bool ok = wide_image_decode(path, bytes->data, bytes->size, &image, error);
    HeightRange range =
        cures.stretch_range ? height_range(&material->maps.heights) : (HeightRange){0};
    bool has_x_in_alpha = report_find(&material->notes, FOUND_X_IN_ALPHA);
    for (size_t i = 0; ok && i < (size_t)image.width * image.height; i++) {
        if (cures.normals || cures.green)
            mend_normal(image.rgba + 4 * i, cures, has_x_in_alpha);
        if (cures.is_depth || cures.stretch_range)
            mend_height(image.rgba + 4 * i, material, cures, range);
    }
    ok = ok && encode_like(path, bytes, &image, &mended);
    free(image.rgba);
    free(bytes->data);
    *bytes = mended;
    return ok || error_set(error,
                           "%s: not written, since only a PNG, JPEG, TGA or BMP file can be "
                           "mended; convert it to PNG first",
                           path);
}

typedef struct {
    Path target;
    bool is_mended, is_written;
    Error error;
} Copy;

static void fix_file(const Call *call, Output output, const char *path, const Material *material,
                     Corrections all, Copy *copy) {
    const char *within = path + strlen(call->paths[0]);
    copy->target = path_join(call->paths[1], within + strspn(within, "/"));
    Corrections cures = cures_for(path, material, all);
    copy->is_mended = !corrections_include((Corrections){0}, cures);
    Bytes bytes;
    copy->is_written = bytes_read(path, &bytes, &copy->error) &&
                       (!copy->is_mended || mend(path, material, cures, &bytes, &copy->error)) &&
                       output_write(output, copy->target.text, &bytes, &copy->error);
    free(bytes.data);
}

// Returns true if all of them were written.
static bool say_what_was_done(const Copy *copies, int count, const Report *report,
                              Corrections cures) {
    bool ok = true;
    console_clear();
    for (const Copy *copy = copies; copy < copies + count; copy++) {
        if (copy->is_written)
            printf("%s: %s\n", copy->target.text, copy->is_mended ? "mended" : "copied unchanged");
        else
            console_fail(&copy->error);
        ok &= copy->is_written;
    }
    console_faults(report, ok ? cures : (Corrections){0});
    return ok;
}

static bool fix_group(const Call *call, Output output, Group group) {
    Copy *copies = calloc((size_t)group.count, sizeof *copies);
    if (!copies) {
        fputs("out of memory\n", stderr);
        return false;
    }
    Report report = {0};
    Material material = {0};
    MapFiles files = group_choose_maps(group, &report);
    bool ok = !map_files_any(&files) || examine_files(&files, (MapContext){0}, &material, &report);
    // With a map missing from the evidence, nothing is beyond doubt.
    Corrections cures = ok ? certain_cures(&report) : (Corrections){0};
    for (int i = 0; i < group.count; i++)
        fix_file(call, output, group.files[i].path, &material, cures, &copies[i]);
#pragma omp critical(console)
    {
        ok &= say_what_was_done(copies, group.count, &report, cures);
        console_progress("Mending",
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
    if (output_list_inputs(call->paths[0], call->paths[1], &library, &error)) {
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
