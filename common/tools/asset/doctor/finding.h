// Public. One thing that there is to say about a user's files. docs/doctor.md lists the codes.
#pragma once

#include "asset/doctor/corrections.h"
#include "base/linkage.h"

BEGIN_C_DECLARATIONS

typedef enum {
    SEVERITY_FACT,    // what was read, or was found to be valid
    SEVERITY_NOTE,    // worth knowing, and no fault
    SEVERITY_WARNING, // probably a fault, or one that was repaired on loading
    SEVERITY_ERROR,   // it makes the picture wrong
} Severity;

typedef enum {
    FOUND_FACT,
    // In the normal map:
    FOUND_GREEN_DOWN,
    FOUND_GREEN_IN_DOUBT,
    FOUND_GREEN_UNKNOWN,
    FOUND_NAMED_DIRECTX,
    FOUND_TWO_READINGS,
    FOUND_GAMMA_ENCODED,
    FOUND_GAMMA_DECODED,
    FOUND_GAMMA_IN_PART,
    FOUND_NOT_ENCODED,
    FOUND_JPEG_BLOCKS,
    FOUND_TWO_CHANNELS,
    FOUND_DATA_IN_BLUE,
    FOUND_X_IN_ALPHA,
    FOUND_X_LOST,
    FOUND_NOT_NORMALS,
    FOUND_NOT_UNIT_LENGTH,
    FOUND_OBJECT_SPACE,
    FOUND_INWARD_PATCHES,
    FOUND_LEAN,
    FOUND_FLAT_BORDER,
    FOUND_SEAM,
    FOUND_NO_PADDING,
    // In the heights:
    FOUND_DEPTH,
    FOUND_NAMED_DEPTH,
    FOUND_HEIGHTS_MISMATCH,
    FOUND_NOT_HEIGHTS,
    FOUND_NARROW_RANGE,
    FOUND_TERRACES,
    FOUND_HEIGHT_SCALE,
    FOUND_HEIGHTS_IN_CHANNEL,
    FOUND_NO_HEIGHTS,
    // In a model:
    FOUND_MISSING_NORMALS,
    FOUND_MISSING_UVS,
    FOUND_ZERO_TANGENTS,
    FOUND_OTHER_TANGENTS,
    FOUND_NOT_TRIANGLES,
    FOUND_MATERIAL_MIX_UP,
    // In any file:
    FOUND_MISSING_FILE,
    FOUND_UNREADABLE,
    FOUND_UNREAD_FORMAT,
    FOUND_ROTATION_TAG,
    FOUND_APPLIED,
    FOUND_IGNORED,
    FINDING_CODES
} FindingCode;

// Zeroed, there is none.
typedef struct {
    const char *advice; // in words, or NULL. It is not copied
    // The controls of the material lab that carry it out. Those left at zero are not part of it.
    Corrections corrections;
    float height_scale; // as measured, which may be more than the control allows
    bool our_tangents;
    bool is_certain; // shown by the texels or stated by a name, so that no person need look
} Fix;

typedef struct {
    FindingCode code;
    Severity severity;
    char *message;      // the report owns it
    char evidence[128]; // the measurement behind it; may be empty
    Fix fix;
    Fix other_fix; // for where the texels can be read in a second way
} Finding;

// Such as "green-down". Other programs rely on these, so they never change.
const char *finding_code_name(FindingCode code);

Severity finding_code_severity(FindingCode code);
const char *severity_name(Severity severity);

typedef struct {
    char text[3072];
} FindingText;

// The fixes in words, with controls as name=value. Empty if there is none.
FindingText finding_fix_text(const Finding *finding);

// A line, and perhaps indented ones under it. There is no line break at the end.
FindingText finding_text(const Finding *finding);

END_C_DECLARATIONS
