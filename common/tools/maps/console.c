#include "console.h"

#include "base/platform.h"
#include "base/text.h"

static double next_time; // at which progress may be shown
static int shown_length;

void console_clear(void) {
    if (shown_length > 0)
        fprintf(stderr, "\r%*s\r", shown_length, "");
    shown_length = 0;
}

void console_progress(const char *job, float done) {
    double now = platform_seconds();
    if (next_time == 0)
        next_time = now + 0.5;
    if (now < next_time || !platform_is_terminal(stderr))
        return;
    next_time = now + 0.1;
    console_clear();
    shown_length = fprintf(stderr, "%s: %.0f%%", job, 100 * done);
}

int console_fail(const Error *error) {
    console_clear();
    fflush(stdout);
    fprintf(stderr, "%s\n", error->text);
    return 1;
}

void console_finding(const char *label, const Finding *finding) {
    console_clear();
    FindingText text = finding_text(finding);
    for (char *rest = text.text, *line; (line = text_next_line(&rest)); label = "")
        printf("  %s%s\n", label, line);
}

void console_faults(const Report *report, Corrections fixed) {
    for (const Finding *next = report->findings; next < report->findings + report->count; next++) {
        bool is_fixed = next->fix.is_certain && corrections_include(fixed, next->fix.corrections);
        bool is_for_the_lab = next->code == FOUND_TERRACES || next->code == FOUND_NO_HEIGHTS ||
                              next->code == FOUND_HEIGHT_SCALE;
        if (next->severity >= SEVERITY_WARNING)
            console_finding(is_fixed ? "fixed: " : "left as it is: ", next);
        else if (next->severity == SEVERITY_NOTE && !is_for_the_lab)
            console_finding("", next);
    }
}
