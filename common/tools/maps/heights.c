#include "asset/doctor/encoding.h"
#include "base/text.h"
#include "commands.h"
#include "console.h"
#include "encode.h"
#include "surface/derived_heights.h"

// The file's normals, green up, whichever way it keeps them.
static bool read_normals(const Call *call, Image *normals, Report *report, Error *error) {
    const char *path = call->paths[0];
    Material material = {0};
    bool ok = material_read(&material, ROLE_NORMAL, path, NULL, 0, error) &&
              material_unpack(&material, error);
    if (ok) {
        Maps only_normals = {.normals = material.maps.normals};
        doctor_examine_maps(&only_normals, (MapContext){.is_used_once = call->clamps}, report);
        if (!reading_uses_normal_map(doctor_find_encoding(&material.maps.normals).reading))
            ok = error_set(error, "%s: %s", path, report->count ? report->findings[0].message : "");
    }
    if (ok) {
        *normals = material.maps.normals;
        material.maps.normals.rgba = NULL;
        normals_correct(normals, certain_cures(report));
    }
    material_free(&material);
    return ok;
}

static bool make_heights(const Call *call, Output output, Error *error) {
    const char *target = call->paths[1];
    Image normals = {0};
    Report report = {0};
    DerivedHeights derived = {0};
    Bytes png = {0};
    console_progress("Reading the normals", 0);
    bool ok = output_check(output, target, error) && read_normals(call, &normals, &report, error) &&
              heights_from_normals(&normals, !call->clamps, &derived, console_progress, error);
    free(normals.rgba);
    if (ok) {
        console_progress("Saving", 1);
        encode_heights_png(&derived.map, &png);
        ok = output_write(output, target, &png, error);
    }
    if (ok) {
        console_clear();
        printf("height_scale: %.6f\n", derived.height_scale);
        console_faults(&report, certain_cures(&report));
        if (report_find(&report, FOUND_SEAM))
            puts("  If the map is not meant to tile, --clamp gives truer heights.");
    }
    free(png.data);
    free(derived.map.texels);
    report_free(&report);
    return ok;
}

int command_heights(const Call *call) {
    if (!text_ends_with(call->paths[1], ".png")) {
        fprintf(stderr, "%s: the heights are a PNG, so the name must end in .png\n",
                call->paths[1]);
        return 2;
    }
    LibraryFile input = {(char *)call->paths[0]};
    Error error;
    Output output = {&(Library){.files = &input, .count = 1}, call->replaces};
    return make_heights(call, output, &error) ? 0 : console_fail(&error);
}
