#include "asset/doctor/finding.h"

#include "base/text.h"

static const struct {
    const char *name;
    Severity severity;
    const char *advice; // for a finding that brings no fix of its own
} codes[FINDING_CODES] = {
    [FOUND_FACT] = {"fact", SEVERITY_FACT},
    [FOUND_GREEN_DOWN] = {"green-down", SEVERITY_ERROR},
    [FOUND_GREEN_IN_DOUBT] = {"green-in-doubt", SEVERITY_WARNING},
    [FOUND_GREEN_UNKNOWN] = {"green-unknown", SEVERITY_NOTE},
    [FOUND_NAMED_DIRECTX] = {"named-directx", SEVERITY_NOTE},
    [FOUND_TWO_READINGS] = {"two-readings", SEVERITY_ERROR},
    [FOUND_GAMMA_ENCODED] = {"gamma-encoded", SEVERITY_ERROR},
    [FOUND_GAMMA_DECODED] = {"gamma-decoded", SEVERITY_ERROR},
    [FOUND_GAMMA_IN_PART] = {"gamma-in-part", SEVERITY_ERROR},
    [FOUND_NOT_ENCODED] = {"not-encoded", SEVERITY_ERROR},
    [FOUND_JPEG_BLOCKS] = {"jpeg-blocks", SEVERITY_WARNING},
    [FOUND_TWO_CHANNELS] = {"two-channels", SEVERITY_ERROR},
    [FOUND_DATA_IN_BLUE] = {"data-in-blue", SEVERITY_NOTE},
    [FOUND_X_IN_ALPHA] = {"x-in-alpha", SEVERITY_NOTE},
    [FOUND_X_LOST] = {"x-lost", SEVERITY_ERROR},
    [FOUND_NOT_NORMALS] = {"not-normals", SEVERITY_ERROR},
    [FOUND_NOT_UNIT_LENGTH] = {"not-unit-length", SEVERITY_WARNING},
    [FOUND_OBJECT_SPACE] = {"object-space", SEVERITY_ERROR},
    [FOUND_INWARD_PATCHES] = {"inward-patches", SEVERITY_ERROR},
    [FOUND_LEAN] = {"lean", SEVERITY_WARNING},
    [FOUND_FLAT_BORDER] = {"flat-border", SEVERITY_WARNING},
    [FOUND_SEAM] = {"does-not-tile", SEVERITY_WARNING},
    [FOUND_NO_PADDING] = {"no-padding", SEVERITY_WARNING},
    [FOUND_DEPTH] = {"depth-map", SEVERITY_ERROR},
    [FOUND_NAMED_DEPTH] = {"named-depth", SEVERITY_NOTE},
    [FOUND_HEIGHTS_MISMATCH] = {"heights-mismatch", SEVERITY_ERROR},
    [FOUND_NOT_HEIGHTS] = {"not-heights", SEVERITY_WARNING,
                           "save the heights in a grey file of their own"},
    [FOUND_NARROW_RANGE] = {"narrow-range", SEVERITY_WARNING},
    [FOUND_TERRACES] = {"terraces", SEVERITY_NOTE},
    [FOUND_HEIGHT_SCALE] = {"height-scale", SEVERITY_NOTE},
    [FOUND_HEIGHTS_IN_CHANNEL] = {"heights-in-channel", SEVERITY_NOTE},
    [FOUND_NO_HEIGHTS] = {"no-heights", SEVERITY_NOTE},
    [FOUND_MISSING_NORMALS] = {"missing-normals", SEVERITY_WARNING,
                               "export the model with valid normals"},
    [FOUND_MISSING_UVS] = {"missing-uvs", SEVERITY_WARNING, "export the model with its UVs"},
    [FOUND_ZERO_TANGENTS] = {"zero-tangents", SEVERITY_WARNING, "give every face some UV area"},
    [FOUND_OTHER_TANGENTS] = {"other-tangents", SEVERITY_NOTE},
    [FOUND_NOT_TRIANGLES] = {"not-triangles", SEVERITY_WARNING, "delete loose edges and vertices"},
    [FOUND_MATERIAL_MIX_UP] = {"material-mix-up", SEVERITY_WARNING,
                               "make the OBJ and MTL files agree"},
    [FOUND_MISSING_FILE] = {"missing-file", SEVERITY_ERROR, "put the file beside the model"},
    [FOUND_UNREADABLE] = {"unreadable", SEVERITY_ERROR, "copy or export the file again"},
    [FOUND_UNREAD_FORMAT] = {"unread-format", SEVERITY_WARNING, "convert it to PNG"},
    [FOUND_ROTATION_TAG] = {"rotation-tag", SEVERITY_WARNING},
    [FOUND_APPLIED] = {"applied", SEVERITY_NOTE},
    [FOUND_IGNORED] = {"ignored", SEVERITY_NOTE},
};

