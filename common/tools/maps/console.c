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

void console_faults(const Report *report, Corrections cured) {
    for (const Finding *next = report->findings; next < report->findings + report->count; next++) {
        if (next->severity < SEVERITY_WARNING)
            continue;
        bool is_cured = next->cure.is_certain && corrections_include(cured, next->cure.corrections);
        console_finding(is_cured ? "cured: " : "left as it is: ", next);
    }
}
