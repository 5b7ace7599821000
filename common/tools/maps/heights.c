#include "base/text.h"
#include "commands.h"
#include "console.h"
#include "encode.h"
#include "surface/derived_heights.h"

static bool make_heights(const Call *call, Output output, Error *error) {
    MapFiles files = {.of[ROLE_NORMAL] = path_from(call->paths[0])};
    Material material = {0};
    Report report = {0};
    DerivedHeights derived = {0};
    OutputFile png = {call->output};
    console_progress("Reading the normals", 0);
    bool ok = output_check(output, png.path.text, error) &&
              examine_for_use(&files, call->clamps, &material, &report, error);
    if (ok) {
        normals_correct(&material.maps.normals, certain_fixes(&report));
        ok = heights_from_normals(&material.maps.normals, !call->clamps, &derived, console_progress,
                                  error);
    }
    material_free(&material);
    if (ok) {
        console_progress("Saving", 1);
        encode_heights_png(&derived.map, &png.bytes);
        ok = output_write(output, &png, 1, error);
    }
    if (ok) {
        console_clear();
        printf("height_scale: %.6f\n", derived.height_scale);
        console_faults(&report, certain_fixes(&report));
        if (report_find(&report, FOUND_SEAM))
            puts("  If the map is not meant to tile, --clamp gives truer heights.");
    }
    free(png.bytes.data);
    free(derived.map.texels);
    report_free(&report);
    return ok;
}

int command_heights(const Call *call) {
    if (!text_ends_with(call->output.text, ".png")) {
        fprintf(stderr, "%s: the heights are a PNG, so the name must end in .png\n",
                call->output.text);
        return 2;
    }
    LibraryFile input = {(char *)call->paths[0]};
    Error error;
    Output output = {&(Library){.files = &input, .count = 1}, call->replaces};
    return make_heights(call, output, &error) ? 0 : console_fail(&error);
}