const char *finding_code_name(FindingCode code) {
    return codes[code].name;
}

Severity finding_code_severity(FindingCode code) {
    return codes[code].severity;
}

const char *severity_name(Severity severity) {
    static const char *const names[] = {"fact", "note", "warning", "error"};
    return names[severity];
}

#define APPEND(to, ...) text_append((to)->text, sizeof((to)->text), __VA_ARGS__)

// Each setting comes with a space before it.
static FindingText settings_text(const Fix *fix) {
    static const char *const readings[] = {"as_is",     "rebuild_z", "undo_gamma",
                                           "as_height", "derive",    "apply_gamma"};
    const Corrections *wanted = &fix->corrections;
    FindingText settings = {""};
    if (wanted->normals != NORMALS_AS_IS)
        APPEND(&settings, " normals=%s", readings[wanted->normals]);
    if (wanted->green == GREEN_DOWN)
        APPEND(&settings, " green=down");
    if (wanted->red_left)
        APPEND(&settings, " red=left");
    if (wanted->is_depth)
        APPEND(&settings, " heights=depth");
    if (wanted->smooth)
        APPEND(&settings, " terraces=smooth");
    if (wanted->stretch_range)
        APPEND(&settings, " range=stretch");
    if (wanted->derive_heights)
        APPEND(&settings, " relief=derive");
    if (fix->height_scale > 0)
        APPEND(&settings, " height_scale=%.3f", fminf(fix->height_scale, MAPS_MAX_HEIGHT_SCALE));
    if (fix->our_tangents)
        APPEND(&settings, " tangents=ours");
    return settings;
}

// "advice", "name=value", or both with `joint` between them.
static FindingText fix_text(const Fix *fix, const char *joint) {
    FindingText text = {""}, settings = settings_text(fix);
    if (fix->advice)
        APPEND(&text, "%s%s%s", fix->advice, settings.text[0] ? joint : "", settings.text);
    else if (settings.text[0])
        APPEND(&text, "%s", settings.text + 1);
    return text;
}

FindingText finding_fix_text(const Finding *finding) {
    FindingText text = fix_text(&finding->fix, ":");
    if (!text.text[0] && codes[finding->code].advice)
        APPEND(&text, "%s", codes[finding->code].advice);
    if (finding->other_fix.advice)
        APPEND(&text, "; %s", fix_text(&finding->other_fix, ":").text);
    return text;
}

FindingText finding_text(const Finding *finding) {
    FindingText text = {""};
    if (finding->code == FOUND_APPLIED || finding->code == FOUND_IGNORED)
        APPEND(&text, "%s: ", finding_code_name(finding->code));
    else if (finding->severity != SEVERITY_FACT)
        APPEND(&text, "%s: ", severity_name(finding->severity));
    APPEND(&text, "%s", finding->message);

    // Only a fault gets an arrow.
    FindingText fix = fix_text(&finding->fix, ":");
    const char *lead = finding->fix.is_certain ? "; read it with" : "; try";
    if (fix.text[0])
        APPEND(&text, "%s %s", finding->severity >= SEVERITY_WARNING ? " ->" : lead, fix.text);
    if (finding->other_fix.advice)
        APPEND(&text, "\n  %s", fix_text(&finding->other_fix, " ->").text);
    if (finding->evidence[0])
        APPEND(&text, "\n  %s", finding->evidence);
    return text;
}
