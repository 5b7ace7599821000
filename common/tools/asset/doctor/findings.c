#include "asset/doctor/findings.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ARROW " -> "

// A number need only be as near as the keys can bring it.
static bool has_value(const Control *control, const char *value) {
    if (!control->as_float)
        return strcmp(control_text(control).text, value) == 0;
    float step = control->step > 0 ? control->step : (control->max - control->min) / 60;
    return fabsf(*control->as_float - strtof(value, NULL)) <= 0.6f * step;
}

static bool is_set(const char *name, const char *value, const Control *controls) {
    for (const Control *control = controls; control->name; control++)
        if (strcmp(control->name, name) == 0)
            return has_value(control, value);
    return false;
}

// True if the rest of the line has some name=value, and the controls match them all.
static bool is_in_effect(const char *cure, const Control *controls) {
    bool has_setting = false;
    while (*cure && *cure != '\n') {
        char word[64] = "";
        size_t length = strcspn(cure, " \n");
        text_append(word, sizeof word, "%.*s", (int)length, cure);
        cure += length + (cure[length] == ' ');
        char *equals = strchr(word, '=');
        if (!equals)
            continue;
        *equals = '\0';
        if (!is_set(word, equals + 1, controls))
            return false;
        has_setting = true;
    }
    return has_setting;
}

FindingState finding_state(const char *finding, const Control *controls) {
    FindingState state = text_starts_with(finding, "warning") ? FINDING_OPEN : FINDING_PLAIN;
    for (const char *at = finding; *at && !(at[0] == '\n' && at[1] != ' '); at++) {
        if (!text_starts_with(at, ARROW))
            continue;
        if (is_in_effect(at + strlen(ARROW), controls))
            return FINDING_CURED;
        state = FINDING_OPEN;
    }
    return state;
}
